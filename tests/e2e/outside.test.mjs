// The crates as somebody else would get them, in a folder outside the checkout.

import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import test from "node:test";
import { folder, run, scratch } from "./installed.mjs";
import { root } from "./site.mjs";

/** With the oldest compiler that Cargo.toml promises. */
function oldCargo(cwd, ...words) {
  const [, version] = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^rust-version = "(.+)"/m);
  const script = 'source "$0/scripts/tools.sh" && need_rust "$1" && CARGO_TARGET_DIR=$0/target/$1 cargo "${@:2}"';
  return run(cwd, "bash", "-c", script, root, `${version}.0`, ...words);
}

test("the crates compile from git on the oldest Rust: the core without std, and the command", async () => {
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

  // What `cargo install --git` would compile, without building the core once more.
  run(scratch, "git", "clone", repository, "clone");
  oldCargo(join(scratch, "clone"), "check", "--locked", "--package", "hitsplat");
});
