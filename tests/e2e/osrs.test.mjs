import test from "node:test";
import { visit } from "./site.mjs";
import { clickMap, openPreset, pick, press, sees, type } from "./user.mjs";

test("a player is placed, armed, and kills a goblin with a click", async (t) => {
  const page = await visit(t, "#osrs/fight");
  await openPreset(page, "Empty map");
  await press(page, "Monster");
  await clickMap(page, 70, 14);
  await press(page, "Player");
  await clickMap(page, -70, 14);
  await pick(page, "Weapon", "rune scimitar");
  await page.getByRole("button", { name: /^Slash/ }).click();
  await page.locator(".transport").getByLabel("Speed").selectOption("32×");
  await press(page, "Attack or walk");
  await clickMap(page, 70, 14);
  await sees(page, ".banner", "Players win");
  await sees(page, ".inspector", "Strength experience20");
  await page.locator(".strip .struck").last().click();
  await sees(page, ".why", "Max hit");
});

test("two weapons are compared, in 2017 and with the later changes, against a monster with typed stats", async (t) => {
  const page = await visit(t, "#osrs/calculator");
  await press(page, "2017");
  await sees(page, ".answer", "Abyssal whip");
  await press(page, "B");
  await pick(page, "Weapon", "dragon scim");
  await sees(page, "thead", /A Abyssal whip, Flick.*B Dragon scimitar, Chop/);
  await sees(page, "tr:has-text('Max hit')", /20\s*18/);
  const before = await sees(page, ".answer b", " s");
  await page.getByRole("switch", { name: "Today’s formulas and gear" }).click();
  await page.locator(".answer b", { hasNotText: before }).waitFor();

  await pick(page, "Monster", "green dragon");
  await sees(page, ".answer", "dragonfire attack is not modelled");
  await pick(page, "Monster", "zulrah");
  await press(page, "Type its stats instead");
  await type(page, "Hitpoints", "1");
  await sees(page, "tr:has-text('One-hit chance')", /\d\d(\.\d)?%/);
});
