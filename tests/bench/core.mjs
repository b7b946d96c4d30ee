// The core's speed on one thread, as wasm in Node and natively. docs/performance.md has the method.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Sandbox, initSync, odds } from "../../core/js/pkg/hitsplat.js";
import { field, read } from "./armies.mjs";
import { Workload, initSync as initWorkloads } from "./pkg/hitsplat_bench.js";
import { median, yardstick } from "./timing.mjs";

const { memory } = initSync({ module: read("../../core/js/pkg/hitsplat_bg.wasm") });
initWorkloads({ module: read("pkg/hitsplat_bench_bg.wasm") });

// The real server's milliseconds a block, on a machine whose yardstick took 0.47 s.
const SERVER = { duel: 0.22, 100: 14.6, 10000: 3155 };
// The OSRS Wiki calculator's milliseconds a distribution, where the yardstick took 0.39 s.
const WIKI = { small: 0.49, medium: 11.0, large: 672 };
// Its milliseconds for one DPS from a list of gear, where the yardstick took 0.48 s.
const WIKI_DPS = 1.1;
// Icepool's milliseconds for a duel's exact odds, where the yardstick took 0.47 s.
const ICEPOOL = { small: 6_400, medium: 163_000 };

function inWasm(request) {
  const workload = new Workload(JSON.stringify(request));
  const start = performance.now();
  const result = workload.run();
  const elapsed = performance.now() - start;
  workload.free();
  if (request.expected) assert.ok(Math.abs(result - request.expected) < 1e-9);
  return elapsed;
}

function natively(workload) {
  return Number(execFileSync(process.argv[2], { input: JSON.stringify(workload) }));
}

function report(name, workload, show) {
  const [wasm, native] = [inWasm, natively].map((time) => show(median(() => time(workload))));
  console.log(`${name.padEnd(36)} ${wasm.padEnd(34)} ${native}`);
}

/** The time that a block's digests take when nothing else is done. */
function reportFloor(scenario, steps, fights) {
  const digests = new Workload(JSON.stringify({ digests_of: scenario, steps, fights })).run();
  const hashes = 500_000;
  const show = (ms) => `${microseconds((ms * digests) / hashes)} a block`;
  report(`  hashing alone, ${digests.toFixed(1)} digests`, { hashes }, show);
}

const microseconds = (ms) => `${Number((ms * 1000).toPrecision(3))} µs`;
const perBlock = (blocks, server) => (ms) => {
  const times = (server * yardstick) / 0.47 / (ms / blocks);
  return `${microseconds(ms / blocks)} a block, ${Math.round(times)}× server`;
};
const perSecond = (fights) => (ms) => `${Math.round(fights / ms)},000 fights a second`;

const duel = { ruleset: "taurion", ...JSON.parse(read("duel.json")).input };
const cases = String(read("../cases/taurion/cases/odds.jsonl")).trim().split("\n").map((it) => JSON.parse(it));
const { runs, ...mirror } = { ruleset: "taurion", ...cases.find((it) => it.name === "starter-mirror").input };

console.log(`Yardstick: ${yardstick.toFixed(2)} s\n${"".padEnd(36)} ${"wasm".padEnd(34)} native`);
const duelBlocks = odds(duel, { fights: 20_000 }).figures.steps.value * 20_000;
report("Duel of heavies, odds", { scenario: duel, fights: 20_000 }, perBlock(duelBlocks, SERVER.duel));
reportFloor(duel, duel.blocks, 2_000);
report("Starter duel, the server's dice", { scenario: mirror, fights: 100_000 }, perSecond(100_000));
report("Starter duel, fast dice", { scenario: { ...mirror, dice: "fast" }, fights: 500_000 }, perSecond(500_000));

const before = memory.buffer.byteLength;
odds({ ...mirror, dice: "fast" }, { fights: 1_000_000 });
const grown = memory.buffer.byteLength - before;

for (const width of [100, 10]) {
  const count = width * width;
  report(`Field of ${count}`, { scenario: field(width), steps: 20 }, perBlock(20, SERVER[count]));
  reportFloor(field(width), 20, 1);
}
console.log(`Memory grew by ${grown} bytes over a million fights.`);

const war = new Sandbox(field(100));
war.seek(20);
assert.equal(war.inspect().fighters.length, JSON.parse(read("field-10000.json")).expected.survivors);

for (const { name, input, expected } of String(read("ttk.jsonl")).trim().split("\n").map((it) => JSON.parse(it))) {
  const repeats = Math.ceil(20_000 / WIKI[name]);
  const show = (ms) => {
    const times = (WIKI[name] * yardstick) / 0.39 / (ms / repeats);
    return `${((ms / repeats) * 1000).toFixed(1)} µs, ${Math.round(times)}× the wiki`;
  };
  report(`Time to kill, ${name}`, { attack: input, repeats, expected: expected.total_probability }, show);
}

const candidate = JSON.parse(read("dps.json"));
const candidates = 200_000;
report("One DPS from a list of gear", { case: candidate, repeats: candidates, expected: candidate.expected.dps }, (ms) => {
  const times = (WIKI_DPS * yardstick) / 0.48 / (ms / candidates);
  return `${microseconds(ms / candidates)}, ${Math.round(times)}× the wiki`;
});

for (const { name, input, expected } of JSON.parse(read("d20-duels.json"))) {
  const show = (ms) => `${ms.toFixed(1)} ms, ${Math.round((ICEPOOL[name] * yardstick) / 0.47 / ms)}× Icepool`;
  report(`Your game, ${name} duel, exactly`, { exactly: input, expected: expected.wins.red }, show);
  report(`Your game, ${name} duel, sampled`, { scenario: input, fights: 200_000 }, perSecond(200_000));
}

// On a task, an undead dragon brings the most effects into play, and Zulrah's cap defeats the most pruning.
const levels = { attack: 99, strength: 99, defence: 99, hitpoints: 99, prayer: 99, ranged: 99, magic: 99 };
const onTask = { levels, prayers: ["piety"], boosts: ["super_combat"], options: { on_task: true } };
for (const [name, best_gear] of [
  ["Best gear of all, Vorkath", { monster: "vorkath_post_quest" }],
  ["Best gear of all, Zulrah", { monster: "zulrah_magma" }],
  ["Best gear for 200m, with upgrades", { monster: "vorkath_post_quest", budget: 200e6 }],
]) {
  const scenario = { ruleset: "osrs", era: "today", calculator: { loadouts: [onTask] } };
  report(name, { best_gear, scenario }, (ms) => `${Math.round((ms * 0.47) / yardstick)} ms, at the yardstick`);
}
