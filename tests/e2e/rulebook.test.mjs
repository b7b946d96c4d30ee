import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { cell, field, keys, pasteCells, press, scenario, sees, share, shownRows, type, upload } from "./user.mjs";

// Red strikes first, and one hit kills. With a chance p for each, Red wins 1 / (2 − p) of the fights.
const RULES = `slot weapon: weapons
needs = 11

on attack:
  if d20 < needs: miss
  damage = weapon.damage + me.strength
  deal damage`;

const DUEL = {
  ruleset: "rulebook",
  name: "A test duel",
  rulebook: RULES,
  tables: {
    units: { knight: { hp: 3, strength: 2, weapon: "sword" } },
    weapons: { axe: { damage: "1d12", weight: 7 }, sword: { damage: "1d8", weight: 3 } },
  },
  fighters: [
    { id: 1, side: "red", unit: "knight" },
    { id: 2, side: "blue", unit: "knight" },
  ],
  turns: 60,
};

async function openDuel(t, panel, changes = {}) {
  const page = await visit(t, "#rulebook/fight");
  await page.locator(".stage").waitFor();
  await upload(page, "duel.json", JSON.stringify({ ...DUEL, ...changes }));
  await sees(page, ".scenarios", DUEL.name);
  await press(page, panel);
  return page;
}

const line = (page, text) => page.locator(".cm-line", { hasText: text }).first();

async function typeAfter(page, text, typed) {
  await line(page, text).click();
  await keys(page, "End");
  await page.keyboard.type(typed);
}

async function rules(page) {
  await line(page, "on attack").waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

const odds = (page, text) => sees(page, ".odds .headline", text);
const view = (page, name) => page.getByRole("link", { name, exact: true }).click();

test("the odds follow the rules, and wrong rules are kept without being played", async (t) => {
  const page = await openDuel(t, "Rules");
  await odds(page, "66.7%");
  await sees(page, ".odds .note", "exact");
  await sees(page, ".token-dice", "d20");

  await t.test("a burst of typing changes the odds, and is undone as one", async () => {
    await typeAfter(page, "needs = 11", "");
    await keys(page, "Backspace", "6");
    await odds(page, "57.1%");
    await keys(page, "Control+z");
    await odds(page, "66.7%");
    assert.equal(await rules(page), RULES);
  });

  await t.test("the user's columns are offered, and no letter is a shortcut", async () => {
    await typeAfter(page, "damage =", " + weapon.we");
    await page.getByRole("option", { name: /^weight/ }).click();
    await sees(page, ".verdict-bar", "The fight plays by these rules");
    await sees(page, ".cm-line", "me.strength + weapon.weight");
    await sees(page, "[aria-label=Units] .note", "2");
  });

  const wrong = RULES.replace("me.strength", "me.strength + weapon.weight + me.strenght");
  await t.test("a mistake is underlined and listed, and the last fight stays", async () => {
    await typeAfter(page, "damage =", " + me.strenght");
    await sees(page, ".mistakes", /Line 6.*strenght.*strength/);
    await sees(page, ".cm-lintRange-error", "strenght");
    await odds(page, "66.7%");
  });

  await t.test("the wrong text outlasts another view, another game, Back and a reload", async () => {
    await view(page, "Lab");
    await sees(page, ".notice", "not in use");
    await view(page, "Taurion");
    await page.locator("nav [aria-current]", { hasText: "Taurion" }).waitFor();
    await page.goBack();
    await page.reload();
    await view(page, "Show the mistakes");
    assert.equal(await rules(page), wrong);
  });

  await t.test("giving it up can be undone, and the nearest name mends it", async () => {
    await press(page, "Go back to them");
    await sees(page, ".verdict-bar", "The fight plays by these rules");
    await press(page, "Undo", "Write strength");
    await sees(page, ".verdict-bar", "The fight plays by these rules");
    assert.equal(await rules(page), wrong.replace("strenght", "strength"));
  });

  await t.test("the reference opens beside the rules", async () => {
    await press(page, "Reference");
    await sees(page, ".reference pre .token-keyword", "deal");
    assert.ok(await line(page, "on attack").isVisible());
  });
});

test("tables are edited, and the rules follow", async (t) => {
  const page = await openDuel(t, "Tables");
  await press(page, "weapons");
  await sees(page, "thead .unused", /weight\s*not in the rules/);

  await t.test("a renamed row or column is renamed wherever it is used", async () => {
    await (await cell(page, "sword", "Name")).click();
    await page.keyboard.type("Sabre");
    await keys(page, "Tab");
    await press(page, "Edit", "Rename the column “damage”…");
    await type(page, "Name", "Base harm");
    await press(page, "Rules");
    assert.equal(await rules(page), RULES.replace("weapon.damage", "weapon.base_harm"));
    assert.equal((await scenario(page)).tables.units.knight.weapon, "Sabre");
  });

  await t.test("what is in use is not deleted, and a word does not join dice", async () => {
    await press(page, "Tables");
    await (await cell(page, "axe", "Base harm")).click();
    await press(page, "Edit", "Delete the column “Base harm”");
    await sees(page, ".toast", "Line 6 of the rules uses it");
    await (await cell(page, "Sabre", "Base harm")).click();
    await page.keyboard.type("2d\n");
    await page.locator(".grid-status [role=alert]").waitFor();
    await page.keyboard.type("6\n");
    await sees(page, "[role=gridcell]", "2d6");
  });

  await t.test("a paste past the last row adds rows, in one step", async () => {
    await press(page, "Add row");
    await sees(page, "#grid-cursor", "Row 3");
    await page.locator(".grid-field :focus").waitFor();
    await pasteCells(page, "Pike\t1d10\t9\r\nDart\td4\t0,5\r\n");
    await sees(page, ".grid-status", "4 rows");
    assert.deepEqual((await shownRows(page)).slice(2), [["Pike", "1d10", "9"], ["Dart", "d4", "0.5"]]);
    await press(page, "Undo");
    await sees(page, ".grid-status", "3 rows");
  });

  await t.test("wrong rules follow a rename, and apply once their column is there", async () => {
    await press(page, "Rules");
    await typeAfter(page, "damage =", " + weapon.edge");
    await sees(page, ".mistakes", "edge");
    await press(page, "Tables", "Edit", "Rename the table “weapons”…");
    await type(page, "Name", "arms");
    await press(page, "Add column");
    await type(page, "Name", "Edge");
    await press(page, "Rules");
    await sees(page, ".verdict-bar", "The fight plays by these rules");
    assert.match(await rules(page), /^slot weapon: arms.*weapon\.edge/s);
  });
});

test("a fighter is changed, a hit leads to its rule, and a link carries it all", async (t) => {
  const page = await openDuel(t, "Unit");
  await type(page, "Fighter’s name", "Joan");
  await type(page.locator("[aria-label=Settings]"), /needs/i, "1");
  await odds(page, "100%");
  await press(page, "Step");
  await page.locator(".log button", { hasText: "Joan" }).first().click();
  await sees(page, ".why", /d8 rolled \d/);
  await page.locator(".why .rule-line", { hasText: "damage =" }).click();
  await sees(page, ".cm-focused .cm-activeLine", "damage = weapon.damage");

  const visitor = await visit(t, await share(page));
  await sees(visitor, ".roster", "Joan");
  assert.equal(await field(visitor.locator("[aria-label=Settings]"), /needs/i).inputValue(), "1");
});

test("six games fit the header on one line at 1280 px", async (t) => {
  const page = await visit(t, "#rulebook/fight", { viewport: { width: 1280, height: 720 } });
  await sees(page, "nav.games a:first-child", "Your game");
  assert.ok((await page.locator("header").boundingBox()).height < 60);
});
