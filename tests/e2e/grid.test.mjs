import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { cell, keys, pasteCells, press, scenario, sees, shownRows } from "./user.mjs";

test("the catalogue is tweaked as a spreadsheet is", async (t) => {
  const page = await visit(t, "#arena/fight");
  await press(page, "Catalogue");
  const tweaks = () => page.locator("[aria-label='Your tweaks'] .listed .change").allInnerTexts();

  await t.test("typing replaces, and a tweak has a way back", async () => {
    await (await cell(page, "Ranger", "Damage")).click();
    await (await cell(page, "Ranger", "Damage")).click();
    await keys(page, "7", "Enter", "ArrowUp");
    await sees(page, ".grid-status", "Damage: 7, tweaked from 1");
    await sees(page, "td.tweaked", "7");
    await keys(page, "9", "Escape", "F2", "0", "Tab");
    await sees(page, "td.tweaked", "70");
    await keys(page, "Control+z", "Shift+Tab");
    await sees(page, ".grid-status", "Damage: 7,");
    await press(page, "Reset the cell");
    await sees(page, "[aria-label='Your tweaks'] .note", "0");
  });

  await t.test("what is refused stays in its cell, with the reason", async () => {
    await (await cell(page, "Ranger", "Damage")).click();
    await keys(page, "l", "o", "t", "s", "Enter", "ArrowDown");
    await sees(page, ".grid-status [role=alert]", "“lots” is not a number");
    assert.equal(await page.getByLabel("Ranger, Damage", { exact: true }).inputValue(), "lots");
    await keys(page, "Escape");
    await sees(page, ".grid-status", "Damage: 1");
  });

  await t.test("a block is pasted in the order on show, whole or not at all", async () => {
    await press(page, "Name", "Name");
    const names = (await shownRows(page)).map(([name]) => name);
    assert.deepEqual(names, names.toSorted().reverse());
    await (await cell(page, names[0], "HP")).click();
    await pasteCells(page, "31\r\nmany\r\n");
    await sees(page, ".grid-status [role=alert]", `Nothing was changed. ${names[1]}: “many” is not a number`);
    await pasteCells(page, "1\n".repeat(names.length + 2) + "2");
    await sees(page, ".grid-status [role=alert]", "3 rows past the end");
    assert.deepEqual(await tweaks(), []);
    await pasteCells(page, "31\r\n32\r\n");
    await sees(page, "td.tweaked", "32");
    const ids = names.map((name) => name.toUpperCase());
    assert.deepEqual((await scenario(page)).tweaks, { [`types.${ids[0]}.hp`]: 31, [`types.${ids[1]}.hp`]: 32 });
    await press(page, "Undo");
    await sees(page, "[aria-label='Your tweaks'] .note", "0");
  });
});

test("a long table draws only the rows in view, and the keys reach them all", async (t) => {
  const page = await visit(t, "#osrs/fight");
  await press(page, "Catalogue");
  const count = Number(await page.getByRole("grid").getAttribute("aria-rowcount"));
  await page.getByRole("searchbox").press("Enter");
  await keys(page, "Control+ArrowDown");
  await page.locator(`[aria-rowindex="${count}"] [aria-selected]`).waitFor();
  assert.ok((await shownRows(page)).length < count / 2);
  await keys(page, "Escape", "Tab");
  assert.equal(await page.locator(".grid-field :focus").count(), 0);
});
