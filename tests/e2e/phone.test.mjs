import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { button, press, seek, sees, share, type } from "./user.mjs";

const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

/** Whether the first of them is on the screen, with nothing over its middle. */
const isInSight = (page, selector) =>
  page.locator(selector).first().evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > 390);

test("a link opens with the map, the answer and the log, and editing is one tap away", async (t) => {
  const author = await visit(t, "#taurion/fight");
  await type(author, "Min damage", "9");
  await seek(author, 8);
  const page = await visit(t, await share(author), PHONE);
  await sees(page, ".now", "Block 8");
  for (const part of [".map canvas", ".headline b", ".log li"]) assert.ok(await isInSight(page, part), part);

  await page.locator(".log button", { hasText: "hits" }).first().tap();
  assert.ok(await isInSight(page, ".why .total"));
  await press(page, "close", "Edit");
  assert.ok(await isInSight(page, ".tabs"));
  await press(page, "Vehicle");
  const [tools, map] = await Promise.all([".tools", ".map"].map((part) => page.locator(part).boundingBox()));
  assert.ok(tools.y + tools.height <= map.y);
  await press(page, "Done");
  assert.ok(await isInSight(page, ".log li"));

  await page.getByRole("link", { name: "Lab" }).tap();
  await sees(page, ".results th", "Baseline");
  assert.ok(!(await scrollsSideways(page)));
});

test("the first tap on a heatmap reads a cell, and the second picks it", async (t) => {
  const page = await visit(t, "#darker/calculator", PHONE);
  const heatmap = page.locator(".chart:has(.cells)").first();
  await heatmap.tap();
  await sees(page, ".tip", "Tap again");
  assert.ok(await button(page, "Undo").isDisabled());
  await heatmap.tap();
  await page.locator(".undo:enabled").waitFor();
});
