import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { root, visit } from "./site.mjs";
import { button, downloaded, field, press, sees, share, type, upload } from "./user.mjs";

const duel = JSON.parse(readFileSync(`${root}/core/games/taurion/data/presets/beam-against-gun.json`, "utf8"));

const weapon = (kind, beats, hit, cost) => ({ kind, beats, hit, cost });
const triangle = {
  ruleset: "rulebook",
  name: "Triangle",
  rulebook: [
    "slot weapon: weapons",
    "on attack:",
    "  if d100 > weapon.hit: miss",
    "  if weapon.beats = target.weapon.kind:",
    '    say "Advantage"',
    "    deal 2",
    "  deal d4",
  ],
  tables: {
    units: { soldier: { hp: 12, weapon: "Axe" } },
    weapons: {
      Axe: weapon("axe", "lance", 80, 30),
      Club: weapon("club", "nothing", 40, 40),
      Lance: weapon("lance", "sword", 80, 30),
      Sword: weapon("sword", "axe", 80, 30),
    },
  },
  fighters: [{ id: 1, side: "red", unit: "soldier" }, { id: 2, side: "blue", unit: "soldier", with: { weapon: "Lance" } }],
};

async function study(t, scenario, lab, options) {
  const page = await visit(t, `#${scenario.ruleset}/lab`, options);
  await upload(page, "a.json", JSON.stringify({ ...scenario, lab: { fights: 200, ...lab } }));
  return page;
}

/** Ticks these and only these, in a list of several. */
async function tick(page, list, ...names) {
  await page.getByRole("button", { name: new RegExp(`^${list}:`) }).click();
  await press(page, "None");
  for (const name of names) await page.getByRole("checkbox", { name }).first().check();
  await press(page, "Done");
}

const exported = async (page, name) =>
  String(await downloaded(page, () => page.getByRole("region", { name }).getByText("CSV").click()));

test("a roster's cycle is shown, and each of its wins can be watched", async (t) => {
  const page = await study(t, triangle, { study: "matchups" });
  await sees(page, ".answer", "There is a cycle");
  await sees(page, ".tiers tr:has-text('Club')", "outclassed by");
  assert.match(await exported(page, "Tiers"), /\nClub,D,0\.\d+,.*,weakest,/);
  await page.getByRole("button", { name: /^Sword beats Axe/ }).click();
  await sees(page, ".variant", /Sword against Axe|Axe against Sword/);
  await press(page, "Back to the study", "Odds");
  await sees(page, "tbody", "“Advantage”, times a fight");
});

test("the overpriced is named, and is fair once its fair price is applied", async (t) => {
  const page = await study(t, triangle, { study: "cost" });
  await sees(page, ".answer", "Club is overpriced at 40");
  await press(page, "Apply the fair price of Club");
  await sees(page, "[aria-label='Your tweaks']", "40 → 15");
  await sees(page, ".prices tr:has-text('Club') small", "fair");
  await page.getByLabel("Cost column").selectOption("Prices of my own");
  await type(page, "Price of Sword", "-1");
  await sees(page, ".prices [role=alert]", "0 or more");
});

test("niches are chosen, mapped, exported and shared, also on a phone", async (t) => {
  const author = await study(t, duel, { study: "niches" });
  await tick(author, "Entrants", "Light Bomb", "Light Missile Launcher");
  await tick(author, "Carried by", "Raider", "Jodon Light Hull");
  await type(author, "Distances", "1, 900");
  await sees(author, ".situations [role=alert]", "from 1 to 200 tiles");
  await type(author, "Distances", "4 1");

  const page = await visit(t, await share(author), { viewport: { width: 390, height: 800 } });
  await sees(page, ".niches tr:has-text('Light Bomb')", "out of range");
  await sees(page, ".answer", "2 of 2 have a niche");
  assert.equal(await field(page, "Distances").inputValue(), "1, 4");
  assert.match(await exported(page, "The best in each"), /"Raider, 1 tile",Light Bomb,\r?\n"Raider, 4 tiles",Light Missile/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("a tweak shows before and after, and so does a fit that Rank applies", async (t) => {
  const tweaks = { "fitments.lf gun.attack.damage.max": 40 };
  const page = await study(t, { ...duel, tweaks }, { study: "matchups" });
  await press(page, "Keep only those that win");
  await sees(page, ".findings", "Light Rail Gun from A to S");
  await sees(page, ".matchups td", "was ");
  await press(page, "Restore all", "Rank", "Apply Light Rail Gun", "Odds");
  await sees(page, ".difference", "against the baseline");
});

test("Counter keeps to a budget and to what is allowed", async (t) => {
  const page = await study(t, triangle, { study: "counter" });
  await sees(page, ".answer", "on fresh seeds");
  await tick(page, "Allowed", "Club", "Sword");
  await type(page, "Budget", "35");
  await sees(page, ".answer", /with Sword, soldier at a cost of 30, on fresh seeds/);
  await sees(page, ".ranking tr.current", "outside the limits");
});

test("Solve opens on a number with an answer, whatever Sweep measured, and applies it once", async (t) => {
  const page = await study(t, duel, { study: "sweep", metric: "steps", x: { path: "distance" }, fights: 1000 });
  await sees(page, ".answer", "Distance goes from 1");
  await press(page, "Solve");
  await sees(page, ".answer", /^Try .*confirmed on fresh seeds/);
  await press(page, "Apply");
  await page.getByText("Lab", { exact: true }).click();
  await sees(page, ".answer", /^Keep /);
  assert.equal(await button(page, "Apply").count(), 0);
  await press(page, "Sweep");
  await sees(page, ".answer", "Blocks to finish");
});
