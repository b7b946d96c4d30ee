import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { clickMap, openPreset, pick, playToTheEnd, press, scenario, sees } from "./user.mjs";

test("from an empty map in today's era, a player drains a monster, eats and kills it", async (t) => {
  const page = await visit(t, "#osrs/fight");
  await openPreset(page, "Empty map");
  await press(page, "Scenario", "Today");
  await sees(page, ".hint", "times of flight");
  await press(page, "Unit", "Monster");
  await pick(page, "Monster to place", "gargoyle");
  await clickMap(page, 50, 14);
  await press(page, "Player");
  await clickMap(page, -40, 14);
  await pick(page, "Weapon", "abyssal whip");
  await page.getByLabel("Uses special attacks").selectOption("Until one hits each monster");
  await pick(page, "Special weapon", "dragon warhammer");
  await pick(page, "Food", "shark");
  const { era, players } = await scenario(page);
  assert.equal(era, "today");
  assert.deepEqual(players[0].special, { weapon: "dragon_warhammer", until_hit: true });
  assert.deepEqual(players[0].food, [{ item: "shark", count: 12, eat_below: 50 }]);

  await press(page, "Attack or walk");
  await clickMap(page, 50, 14);
  await sees(page, ".log", "uses the special attack of the Dragon warhammer");
  await press(page, "Pause");
  assert.match(await playToTheEnd(page), /Players win/);
  await page.locator(".strip .struck").last().click();
  await sees(page, ".why", /Attack roll.*Defence roll.*Damage roll/s);
});
