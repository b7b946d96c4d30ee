import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { button, field, openPreset, pick, press, sees, type } from "./user.mjs";

test("a unit goes to the calculator and back in a click each, and Undo takes each back", async (t) => {
  const page = await visit(t, "#ultima/fight");
  await page.locator(".roster").getByText("Drake").click();
  await press(page, "Open in the Calculator");
  await sees(page, ".answer p", /average drake.*longsword/);
  await button(page, "Is the opponent").waitFor();
  await press(page, "Undo");
  await sees(page, ".answer p", "average orc");

  await pick(page, "On the map", "Archer");
  await page.getByRole("combobox", { name: "Wear a whole suit" }).selectOption("Plate");
  await press(page, "Send to map: loadout A");
  await page.getByRole("link", { name: "Fight" }).click();
  await sees(page, ".inspector h3", "Archer");
  await button(page, "Weapon: Longsword").waitFor();
  await sees(page, ".doll", /chest\s*35%\s*40/);
  await press(page, "Undo");
  await button(page, "Weapon: Bow").waitFor();
});

test("a field shows a million whole, and its slider shrinks again after Undo", async (t) => {
  const page = await visit(t, "#taurion/fight");
  const slider = page.getByRole("slider", { name: "Max damage" }).first();
  const reach = await slider.getAttribute("max");
  await type(page, "Max damage", "1000000");
  await page.locator("input[max='1000000']").waitFor();
  assert.ok(await field(page, "Max damage").evaluate((it) => it.scrollWidth <= it.clientWidth));
  await press(page, "Undo");
  await page.locator("input[max='1000000']").waitFor({ state: "detached" });
  assert.equal(await slider.getAttribute("max"), reach);
});

test("the odds name who wins, and say what they were", async (t) => {
  const page = await visit(t, "#darker/fight");
  await sees(page, ".odds .headline", /^Player wins\s*every time$/);

  await page.getByRole("link", { name: "Taurion" }).click();
  await openPreset(page, "Beam against gun");
  await type(page, "Range", "1");
  await sees(page, ".odds .headline", /100%.*Blue wins.*was \d/s);
});
