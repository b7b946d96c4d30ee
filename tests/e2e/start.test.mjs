// A designer's own sheets, from the paste to the lab and back out.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { root, visit } from "./site.mjs";
import { button, downloaded, playToTheEnd, press, scenario, sees, upload } from "./user.mjs";

const tutorial = await readFile(join(root, "docs/your-game.md"), "utf8");
const [WEAPONS, UNITS] = ["weapons", "units"].map((name) => tutorial.split(`\`\`\`csv ${name}\n`)[1].split("```")[0]);

/** As from a spreadsheet, which parts the cells with tabs. */
async function paste(page, csv) {
  await page.getByLabel("Paste cells here").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, csv.replaceAll(",", "\t"));
}

test("a pasted sheet becomes a fight, and Matchups names the weapon that is too strong", async (t) => {
  const page = await visit(t, "#rulebook/fight");
  await press(page, "Bring tables…");
  await paste(page, WEAPONS);
  await sees(page, "dialog .first-rules", "damage = weapon.damage");
  await sees(page, "dialog .unused", "Price");
  await page.reload();
  await press(page, "Start the fight");
  await sees(page, ".start-bar", "do not use 1 column");
  await playToTheEnd(page);

  await page.reload();
  await page.getByRole("link", { name: "Lab" }).click();
  await sees(page, ".answer", /Axe.* beats/);
});

test("a sheet comes again, leaves as it came, and Undo takes each step back", async (t) => {
  const page = await visit(t, "#rulebook/fight");
  await button(page, "New game…").waitFor();
  await upload(page, "weapons.csv", WEAPONS);
  await press(page, "Start the fight", "Bring tables…");
  await paste(page, UNITS);
  await press(page, "Apply");
  const later = WEAPONS.replace("2d6+2", "2d6");
  await upload(page, "weapons v2.csv", later);
  await sees(page, "dialog [aria-label=Differences]", /Axe\s*Damage\s*2d6\+2\s*2d6/);
  await press(page, "Apply");
  assert.equal((await scenario(page)).fighters[0].unit, "Knight");

  await press(page, "Tables", "weapons");
  assert.equal(String(await downloaded(page, () => press(page, "Export CSV"))), `\ufeff${later}`);
  await press(page, "Undo");
  assert.equal((await scenario(page)).tables.weapons.Axe.Damage, "2d6+2");
  await press(page, "Undo", "Undo");
  await sees(page, ".scenarios > button", "Tactics");
});

test("a workbook waits for the answer to what could mean two things", async (t) => {
  const page = await visit(t, "#rulebook/fight");
  await button(page, "New game…").waitFor();
  await upload(page, "skirmish.ods", await readFile(join(root, "core/sheets/fixtures/skirmish.ods")));
  await sees(page, "dialog .finish", "1 question needs your answer");
  assert.ok(await button(page, "Start the fight").isDisabled());
  await page.getByLabel(/makes such a date/).selectOption("Ranges, from the day and the month");
  await press(page, "Start the fight");
  const { tables, rulebook } = await scenario(page);
  assert.equal(tables.weapons.Sling["Range max"], 3);
  assert.ok(rulebook.includes("slot weapon: weapons"));
});

test("another game offers Your game for a sheet that it cannot read, and a template is a click away", async (t) => {
  const page = await visit(t, "#taurion/fight", { viewport: { width: 390, height: 800 }, hasTouch: true });
  await button(page, "Play").waitFor();
  await upload(page, "weapons.csv", WEAPONS);
  await press(page, "Open it in Your game", "Start the fight");
  await sees(page, ".scenarios > button", "My game");
  await press(page, "New game…");
  await page.locator(".templates").getByRole("button", { name: /^Ships/ }).click();
  await sees(page, ".scenarios > button", "Ships");
});
