import test from "node:test";
import { visit } from "./site.mjs";
import { clickMap, openPreset, playToTheEnd, press, sees, type } from "./user.mjs";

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
