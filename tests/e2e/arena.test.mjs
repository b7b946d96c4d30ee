import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { clickMap, openPreset, playToTheEnd, press, scenario, sees, type } from "./user.mjs";

test("a Core is placed and destroyed, its stock captured, and its player respawns", async (t) => {
  const page = await visit(t, "#arena/fight");
  await openPreset(page, "Empty map");
  await press(page, "Core");
  await clickMap(page, -140, 40);
  await clickMap(page, 140, 40);
  await page.locator(".tools").getByRole("button", { name: "Unit", exact: true }).click();
  await clickMap(page, 0, 40);
  await page.getByRole("group", { name: "rook’s stance" }).getByText("Raid").click();
  await playToTheEnd(page);
  await sees(page, ".banner", "rook wins");
  await sees(page, ".fall", /Captured by rook\s*5/);
  await sees(page, ".fall", /heron respawned in tick \d+ at .*(2\d|30) cells from the nearest Core/);
  await page.getByRole("button", { name: "Bot’s JSON" }).last().click();
  await sees(page, "dialog", "CORE_RESPAWNED");
});

test("an order is given for the next tick", async (t) => {
  const page = await visit(t, "#arena/fight");
  await page.locator(".roster").getByText("heron’s Core").click();
  await press(page, "Self-destruct");
  await page.keyboard.press(".");
  await sees(page, ".fall", "credits nobody");
});

test("the calculator answers a siege and a capture", async (t) => {
  const page = await visit(t, "#arena/calculator");
  await type(page, "Vanguards", "8");
  await type(page, "Rangers", "2");
  await sees(page, ".answer b", "1 tick");
  await press(page, "Capture");
  await sees(page, ".answer", "3 captured by Player 1, of 8 resources, with 5 destroyed");
});

test("a siege says what it cuts, takes a clone, and opens beside the user's map", async (t) => {
  const page = await visit(t, "#arena/fight");
  await type(page.getByRole("group", { name: "rook", exact: true }), "Resources", "17");
  await sees(page, ".player", "17 of 30 resources");

  await page.getByRole("link", { name: "Calculator" }).click();
  await type(page, "Starting HP", "20");
  await sees(page, ".left .caution", "starts with 5 HP, its limit, instead of 20");
  await page.getByRole("button", { name: /^Core/ }).click();
  await press(page, "Clone", "Create");
  await type(page.getByRole("group", { name: "Core Mk II" }), "HP", "20");
  await sees(page, ".answer", /Core Mk II.* with 20 HP/);
  await page.reload();
  const ticks = await sees(page, ".answer b", "ticks");

  await press(page, "Put it on the map");
  assert.match(await playToTheEnd(page), new RegExp(`rook wins.*${ticks}`, "s"));
  assert.equal((await scenario(page)).name, "A siege");
  await press(page, "Undo");
  const own = await scenario(page);
  assert.deepEqual([own.name, own.tweaks["players.1.resources"]], ["A raid", 17]);
});
