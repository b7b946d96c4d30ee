#!/usr/bin/env bash
# Builds the npm package into core/js/pkg: one module with every game, and one for each game alone.
#
# Takes wasm-pack's options for the profile, as in `--dev`, and after `--` any for Cargo. GAMES names
# the games that get a module of their own, if not all of them.
set -euo pipefail
cd "$(dirname "$0")/.."

source=core/js/package
package=core/js/pkg
options=("$@")
[[ " $* " == *" -- "* ]] || options+=(--)

# Takes the module's name, and options for Cargo. The games' crates are compiled only for the first.
build_module() {
  local name=$1
  wasm-pack --quiet build core/js --target web --out-name "$name" --mode no-install --no-pack \
    "${options[@]}" "${@:2}"
  rm $package/{.gitignore,"$name"_bg.wasm.d.ts}
  for kind in js d.ts; do
    mv "$package/$name.$kind" "$package/${name}_bindings.$kind"
    sed "s/hitsplat_/${name}_/" $source/hitsplat.$kind > "$package/$name.$kind"
  done
}

# The address that this checkout came from, without any password in it, or else the checkout itself.
repository() {
  local origin
  origin=$(git remote get-url origin 2> /dev/null || pwd)
  sed -E 's|^/|file:///|; s|^(https?://)[^/]*@|\1|; s|^([^/]*@[^/:]*):|ssh://\1/|; s|^|git+|' <<< "$origin"
}

rm -rf $package
build_module hitsplat
for game in ${GAMES-$(cd core/games && echo *)}; do
  build_module "$game" --no-default-features --features "$game"
  types=$package/$game.d.ts
  printf '%s\n' "$(sed "s/= anyGame.Ruleset;/= \"$game\";/" "$types")" > "$types"
done

cp -r $source/{README.md,package.json,catalogue.js,disk.js,types} LICENSE-* catalogues/*.json $package
cp catalogues/README.md $package/LICENSE-CATALOGUE.md
npm --prefix $package pkg set version="$(cargo pkgid --package hitsplat-js | sed 's/.*[#@]//')" \
  repository.type=git repository.url="$(repository)" repository.directory=core/js
