import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { root, visit } from "./site.mjs";
import { button, clickMap, openPreset, playToTheEnd, press, seek, sees, type, upload } from "./user.mjs";

test("a newcomer plays the first fight, winds it back and asks why", async (t) => {
  const page = await visit(t);
  assert.match(await playToTheEnd(page), /Red wins after 42 blocks/);
  await press(page, "Reset", "Step", "Step", "Step", "Step", "Step", "Step", "Back");
  await sees(page, ".now", "Block 5");
  const line = page.locator(".log button", { hasText: "shield" }).first();
  await line.click();
  const damage = await line.locator("b").innerText();
  await sees(page, ".why h2", `Why ${damage}?`);
  await sees(page, ".why .total", damage);
});

test("a recorded duel ends on the page as it did on the real server", async (t) => {
  const cases = readFileSync(`${root}/tests/cases/taurion/cases/odds.jsonl`, "utf8").trim().split("\n");
  const { input, expected } = cases.map((line) => JSON.parse(line)).find((it) => it.name === "starter-mirror");
  const { runs, ...battle } = input;
  const page = await visit(t);
  await upload(page, "duel.json", JSON.stringify({ ruleset: "taurion", ...battle, lab: { fights: runs } }));
  await sees(page, ".odds .note", "4,000 fights");
  await sees(page, ".headline b", `${((100 * expected.wins[1]) / runs).toFixed(1)}%`);
  await press(page, "Slowest");
  await button(page, "Pause").click();
  assert.match(await playToTheEnd(page), new RegExp(`after ${expected.blocks_max} blocks`));
});

test("a slider replays the fight to the same step, and a splat explains itself", async (t) => {
  const page = await visit(t, "#taurion/fight");
  await openPreset(page, "Beam against gun");
  await seek(page, 1);
  await type(page, "Weapon size", "1");
  await page.getByRole("slider", { name: "Min damage" }).fill("20");
  await sees(page, ".now", "Block 1");
  await sees(page, ".log li:has-text('Raider hits') b", "28");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await clickMap(page, 112, -31);
  await sees(page, ".why h2", "Why 28?");
});

test("every preset of every game opens in every view, and fits a phone", async (t) => {
  const page = await visit(t, "", { viewport: { width: 390, height: 800 }, hasTouch: true });
  const games = page.locator("nav.games a");
  // `all` does not wait, and would find none.
  await games.first().waitFor();
  for (const game of await games.all()) {
    await game.click();
    await game.and(page.locator("[aria-current]")).waitFor();
    await page.locator(".scenarios > button").click();
    await page.locator(".menu-list b").first().waitFor();
    const names = await page.locator(".menu-list b").allInnerTexts();
    await page.keyboard.press("Escape");
    for (const name of names) {
      await openPreset(page, name);
      await press(page, "Step");
      await sees(page, ".now b", / 1$/);
    }
    await openPreset(page, names[0]);
    for (const view of ["Calculator", "Lab", "Fight"]) {
      await page.getByRole("link", { name: view }).click();
      await page.locator(`main.${view.toLowerCase()} .section`).first().waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, view);
    }
  }
});
