import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { clickMap, field, openPreset, pick, press, sees, type } from "./user.mjs";

test("a missile at the wall does nothing, and one through the doorway ruins the office", async (t) => {
  const page = await visit(t, "#darker/fight");
  await openPreset(page, "Empty map");
  await press(page, "Player");
  await clickMap(page, 240, 0);
  await page.getByRole("button", { name: /^Its own numbers/ }).click();
  await type(page, "Height", "500");
  await pick(page, "Weapon", "brent ground");
  await press(page, "Building");
  await clickMap(page, 0, 0);

  await page.locator(".tools").getByRole("button", { name: "Fire" }).click();
  await clickMap(page, 0, 0);
  await page.locator(".log button", { hasText: "does nothing" }).click();
  await sees(page, ".why", /a wall.*protected/s);

  await press(page, "Reset");
  await pick(page, "Type", "office door east");
  await press(page, "Play");
  await sees(page, ".banner", "Player wins");
  await page.locator(".log button", { hasText: "destroys" }).click();
  await sees(page, ".why", /the doorway.*weak spot/s);
});

test("the calculator answers, flags what energy cannot pay for, and takes a custom aircraft", async (t) => {
  const page = await visit(t, "#darker/calculator");
  await sees(page, ".answer", /4 hits.*22\.5 s/);
  await type(page, "Strength", "55");
  await sees(page, ".answer", "3 hits");
  await pick(page, "Aircraft", "assassin");
  await sees(page, ".answer", "Never");
  await press(page, "make my own aircraft type", "Create");
  await type(page, "Resistance", "20");
  await sees(page, ".answer", /1 hit.*Assassin Mk II/);

  await pick(page, "Aircraft", "terrablitz");
  await pick(page, "Weapon", "caero");
  await type(page, "Spacing", "1");
  await sees(page, ".caution", "could not fire shot 2");
});

test("the Diffuser's trigger is dragged out of its window", async (t) => {
  const page = await visit(t, "#darker/calculator");
  await press(page, "Diffuser");
  await sees(page, ".answer", "Destroyed");
  const { x, y, width } = await page.locator(".chart").first().boundingBox();
  await page.mouse.move(x + width * 0.43, y + 80);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.8, y + 80, { steps: 6 });
  await page.mouse.up();
  await sees(page, ".answer", "the gas has cleared");
  await press(page, "Undo");
  assert.equal(await field(page, "Trigger lands").inputValue(), "17");
});

test("a missile loads while the clock runs, and a figure that is clicked becomes the answer", async (t) => {
  const page = await visit(t, "#darker/fight");
  await openPreset(page, "Empty map");
  await press(page, "Aircraft");
  await clickMap(page, 200, 0);
  await press(page, "Player");
  await clickMap(page, -200, 0);
  await press(page, "Step");
  await pick(page, "Weapon", "skimma air");
  await sees(page, ".inspector", "Skimma air missile 1 is loading");
  await sees(page, ".card:has([aria-expanded=true])", "Skimma air missile 1");
  await page.getByRole("region", { name: "Controls" }).getByRole("button", { name: "Fire" }).click();
  await sees(page, ".log", "it is still loading");
  await sees(page, ".inspector", "is locked on to");

  await page.getByRole("link", { name: "Calculator" }).click();
  await pick(page, "Aircraft", "terrablitz");
  await press(page, "Chargeable, full");
  await sees(page, ".answer", /2 hits from the Chargeable/);
  await sees(page, ".left", "strength 127");
  const map = page.getByRole("group", { name: "Hits to kill", exact: true });
  await map.click({ position: { x: 200, y: 200 } });
  const [, strength, hits] = (await map.locator(".tip").innerText()).match(/Strength (\d+).*\n(.*)/);
  await sees(page, ".left", `strength ${strength}`);
  await sees(page, ".answer b", hits);

  await press(page, "Diffuser");
  await type(page, "Gas lands", "30");
  await type(page, "Trigger lands", "45");
  await sees(page, ".results", /It is destroyed\.\s*A trigger works from 42\.3 to 50\.4 s/);
});
