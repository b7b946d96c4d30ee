import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { button, field, scenario, sees, seek } from "./user.mjs";

async function keys(page, ...all) {
  for (const key of all) await page.keyboard.press(key);
}

const lands = (page, control) => control.and(page.locator(":focus")).waitFor();

test("the focus is handed on when its control goes", async (t) => {
  const page = await visit(t, "#osrs/fight");
  await button(page, "Step").press("Enter");
  await button(page, "Reset").press("Enter");
  await lands(page, button(page, "Play"));

  await button(page, "More numbers").press("Enter");
  await lands(page, page.locator(".card .control input"));

  await page.getByRole("link", { name: "Lab" }).press("Enter");
  await button(page, "Sweep").press("Enter");
  await sees(page, ".results", "Every point");
  await lands(page, button(page, "Sweep"));
});

test("stray typing on a slider, a picker or a list of actions changes nothing", async (t) => {
  const page = await visit(t, "#osrs/fight");
  await page.getByRole("slider", { name: "Strength" }).first().focus();
  await keys(page, "4", "Backspace", "d");
  await page.getByRole("button", { name: /^Weapon:/ }).focus();
  await keys(page, "d", "r", "Enter");
  await page.getByRole("searchbox").press("Enter");
  await page.getByLabel("Add a balance check").press("ArrowDown");
  await keys(page, "Escape");
  assert.ok(await button(page, "Undo").isDisabled());
});

test("keys reach a unit, a tool, a weapon and a hit's arithmetic", async (t) => {
  const page = await visit(t, "#osrs/fight");
  await sees(page, ".inspector", "Adventurer");
  await keys(page, "]");
  await sees(page, ".inspector h3", "Hobgoblin");
  // The page redraws between keys, which come quicker here than from any hand.
  await keys(page, "[");
  await sees(page, ".inspector h3", "Adventurer");
  await keys(page, "5", "m");
  await lands(page, page.locator(".map canvas.armed"));
  await keys(page, "ArrowUp", "Enter", "Escape");
  assert.deepEqual((await scenario(page)).obstacles.at(-1), [1, 5]);

  await keys(page, "]");
  await page.getByRole("button", { name: /^Weapon:/ }).press("Enter");
  await page.getByRole("searchbox").pressSequentially("rune scim");
  await keys(page, "ArrowDown", "Enter");
  await field(page, "Strength").fill("60");
  await keys(page, "Enter", "Control+z");
  await page.getByRole("heading", { name: "Rune scimitar" }).waitFor();
  assert.equal((await scenario(page)).tweaks, undefined);

  await seek(page, 40);
  await keys(page, "l", "Enter");
  await lands(page, page.locator(".why"));
  await keys(page, "Escape");
  await lands(page, page.locator(".log button"));
});
