#!/usr/bin/env bash
# Finishes a release, as Trunk cannot: cuts its one wasm module into the shell and the lazy modules,
# and puts those and the scripts into a folder that is named for their contents.
set -euo pipefail

site=$1
app=$site/app
compiled=${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/hitsplat-web.wasm

rm "$site"/hitsplat-web-*
mkdir "$app"
mv "$site"/*.js "$site"/*_*.json "$site"/icon-*.svg "$app"
wasm-split-cli --out-name hitsplat "$compiled" "$app"
wasm-bindgen --target web --no-typescript --keep-lld-exports --out-dir "$app" "$app/hitsplat.wasm"
rm "$app/hitsplat.wasm"
# Trunk's hook has installed these with the site's other packages.
packages=./web/node_modules
$packages/.bin/esbuild $packages/xz-decompress --bundle --format=esm --minify --log-level=error \
  --outfile="$app/xz.js"
node scripts/pack.mjs "$app"
$packages/.bin/esbuild "$app"/{hitsplat,__wasm_split,release}.js --format=esm --minify --log-level=error \
  --outdir="$app" --allow-overwrite

folder=app-$(cat "$app"/* | cksum | cut -d' ' -f1)
mv "$app" "$site/$folder"
shell="import('./$folder/__wasm_split.js').then((loader) => loader.unpack('hitsplat_bg.wasm.xz'))"
preloads=$(printf "<link rel=\"modulepreload\" href=\"./$folder/%s.js\" />" __wasm_split release xz)
page=$(sed -e "s|hitsplat-web-[0-9a-f]*|$folder/hitsplat|g" -e "s|icon-[0-9a-f]*\.svg|$folder/&|" \
  -e "s|=> \"[^\"]*_bg.wasm\")|=> $shell)|" -e 's|_bg.wasm" as=|_bg.wasm.xz" as=|' \
  -e "s|</head>|$preloads&|" "$site/index.html")
echo "$page" > "$site/index.html"
node web/page/finish.mjs "$site/index.html"
cp static/offline.js "$site"
