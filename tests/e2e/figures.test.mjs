import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { downloaded, field, openPreset, pick, press, sees, type } from "./user.mjs";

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

test("an exported heatmap has its title and its key", async (t) => {
  const page = await visit(t, "#taurion/lab");
  await openPreset(page, "Beam against gun");
  await press(page, "Sweep");
  await pick(page, "Second number", "rail gun max damage");
  await sees(page, ".legend", "the 50% line");
  const svg = String(await downloaded(page, () => press(page, "SVG")));
  assert.match(svg, /<text[^>]*>Red wins[^<]*<\/text><svg.*<\/svg><rect[^>]* fill="rgb.*>100%<.*the 50% line/);
});
