// Packs what wasm-split-cli has written into a folder, optimises it and compresses it.
//
// The splitter writes a chunk for each set of lazy modules that share some code: hundreds, most of
// them tiny. This joins them into a few dozen files, and writes a loader for those.

import { execFile } from "node:child_process";
import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** In bytes before compression, which starts afresh in each file. */
const COST_OF_A_FILE = 20_000;
const SHELL = "hitsplat_bg.wasm";
const HEADER_LENGTH = 8;
/** The ids of sections, and of the parts of the section of names. */
const [CUSTOM, CODE, DATA, DATA_NAMES, UNKNOWN] = [0, 10, 11, 9, 127];
/** What the compiler uses, and no more: given --all-features, Binaryen writes what browsers refuse. */
const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int"]
  .concat("reference-types", "sign-ext", "simd")
  .map((feature) => `--enable-${feature}`);
/** Rebuilding each function's control flow leaves it smaller, after two rounds of tidying. */
const OPTIMISATIONS = ["--flatten", "--rereloop", "-Os", "-Os"];
/** The copies of a generic function compress well if they stay whole and stand side by side. */
const PASSES = ["--one-caller-inline-max-function-size=0", ...OPTIMISATIONS, "--reorder-functions-by-name"];
/** The lowest addresses are the far end of the stack, so small offsets can be folded into loads. */
const ASSUMPTIONS = ["--low-memory-unused"];
/** Wasm is a fifth smaller so than with the gzip of most hosts. static/loader.js unpacks it. */
const XZ = ["--check=crc32", "--lzma2=preset=9e,dict=2MiB,pb=0"];

const folder = process.argv[2];
const path = (name) => join(folder, name);
const run = promisify(execFile);
const binaryen = (tool, ...options) => run(tool, [...options, ...FEATURES]);

/** A module's sections, or the parts of its section of names: each is an id, a length and a body. */
function* sections(bytes) {
  for (let at = 0; at < bytes.length; ) {
    const start = at++;
    let length = 0;
    for (let shift = 0; shift === 0 || bytes[at - 1] & 128; shift += 7) length |= (bytes[at++] & 127) << shift;
    yield { id: bytes[start], header: bytes.subarray(start, at), body: bytes.subarray(at, (at += length)) };
  }
}

const sectionsOf = (module) => [...sections(module.subarray(HEADER_LENGTH))];

function sizeOfContents(name) {
  const contents = sectionsOf(readFileSync(path(name))).filter(({ id }) => id === CODE || id === DATA);
  return contents.reduce((sum, { body }) => sum + body.length, 0);
}

/** wasm-merge fails if two chunks have the same names for their data, and skips parts that it does not know. */
function hideNamesOfData(name) {
  const module = readFileSync(path(name));
  const names = sectionsOf(module).find(({ id, body }) => id === CUSTOM && body.toString("latin1", 0, 5) === "\x04name");
  for (const part of sections(names.body.subarray(5))) {
    if (part.id === DATA_NAMES) part.header[0] = UNKNOWN;
  }
  writeFileSync(path(name), module);
}

/** Each chunk as a group of one, with the modules that need it. Only the splitter's loader lists them. */
function readChunks(loader) {
  const shared = [...loader.matchAll(/\/\* (.+) \*\/\nconst __(chunk_\d+) /g)].map(([, users, name]) => [
    `${name}.wasm`,
    users.split(", "),
  ]);
  const own = [...loader.matchAll(/"\.\/(split_(\w+)\.wasm)"/g)].map(([, name, user]) => [name, [user]]);
  return [...own, ...shared].map(([name, users]) => ({ chunks: [name], size: sizeOfContents(name), users: new Set(users) }));
}

/** Whoever needs a part of a game has its rules already, so those need not be cut for that part's sake. */
function shareRules(chunks, modules) {
  for (const { users } of chunks) {
    const games = [...users].filter((user) => user.endsWith("_rules")).map((user) => user.replace(/rules$/, ""));
    const parts = modules.filter((module) => games.some((game) => module.startsWith(game)));
    parts.forEach((part) => users.add(part));
  }
}

const isAddress = (module) => /_(fight|calculator)$/.test(module);

/** How much a byte of each module counts. An address has a limit, so the largest count by far the most. */
function weighModules(chunks, modules) {
  const sizeOf = (module) => chunks.reduce((sum, { users, size }) => sum + (users.has(module) ? size : 0), 0);
  const addresses = modules.filter(isAddress);
  const largest = Math.max(...addresses.map(sizeOf));
  const weigh = (module) => (addresses.includes(module) ? (sizeOf(module) / largest) ** 10 : 0);
  return new Map(modules.map((module) => [module, Math.max(weigh(module), 0.01)]));
}

/** What joining two groups adds to all the modules' downloads together. It is negative if it saves. */
function costOfJoining(one, other, weights) {
  let cost = 0;
  for (const user of one.users) cost += weights.get(user) * (other.users.has(user) ? -COST_OF_A_FILE : other.size);
  for (const user of other.users) cost += weights.get(user) * (one.users.has(user) ? 0 : one.size);
  return cost;
}

/** Joins the pair that saves most, until none saves. No chunk is in two files: loading it again would reset its statics. */
function joinChunks(groups, weights) {
  const pairsWith = (one, others) =>
    others.map((other) => ({ one, other, cost: costOfJoining(one, other, weights) })).filter(({ cost }) => cost < 0);
  let pairs = groups.flatMap((group, index) => pairsWith(group, groups.slice(0, index)));
  while (pairs.length > 0) {
    const { one, other } = pairs.reduce((best, pair) => (pair.cost < best.cost ? pair : best));
    const joined = {
      chunks: [...other.chunks, ...one.chunks],
      size: one.size + other.size,
      users: new Set([...one.users, ...other.users]),
    };
    const remains = (group) => group !== one && group !== other;
    groups = groups.filter(remains);
    pairs = pairs.filter((pair) => remains(pair.one) && remains(pair.other)).concat(pairsWith(joined, groups));
    groups.push(joined);
  }
  return groups;
}

/** Stands in for the shell in a merge, which would otherwise import its memory once for each chunk. */
async function describeShell(chunks) {
  // Each imports the memory and the table, and some the stack pointer as well.
  const bySize = chunks.toSorted((one, other) => one.size - other.size).flatMap((group) => group.chunks);
  const sample = bySize.find((name) => readFileSync(path(name)).includes("__wasm_split_shared"));
  const { stdout } = await binaryen("wasm-dis", path(sample));
  const imports = [...stdout.matchAll(/\(import "__wasm_split" ("\w+") \((\w+) \S+ (.+)\)\)/g)];
  const lines = imports.map(([, name, kind, type]) => `(${kind} (export ${name}) (import "shell" ${name}) ${type})`);
  return `(module ${lines.join(" ")})`;
}

/** Leaves `<name>.xz`. */
async function finish(name) {
  const options = [...ASSUMPTIONS, ...PASSES, "--strip-producers", "--strip-target-features"];
  await binaryen("wasm-opt", path(name), "--output", path(name), ...options);
  await run("xz", [...XZ, path(name)]);
}

/** `base` is the shell, or what stands in for it. */
async function writeFile({ name, chunks }, base = "shell.wat") {
  chunks.forEach(hideNamesOfData);
  const inputs = chunks.flatMap((chunk) => [path(chunk), chunk]);
  // Halfway through there are several memories. wasm-opt validates the result.
  const options = ["--no-validation", "--debuginfo", "--output", path(name)];
  await binaryen("wasm-merge", path(base), "__wasm_split", ...inputs, ...options);
  await finish(name);
}

/** Tells static/release.js what there is. A bundled script or a catalogue is a module of one file. */
function writeLists(modules, files) {
  const filesOf = (module) => files.filter(({ users }) => users.has(module)).map(({ name }) => `${name}.xz`);
  const singles = readdirSync(folder).filter((name) => /^[a-z]+_\w+\.(js|json\.xz)$/.test(name));
  const lists = Object.fromEntries([
    ...modules.map((module) => [module, filesOf(module)]),
    ...singles.map((name) => [name.split(".")[0], [name]]),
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
const chunks = readChunks(loader);
shareRules(chunks, modules);
const groups = joinChunks(chunks, weighModules(chunks, modules));
// What every address needs goes back into the shell, with which it compresses better.
const common = groups.filter(({ users }) => modules.filter(isAddress).every((address) => users.has(address)));
const files = groups
  .filter((group) => !common.includes(group))
  .sort((one, other) => other.size - one.size)
  .map((group, index) => ({ ...group, name: `${group.users.size === 1 ? [...group.users] : "shared"}-${index}.wasm` }));
writeFileSync(path("shell.wat"), await describeShell(chunks));

const catalogues = readdirSync(folder).filter((name) => name.endsWith(".json"));
const jobs = [
  () => writeFile({ name: SHELL, chunks: common.flatMap((group) => group.chunks) }, SHELL),
  ...files.map((file) => () => writeFile(file)),
  ...catalogues.map((name) => () => run("xz", [...XZ, path(name)])),
];
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    while (jobs.length > 0) await jobs.shift()();
  }),
);
for (const name of ["shell.wat", ...groups.flatMap((group) => group.chunks)]) rmSync(path(name));
writeLoader(modules);
writeLists(modules, files);
