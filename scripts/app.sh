#!/usr/bin/env bash
# Run by Trunk, which cannot cut wasm in two: compiles the app into a folder named for its contents.
set -euo pipefail

compiled=${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/release/hitsplat-web.wasm
app=$TRUNK_STAGING_DIR/app

# The cutter follows the linker's relocations to see what the first screen can reach.
cargo rustc --quiet --release --package hitsplat-web --bin hitsplat-web --features split \
  --target wasm32-unknown-unknown -- -Clink-arg=--emit-relocs
mkdir "$app"
wasm-split-cli --out-name hitsplat "$compiled" "$app"
wasm-bindgen --target web --no-typescript --keep-lld-exports --out-dir "$app" "$app/hitsplat.wasm"
rm "$app/hitsplat.wasm"

# The copies of a generic function compress well if they stay whole and stand side by side.
printf '%s\0' "$app"/*.wasm | xargs -0 -P 2 -I {} wasm-opt {} --output {} --all-features \
  --one-caller-inline-max-function-size=0 -Os --reorder-functions-by-name 2>&1 \
  | sed '/unknown name subsection/d'

mv "$app" "$app-$(cat "$app"/* | cksum | cut -d' ' -f1)"
