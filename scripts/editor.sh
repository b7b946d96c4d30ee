#!/usr/bin/env bash
# Bundles the rules editor into the site, after installing its packages if they have changed. Trunk
# runs it beside each build.
set -euo pipefail

cd web/editor
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --silent
node build.mjs "$TRUNK_STAGING_DIR/rulebook_editor.js"
