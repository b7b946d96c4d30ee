// Each package as somebody else would get it, in a folder outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import test, { after } from "node:test";
import { root, serve, visit } from "./site.mjs";
import { sees } from "./user.mjs";

const scratch = mkdtempSync(join(tmpdir(), "hitsplat-"));
after(() => rmSync(scratch, { recursive: true }));

const run = (cwd, command, ...words) => execFileSync(command, words, { cwd, encoding: "utf8", stdio: "pipe" });

/** With the oldest compiler that Cargo.toml promises. */
function oldCargo(cwd, ...words) {
  const [, version] = readFileSync(join(root, "Cargo.toml"), "utf8").match(/^rust-version = "(.+)"/m);
  const script = 'source "$0/scripts/tools.sh" && need_rust "$1" && CARGO_TARGET_DIR=$0/target/$1 cargo "${@:2}"';
  return run(cwd, "bash", "-c", script, root, `${version}.0`, ...words);
}

function folder(name, files = {}) {
  const path = join(scratch, name);
  mkdirSync(path, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(path, file), text);
  return path;
}

const FIGHT = `
  const fight = new Sandbox(presets().find((it) => it.name === "Tied damage")?.scenario ?? "");
  fight.seek(9);
  const winner = JSON.stringify(fight.inspect().outcome);`;

test("the npm tarball runs in Node and in a plain page, and its types check", async (t) => {
  const app = folder("app", {
    "package.json": '{ "type": "module" }',
    "node.js": `import { readFileSync } from "node:fs";
      import { Sandbox, initSync, presets } from "hitsplat";
      initSync({ module: readFileSync("node_modules/hitsplat/hitsplat_bg.wasm") });
      ${FIGHT} console.log(winner);`,
    "index.html": `<link rel="icon" href="data:,"><script type="module">
      import init, { Sandbox, presets } from "./node_modules/hitsplat/hitsplat.js";
      await init(); ${FIGHT} document.body.textContent = winner;</script>`,
    "typed.ts": `import { Sandbox, odds, presets } from "hitsplat"; ${FIGHT}
      const draws: number = odds("", { fights: 1 }).draws;
      // @ts-expect-error
      odds("", { fights: "many" });`,
  });
  const tarball = run(app, "npm", "pack", "--silent", join(root, "core/js/pkg")).trim();
  run(app, "npm", "install", "--offline", "--no-audit", `./${tarball}`);
  assert.equal(JSON.parse(run(app, "node", "node.js")).side, "rook");
  run(app, join(root, "tests/node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "typed.ts");
  await sees(await visit(t, "", { site: await serve(app) }), "body", '"side":"rook"');
});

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

test("the command and the package give the same odds", async () => {
  const command = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/hitsplat");
  const native = JSON.parse(run(scratch, command, "odds", "The orc camp", "--fights", "100", "--json"));
  const { initSync, odds, presets } = await import("../../core/js/pkg/hitsplat.js");
  initSync({ module: readFileSync(join(root, "core/js/pkg/hitsplat_bg.wasm")) });
  assert.deepEqual(native, odds(presets().find((it) => it.name === "The orc camp").scenario, { fights: 100 }));
});
