// Packs what wasm-split-cli has written into a folder, and optimises it.
//
// The splitter writes a chunk for each set of lazy modules that share some code: hundreds, most of
// them tiny. This joins them into a few dozen files, and writes a loader for those.

import { execFile } from "node:child_process";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";

/** Two files are joined if that adds fewer bytes than this to all the modules' downloads together. */
const MAX_WASTE = 24_000;
/** What the compiler uses, and no more: given --all-features, Binaryen writes what browsers refuse. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int"]
  .concat("reference-types", "sign-ext", "simd")
  .map((feature) => `--enable-${feature}`);
/** The copies of a generic function compress well if they stay whole and stand side by side. */
const PASSES = ["--one-caller-inline-max-function-size=0", "-Os", "--reorder-functions-by-name"];

const folder = process.argv[2];
const path = (name) => join(folder, name);
const binaryen = (tool, ...options) => promisify(execFile)(tool, [...options, ...FEATURES]);
const compile = (name) => new WebAssembly.Module(readFileSync(path(name)));

function sizeWithoutNames(name) {
  const [names] = WebAssembly.Module.customSections(compile(name), "name");
  return readFileSync(path(name)).length - (names?.byteLength ?? 0);
}

/** Each chunk as a group of one, with the modules that need it. Only the splitter's loader lists them. */
function readChunks(loader) {
  const shared = [...loader.matchAll(/\/\* (.+) \*\/\nconst __(chunk_\d+) /g)].map(([, users, name]) => [
    `${name}.wasm`,
    users.split(", "),
  ]);
  const own = [...loader.matchAll(/"\.\/(split_(\w+)\.wasm)"/g)].map(([, name, user]) => [name, [user]]);
  const all = [...own, ...shared];
  const sizes = all.map(([name]) => sizeWithoutNames(name));
  // Each repeats the program's list of types, which is all that there is to the smallest.
  const overhead = Math.min(...sizes);
  return all.map(([name, users], index) => ({ chunks: [name], size: sizes[index] - overhead, users: new Set(users) }));
}

/** The bytes that `group` would add for those who need only `other`. */
const burden = (group, other) => group.size * [...other.users].filter((user) => !group.users.has(user)).length;

function cheapestPair(groups) {
  let cheapest = { waste: Infinity };
  for (const [index, one] of groups.entries()) {
    for (const other of groups.slice(0, index)) {
      const waste = burden(one, other) + burden(other, one);
      if (waste < cheapest.waste) cheapest = { waste, one, other };
    }
  }
  return cheapest;
}

/** No chunk is in two files: loading it again would reset its statics. */
function joinChunks(groups) {
  for (;;) {
    const { waste, one, other } = cheapestPair(groups);
    if (waste > MAX_WASTE) return groups;
    const joined = {
      chunks: [...other.chunks, ...one.chunks],
      size: one.size + other.size,
      users: new Set([...one.users, ...other.users]),
    };
    groups = [...groups.filter((group) => group !== one && group !== other), joined];
  }
}

/** Stands in for the shell in a merge, which would otherwise import its memory once for each chunk. */
function describeShell(chunks) {
  const types = { memory: "1", table: "1 funcref", global: "(mut i32)" };
  const imports = chunks.flatMap((chunk) => WebAssembly.Module.imports(compile(chunk)));
  const lines = imports.map(({ name, kind }) => `(${kind} (export "${name}") (import "shell" "${name}") ${types[kind]})`);
  return `(module ${[...new Set(lines)].join(" ")})`;
}

const optimise = (name) => binaryen("wasm-opt", path(name), "--output", path(name), ...PASSES);

async function writeFile({ name, chunks }) {
  const inputs = chunks.flatMap((chunk) => [path(chunk), chunk]);
  // The stand-in does not state the shell's true sizes. wasm-opt validates the result.
  const options = ["--no-validation", "--debuginfo", "--output", path(name)];
  await binaryen("wasm-merge", path("shell.wat"), "__wasm_split", ...inputs, ...options);
  await optimise(name);
}

/** Tells static/release.js what there is. A bundled script is a module of one file. */
function writeLists(modules, files) {
  const filesOf = (module) => files.filter(({ users }) => users.has(module)).map(({ name }) => name);
  const scripts = readdirSync(folder).filter((name) => /^[a-z]+_\w+\.js$/.test(name));
  const lists = Object.fromEntries([
    ...modules.map((module) => [module, filesOf(module)]),
    ...scripts.map((name) => [basename(name, ".js"), [name]]),
  ]);
  const shell = readdirSync(folder).filter((name) => !Object.values(lists).flat().includes(name));
  const filled = readFileSync(path("release.js"), "utf8")
    .replace("const SHELL = []", `const SHELL = ${JSON.stringify(shell)}`)
    .replace("const MODULES = {}", `const MODULES = ${JSON.stringify(lists)}`);
  writeFileSync(path("release.js"), filled);
}

function writeLoader(modules) {
  const loader = readFileSync(new URL("../static/loader.js", import.meta.url), "utf8");
  const exports = modules.map((module) => `export const __wasm_split_load_${module} = loader("${module}");\n`);
  writeFileSync(path("__wasm_split.js"), loader + exports.join(""));
}

const loader = readFileSync(path("__wasm_split.js"), "utf8");
const modules = [...loader.matchAll(/export const __wasm_split_load_(\w+)/g)].map(([, name]) => name).sort();
const files = joinChunks(readChunks(loader))
  .sort((one, other) => other.size - one.size)
  .map((group, index) => ({ ...group, name: `${group.users.size === 1 ? [...group.users] : "shared"}-${index}.wasm` }));
const chunks = files.flatMap((file) => file.chunks);
writeFileSync(path("shell.wat"), describeShell(chunks));

const jobs = [() => optimise("hitsplat_bg.wasm"), ...files.map((file) => () => writeFile(file))];
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (jobs.length > 0) await jobs.shift()();
  }),
);
for (const name of ["shell.wat", ...chunks]) rmSync(path(name));
writeLoader(modules);
writeLists(modules, files);
