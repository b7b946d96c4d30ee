#!/usr/bin/env bash
# Builds the rules editor and the manual into the site, after installing their packages if those
# have changed. Trunk runs it beside each build.
set -euo pipefail

cd web
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent
node editor/build.mjs "$TRUNK_STAGING_DIR/rulebook_editor.js"
node manual/build.mjs "$TRUNK_STAGING_DIR/manual"
