// The main path of each game in the browsers that are not Chromium.

import assert from "node:assert/strict";
import test from "node:test";
import { Key } from "selenium-webdriver";
import { address } from "./site.mjs";
import { BROWSERS, startBrowser } from "./webdriver.mjs";

const GAMES = ["Taurion", "Darker", "RuneScape", "Ultima Online", "Arena Hero", "Your game"];

function countColoursOnMap() {
  const canvas = document.querySelector(".map canvas");
  return new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
}

async function playGame({ browser, find, press, sees }, game) {
  await press(game);
  await sees("h1", new RegExp(`${game} fight`));
  await sees(".odds .headline", /\d%|wins|draw/i);
  await find(".transport option:last-child").click();
  await press("Play");
  await sees(".banner", /Watch again/);
  assert.ok((await browser.executeScript(countColoursOnMap)) > 100);
  await find(".log li button").click();
  await sees(".why", /\d/);

  await press("Calculator");
  await sees("main.calculator .answer p > b", /\d/);
  await press("Fight");
  await sees("h1", /fight/);
}

/** Typing, and storage and history, are where browsers differ most. */
async function editOwnGame({ browser, errors, find, press, sees }) {
  await press("Rules");
  await find(".cm-content").click();
  await browser.actions().keyDown(Key.CONTROL).sendKeys(Key.END).keyUp(Key.CONTROL).sendKeys(Key.ENTER, "# mine").perform();
  await press("Tables");
  await find("[role=grid] tbody [aria-rowindex] td").click();
  await browser.actions().sendKeys("77", Key.ENTER).perform();
  await sees("[role=grid] td", /^77$/);

  await press("Share");
  await browser.wait(async () => (await browser.getCurrentUrl()).split("#")[1].length > 100);
  assert.deepEqual(await errors(), []);
  await browser.navigate().refresh();
  await press("JSON");
  const { rulebook, tables } = JSON.parse(await find("textarea").getAttribute("value"));
  assert.match(String(rulebook), /# mine/);
  assert.match(JSON.stringify(tables.units), /\b77\b/);
}

for (const [name, { skip, ...browser }] of Object.entries(BROWSERS)) {
  test(name, { skip, timeout: 240_000 }, async (t) => {
    const user = await startBrowser(t, browser);
    await user.open(address);
    for (const game of GAMES) await t.test(`${game}: a fight, its odds, a hit and the calculator`, () => playGame(user, game));
    await t.test("the lab, which the games share", async () => {
      await user.press("Lab");
      await user.sees("main.lab .results", /All figures/i);
      await user.press("Fight");
      await user.sees("h1", /fight/);
    });
    assert.deepEqual(await user.errors(), []);
    await t.test("edits to rules and tables outlive a link and a reload", () => editOwnGame(user));
    await t.test("the manual is searched", async () => {
      await user.open(`${address}manual/index.html`);
      await user.find("input").sendKeys("niches");
      await user.find(".found a").click();
      await user.sees(":target", /Niches/);
    });
  });
}
