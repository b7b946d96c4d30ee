import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { button, field, keys, pick, press, sees, share, type } from "./user.mjs";

const section = (title) => `section[aria-label='${title}']`;

test("a newcomer finds today's gear by nickname, is told what it lacks, and keeps it through an era switch", async (t) => {
  const page = await visit(t, "#osrs/calculator");
  await sees(page, ".answer p", /DPS with Dragon hunter lance kills Vorkath.*exact/);
  await sees(page, ".era", /Wiki, 20\d\d-/);
  await pick(page, "Monster", "gargoyle");
  await pick(page, "Head", "slayer helm");
  await page.getByRole("switch", { name: "On a Slayer task" }).click();
  await sees(page, section("Why this max hit?"), /Slayer helmet \(i\).*×7\/6/);

  const before = await sees(page, ".answer p b", "DPS");
  await pick(page, "Weapon", "fang");
  await sees(page, ".answer .was", `was ${before}`);
  await sees(page, `${section("One attack")} .legend`, "A, baseline");
  await sees(page, section("Special attacks for A"), /Osmumten's fang’s special attack is (not )?worth/);

  await pick(page, "Weapon", "blowpipe");
  await sees(page, ".toast", "Avernic defender came off");
  await button(page, "Darts: Dragon dart").waitFor();
  await sees(page, "thead", "A Toxic blowpipe, Rapid");
  await type(page, "Ranged", "80");
  await press(page, "B");
  assert.equal(await field(page, "Ranged").inputValue(), "80");
  const answer = await sees(page, ".answer p", "Dragon hunter crossbow");

  await press(page, "2017");
  await sees(page, ".answer p", "Fire giant");
  const link = new URL(await share(page)).hash;
  await press(page, "Today");
  await sees(page, ".answer p", answer);
  await sees(await visit(t, link), ".answer p", "Fire giant");

  await press(page, "Watch this fight");
  await sees(page, "main.fight", "Gargoyle");
});

test("a mage is dressed by keyboard on a phone, against a monster that is not wholly modelled", async (t) => {
  const page = await visit(t, "#osrs/calculator", { viewport: { width: 390, height: 800 } });
  await button(page, "Search for any item").focus();
  await keys(page, "k");
  assert.equal(await page.getByRole("searchbox").inputValue(), "k");
  await page.getByRole("searchbox").fill("kodai");
  await sees(page, ".choices button", "Kodai wand");
  await keys(page, "ArrowDown", "Enter");
  await button(page, "Weapon: Kodai wand").waitFor();
  await sees(page, ":focus", "Search for any item");
  await pick(page, "Spell", "barrage");
  await page.getByRole("button", { name: "Augury", pressed: true }).waitFor();
  await pick(page, "Monster", "tekton");
  await sees(page, ".answer p", /with Ice Barrage kills Tekton.*approximate.*raid scaling/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});
