// What a user does, in the page's own words.

import assert from "node:assert/strict";
import { buffer } from "node:stream/consumers";

export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

/** Clicks each button in turn. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export async function openPreset(page, name) {
  await page.locator(".scenarios > button").click();
  await page.locator(".menu-list").getByText(name, { exact: true }).click();
}

export const field = (scope, name) => scope.getByRole("textbox", { name, exact: true }).first();

export async function type(scope, name, text) {
  await field(scope, name).fill(text);
  await field(scope, name).press("Enter");
}

/** Chooses from a searchable list. */
export async function pick(page, list, query) {
  await page.getByRole("button", { name: new RegExp(`^${list}:`) }).first().click();
  await page.getByRole("searchbox").fill(query);
  await page.keyboard.press("Enter");
}

/** Waits until some element shows the text, and returns all that it shows. */
export async function sees(page, selector, text) {
  const element = page.locator(selector, { hasText: text }).first();
  await element.waitFor().catch(async () => {
    assert.fail(`${selector} shows ${JSON.stringify(await page.locator(selector).allInnerTexts())}, not ${text}`);
  });
  return element.innerText();
}

/** A place on the map, in pixels from the middle of what it frames. The banner pushes that up. */
export async function spot(page, x, y) {
  const box = await page.locator(".map canvas").boundingBox();
  return [box.x + box.width / 2 + x, box.y + box.height / 2 - 0.06 * Math.min(box.height, 650) + y];
}

export const clickMap = async (page, x, y) => page.mouse.click(...(await spot(page, x, y)));

export const seek = (page, step) => page.getByLabel("Timeline").fill(String(step));

export async function playToTheEnd(page) {
  await page.locator(".transport").getByLabel("Speed").selectOption("32×");
  await press(page, "Play");
  return sees(page, ".banner", "Watch again");
}

export async function scenario(page) {
  await press(page, "JSON");
  const text = await field(page, "Scenario as JSON").inputValue();
  await press(page, "Unit");
  return JSON.parse(text);
}

export async function share(page) {
  await press(page, "Share");
  await sees(page, ".toast", "Link copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return buffer(await download.createReadStream());
}

export const upload = (page, name, contents, input = "File to open") =>
  page.getByLabel(input).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

export async function keys(page, ...pressed) {
  for (const key of pressed) await page.keyboard.press(key);
}

/** A cell of the grid, by its row's name and its column's title. */
export async function cell(page, row, column) {
  await page.getByRole("grid").getByText(column, { exact: true }).first().waitFor();
  const titles = await page.locator("[role=grid] thead span").allInnerTexts();
  const line = page.locator("[role=grid] tr", { has: page.locator("th b").getByText(row, { exact: true }) });
  return line.locator("th, td").nth(titles.indexOf(column));
}

/** The texts of the grid's rows that are drawn. */
export const shownRows = (page) =>
  page.locator("[role=grid] tbody [aria-rowindex]").evaluateAll((rows) =>
    rows.map((row) => [...row.cells].map((cell) => cell.textContent)),
  );

export const pasteCells = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
