#!/usr/bin/env bash
# Finishes a release, as Trunk cannot: replaces its one wasm module with two optimised ones, in a
# folder that is named for their contents.
set -euo pipefail

site=$1
app=$site/app
compiled=${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/hitsplat-web.wasm

rm "$site"/hitsplat-web-*
mkdir "$app"
wasm-split-cli --out-name hitsplat "$compiled" "$app"
wasm-bindgen --target web --no-typescript --keep-lld-exports --out-dir "$app" "$app/hitsplat.wasm"
rm "$app/hitsplat.wasm"

# What the compiler uses, and no more: given --all-features, Binaryen writes what browsers refuse.
features=(--enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int}
  --enable-{reference-types,sign-ext,simd})
# The copies of a generic function compress well if they stay whole and stand side by side.
printf '%s\0' "$app"/*.wasm | xargs -0 -P 2 -I {} wasm-opt {} --output {} "${features[@]}" \
  --one-caller-inline-max-function-size=0 -Os --reorder-functions-by-name 2>&1 \
  | sed '/unknown name subsection/d'

folder=app-$(cat "$app"/* | cksum | cut -d' ' -f1)
mv "$app" "$site/$folder"
page=$(sed -e "s|hitsplat-web-[0-9a-f]*|$folder/hitsplat|g" \
  -e "s|</head>|<link rel=\"modulepreload\" href=\"./$folder/__wasm_split.js\" />&|" "$site/index.html")
echo "$page" > "$site/index.html"
scripts/offline.sh "$site"
