#!/usr/bin/env bash
# Writes a built site's service worker, with the list of that build's files. Trunk runs it after
# each build.
set -euo pipefail

template=$PWD/static/offline.js
cd "${1:-$TRUNK_STAGING_DIR}"
rm -f offline.js
files=$(find ./* -type f ! -name index.html | sort)
release=$(xargs cat index.html <<< "$files" | cksum | cut -d' ' -f1)
sed -e "s|^const RELEASE .*|const RELEASE = \"$release\";|" \
  -e "s|^const FILES .*|const FILES = [$(xargs printf '"%s", ' <<< "$files")];|" \
  "$template" > offline.js
