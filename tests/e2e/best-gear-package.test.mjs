import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import init, { bestGear, calculate } from "../../core/js/pkg/hitsplat.js";

await init();
const today = { ruleset: "osrs", era: "today" };

test("the manual's bestGear gives a loadout that the calculator rates the same", () => {
  const manual = readFileSync(new URL("../../docs/best-gear.md", import.meta.url), "utf8");
  const example = manual.match(/```js\n(.*?)```/s)[1];
  const [melee] = new Function("bestGear", `${example}return styles;`)(bestGear);
  assert.equal(melee.best.loadout.gear.cape, "fire_cape");
  assert.ok(melee.best.cost <= 5_000_000 && melee.upgrades[0].gain > 0);
  const report = calculate({ ...today, calculator: { loadouts: [melee.best.loadout], monster: "gargoyle" } });
  assert.equal(report.verdict.figure.value, melee.best.dps);
});

test("bestGear reads a pasted bank, and names what is wrong", () => {
  const { styles, notes } = bestGear(today, { bank: "banktags,1,tab,995,4587", monster: "fire_giant" });
  assert.deepEqual(styles[0].best.loadout.gear, { weapon: "dragon_scimitar" });
  assert.equal(styles[1].best, null);
  assert.equal(notes[0], "Read 1 piece of gear from a bank tag.");
  assert.throws(() => bestGear(today, { bank: ["abysal_whip"] }), /bank\[0\]: .*Did you mean “abyssal_whip”/);
  assert.throws(() => bestGear(today, { budget: -1 }), /options\.budget/);
  assert.throws(() => bestGear({ ruleset: "osrs" }), /era: This needs today’s RuneScape/);
});
