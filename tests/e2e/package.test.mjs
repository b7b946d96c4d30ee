import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import Ajv from "ajv/dist/2020.js";
import { Sandbox, balance, calculate, exactOdds, initSync, matchups, odds, presets, solve, sweep } from "../../core/js/pkg/hitsplat.js";

const { memory } = initSync({ module: readFileSync(new URL("../../core/js/pkg/hitsplat_bg.wasm", import.meta.url)) });
const duel = presets().find((preset) => preset.name === "Beam against gun").scenario;
const path = "fitments.lf gun.attack.damage.max";

test("a fight steps, is inspected and seeks back", () => {
  const fight = new Sandbox(duel);
  assert.deepEqual(fight.inspect().fighters.map((it) => [it.id, it.target]), [[1, 2], [2, 1]]);
  fight.step();
  const first = fight.inspect();
  assert.deepEqual([...new Set(fight.step(2).map((event) => event.step))], [2, 3]);
  fight.seek(1);
  assert.deepEqual(fight.inspect(), first);
  fight.seek(100);
  assert.notEqual(fight.inspect().outcome.status, "running");
});

test("bad input throws an Error with the path and the cause", () => {
  const throws = (action, message) => assert.throws(action, (error) => error instanceof Error && message.test(error.message));
  throws(() => new Sandbox({ ...duel, characters: [{ id: 1 }] }), /^characters\[0\]: The key “owner” is missing/);
  throws(() => new Sandbox(), /A scenario is a JSON object/);
  throws(() => new Sandbox(duel).seek(-1), /^step: This must be a whole number/);
  throws(() => odds(duel, { fihgts: 1 }), /^options\.fihgts: .*Did you mean “fights”/);
  throws(() => sweep(duel, { x: { path: "fitments.lf bean.complexity" } }), /Did you mean “lf beam”/);
});

test("what JSON cannot hold throws an Error, and the package goes on working", () => {
  const cyclic = { ...duel };
  cyclic.calculator = { again: cyclic };
  for (const [action, message] of [
    [() => new Sandbox({ ...duel, tweaks: { [path]: NaN } }), /^tweaks\.fitments.*max: This is NaN or Infinity/],
    [() => odds(duel, { fights: Infinity }), /^options\.fights: This is NaN or Infinity/],
    [() => new Sandbox({ ...duel, tweaks: new Map([[path, 14]]) }), /^tweaks: This is not plain data/],
    [() => new Sandbox(cyclic), /^calculator\.again: This holds itself/],
    [() => new Sandbox(cyclic), /^calculator\.again: This holds itself/],
  ]) {
    assert.throws(action, { name: "Error", message });
  }
  assert.equal(odds({ ...duel, tweaks: { [path]: undefined } }, { fights: 3 }).fights, 3);
});

test("the module's memory does not grow with the steps", () => {
  const tweaks = Object.fromEntries(duel.characters.map((it) => [`vehicles.${it.vehicle}.regen_data.max_hp.armour`, 1e8]));
  const fight = new Sandbox({ ...duel, blocks: 5000, tweaks });
  fight.step(1500);
  const before = memory.buffer.byteLength;
  assert.ok(fight.step(3000).length >= 6000);
  assert.ok(memory.buffer.byteLength - before < 1e6);
});

test("the published schema fits every preset, and no misspelt key", () => {
  const schema = JSON.parse(readFileSync(new URL("../../static/scenario.schema.json", import.meta.url), "utf8"));
  const fits = new Ajv({ strict: false, validateFormats: false }).compile(schema);
  for (const { name, scenario } of presets()) {
    assert.ok(fits(scenario), `${name}: ${JSON.stringify(fits.errors)}`);
    assert.ok(!fits({ ...scenario, plyers: [] }), name);
  }
});

test("a calculator's report has its figures beside the baseline's, and refuses half a question", () => {
  const plain = calculate(duel);
  const { verdict, tables } = calculate({ ...duel, tweaks: { "fitments.lf beam.attack.damage.max": 90 } });
  assert.deepEqual(verdict.baseline, plain.verdict.figure);
  assert.ok(verdict.figure.value < verdict.baseline.value);
  const row = tables.find(({ id }) => id === "comparison").rows.find(({ id }) => id === "blocks_to_kill");
  assert.equal(row.cells[0].value, verdict.figure.value);
  assert.throws(() => calculate({ ruleset: "osrs", calculator: { monster: "gobiln" } }), /calculator\.monster: .*“goblin”/);
});

test("a rulebook's exact odds are those of its calculator, and another game has none", () => {
  const fighters = ["red", "blue"].map((side, index) => ({ id: index + 1, side, unit: "imp" }));
  const coin = { ruleset: "rulebook", rulebook: ["on attack:", "  deal d2 - 1"], tables: { units: { imp: { hp: 1 } } }, fighters };
  const { wins, draws, steps } = exactOdds(coin);
  assert.deepEqual([wins.red, wins.blue, draws, steps].map((it) => it.toFixed(9)), [2 / 3, 1 / 3, 0, 4 / 3].map((it) => it.toFixed(9)));
  assert.equal(calculate(coin).verdict.figure.value, wins.red);
  assert.throws(() => exactOdds(duel), /^Error: ruleset: Exact odds are for/);
});

test("odds, sweep and solve agree with each other", () => {
  const fights = 500;
  const { value } = solve(duel, { path, fights });
  const solved = odds({ ...duel, tweaks: { [path]: value } }, { fights });
  assert.equal(solved.wins.red + solved.wins.blue + solved.draws + solved.undecided, fights);
  assert.ok(Math.abs(solved.wins.red - solved.wins.blue) < fights / 6);
  const { points } = sweep(duel, { x: { path, from: value, to: value + 1 }, fights });
  assert.deepEqual(points[0].figure, solved.figures["wins.red"]);
});

test("balance changes what it may until the scenario's own check passes", () => {
  const expect = [{ metric: "wins.red", min: 0.3, max: 0.5 }];
  const { status, tweaks, scenario } = balance({ ...duel, expect }, { vary: [path], fights: 2000 });
  assert.deepEqual([status, Object.keys(tweaks)], ["found", [path]]);
  const { value } = odds(scenario).figures["wins.red"];
  assert.ok(value > 0.3 && value < 0.5, String(value));
  assert.throws(() => balance(duel, { slot: 1, band: [45, 55] }), /band: .*0 to 1/);
});

test("a roster is matched, with all that fit unless entrants are named", () => {
  const { entrants, leftOut } = matchups(duel, { slot: 1, fights: 100 });
  assert.deepEqual([entrants[0].id, entrants[0].tier, entrants.length], ["lf beam", "S", 8]);
  assert.ok(entrants[0].average > 0.9);
  assert.match(leftOut.find((it) => it.name === "Light Plasma Cannon").reason, /complexity/);
  const { situations } = matchups(duel, { entrants: ["lf bomb", "lf missile"], situations: { distances: [1, 4] }, fights: 100 });
  assert.deepEqual(situations.map((it) => it.best), [["lf bomb"], ["lf missile"]]);
  assert.throws(() => matchups(duel, { slot: 1, entrants: ["lf gun", "lf bean"] }), /entrants: .*Did you mean “lf beam”/);
});
