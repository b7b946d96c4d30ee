// The package and the command as somebody else would have them, in a folder outside the checkout.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { root } from "./site.mjs";

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), "hitsplat-")));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const builtCommand = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/hitsplat");
const PATH = [join(scratch, "bin"), join(root, "tests/node_modules/.bin"), process.env.PATH].join(":");

/** What it prints. If it fails, so does the test, with all that it has said. */
export function run(cwd, command, ...words) {
  try {
    return execFileSync(command, words, { cwd, env: { ...process.env, PATH }, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export function folder(name, files = {}) {
  const path = join(scratch, name);
  mkdirSync(path, { recursive: true });
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(path, file)), { recursive: true });
    writeFileSync(join(path, file), text);
  }
  return path;
}

/** Puts `hitsplat` on the PATH of `run`. */
export const installCommand = () => copyFileSync(builtCommand, join(folder("bin"), "hitsplat"));

/** Installs the tarball into the folder `app`. */
export function installPackage() {
  const app = folder("app", { "package.json": '{ "type": "module" }' });
  const tarball = run(app, "npm", "pack", "--silent", join(root, "core/js/pkg")).trim();
  run(app, "npm", "install", "--offline", "--no-audit", `./${tarball}`);
  return app;
}
