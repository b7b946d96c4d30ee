import test from "node:test";
import { visit } from "./site.mjs";
import { clickMap, openPreset, pick, playToTheEnd, press, sees, type } from "./user.mjs";

test("a player is armed and kills an orc, and a blow is explained", async (t) => {
  const page = await visit(t, "#ultima/fight");
  await openPreset(page, "Empty map");
  await press(page, "Creature");
  await clickMap(page, 70, 14);
  await press(page, "Player");
  await clickMap(page, -70, 14);
  await pick(page, "Chest", "plate");
  await sees(page, ".doll", /chest\s*35%\s*40\s*65\/65/);
  await playToTheEnd(page);
  await sees(page, ".banner", "Players win");
  await page.locator(".log").getByText(/ on the /).first().click();
  await sees(page, ".why", "Base roll");
});

test("a shard setting changes the swing in the calculator and in the fight", async (t) => {
  const page = await visit(t, "#ultima/calculator");
  await sees(page, "tr:has-text('Seconds a swing')", /2\.2\s*2\.5/);
  await page.getByText("Shard settings").click();
  await type(page, "Attack speed", "2");
  await sees(page, "tr:has-text('Seconds a swing')", /1\.1 was 2\.2\s*1\.3 was 2\.5/);
  await page.getByRole("link", { name: "Fight" }).click();
  await page.locator(".roster").getByText("Macer").click();
  await sees(page, ".inspector", /A swing every\s*1\.3 s/);
});
