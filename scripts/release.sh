#!/usr/bin/env bash
# Run by Trunk after each build: points the page at the app's folder, and writes the service worker
# with the list of that build's files.
set -euo pipefail

cd "${1:-$TRUNK_STAGING_DIR}"
page=$(sed "s|\./app-[a-z0-9]*/|./$(echo app-*)/|" index.html)
echo "$page" > index.html

rm -f offline.js
files=(*.* app-*/*)
release=$(cat "${files[@]}" | cksum | cut -d' ' -f1)
sed -e "s|^const RELEASE .*|const RELEASE = \"$release\";|" \
  -e "s|^const FILES .*|const FILES = [$(printf '"%s", ' "${files[@]}")];|" \
  "$OLDPWD/static/offline.js" > offline.js
