// The crates as somebody else would get them, in a folder outside the checkout.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";
import { folder, run } from "./installed.mjs";
import { root } from "./site.mjs";

const [, OLDEST] = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^rust-version = "(.+)"/m);

/** With the oldest compiler that Cargo.toml promises. */
function oldCargo(cwd, ...words) {
  const script = 'source "$0/scripts/tools.sh" && need_rust "$1" && CARGO_TARGET_DIR=$0/target/$1 cargo "${@:2}"';
  return run(cwd, "bash", "-c", script, root, `${OLDEST}.0`, ...words);
}

test("the core compiles from git on the oldest Rust, without std", async () => {
  const repository = folder("repository");
  const isSource = (path) => !["target", "node_modules", "dist", "pkg", ".git"].includes(basename(path));
  cpSync(root, repository, { recursive: true, filter: isSource });
  for (const words of [["init"], ["add", "."], ["commit", "--message", "Test"]]) {
    run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", ...words);
  }

  const user = folder("user");
  cpSync(join(repository, "tests/no_std"), user, { recursive: true });
  const manifest = readFileSync(join(user, "Cargo.toml"), "utf8");
  assert.match(manifest, /path = "..\/..\/core"/);
  writeFileSync(join(user, "Cargo.toml"), manifest.replace('path = "../../core"', `git = "file://${repository}"`));
  oldCargo(user, "check");
});

// Clippy holds the command's own code to that version.
test("no crate that the command is built from needs a newer Rust", () => {
  const tree = oldCargo(root, "tree", "--locked", "--package", "hitsplat", "--edges", "no-dev", "--prefix", "none");
  const { packages } = JSON.parse(oldCargo(root, "metadata", "--locked", "--format-version", "1"));
  const used = packages.filter(({ name, version }) => tree.includes(`\n${name} v${version}`));
  assert.ok(used.some(({ name }) => name === "serde"));
  const isNewer = ({ rust_version }) => parseInt(rust_version?.slice(2)) > parseInt(OLDEST.slice(2));
  assert.deepEqual(used.filter(isNewer).map(({ name }) => name), []);
});
