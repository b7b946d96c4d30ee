import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { button, clickMap, downloaded, field, openPreset, pick, playToTheEnd, press, sees, share, type } from "./user.mjs";

const card = (page, name) => page.getByRole("group", { name, exact: true });

async function switchTwoHanded(page, weapon) {
  const head = card(page, weapon).locator(".card-head");
  if ((await head.getAttribute("aria-expanded")) === "false") await head.click();
  await press(card(page, weapon), "More numbers");
  await card(page, weapon).getByRole("switch", { name: "Two-handed" }).click();
}

test("a loadout takes exact names and clones, and survives a tweak that it cannot hold", async (t) => {
  const page = await visit(t, "#osrs/calculator");
  await press(page, "2017");
  await sees(page, ".answer", "Abyssal whip");
  await press(page, "B");
  await pick(page, "Shield", "Rune kiteshield");
  await sees(page, ".toast", "Dragon 2h sword came off");
  await pick(page, "Weapon", "Rune sword");
  await sees(page, "thead", "B Rune sword");

  await switchTwoHanded(page, "Rune sword");
  await sees(page, ".control .alert", "Loadout B: Rune sword takes both hands");
  await press(card(page, "Rune sword"), "Clone");
  await press(page, "Create");
  await sees(page, ".answer", "Rune sword Mk II");
  await press(page, "Undo");
  await sees(page, "section[aria-label='Your tweaks']", "Every number is the game’s own");

  await page.getByRole("link", { name: "Fight" }).click();
  await press(page, "Catalogue");
  await page.getByRole("searchbox").fill("Rune sword");
  await switchTwoHanded(page, "Rune sword");
  await page.getByRole("link", { name: "Calculator" }).click();
  await sees(page, ".left-out", "loadouts[1].gear.shield");
  await press(page, "Restore Rune sword, two-handed");
  await button(page, "Shield: Rune kiteshield").waitFor();

  await pick(page, "Weapon", "Rune mace");
  await page.getByRole("switch", { name: "Today’s formulas and gear" }).click();
  await card(page, "Rune mace").locator(".card-head").click();
  await type(page, "Speed today", "2");
  assert.equal(await field(card(page, "Rune mace"), "Speed").count(), 0);
  const answer = await sees(page, ".answer p", "counting 1.2 s for every swing");
  const receiver = await visit(t, new URL(await share(page)).hash);
  await sees(receiver, ".answer p", answer);
});

test("Ultima refuses no strength, spares a guard, and scores a fight between team-mates", async (t) => {
  const page = await visit(t, "#ultima/calculator");
  await type(page, "Strength", "0");
  await sees(page, ".control .alert", "hits are its strength");
  // Enter comes before the page has drawn what was typed.
  await page.getByRole("button", { name: /^Weapon:/ }).click();
  await page.getByRole("searchbox").evaluate((input) => {
    input.value = "Mace";
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  });
  await sees(page, "thead", "A Mace");
  await pick(page, "Creature", "Guard");
  await sees(page, ".answer", /Never.*invulnerable/);

  await page.getByRole("link", { name: "Fight" }).click();
  await openPreset(page, "Empty map");
  await press(page, "Player");
  await clickMap(page, 70, 14);
  await press(page, "Player");
  await clickMap(page, -70, 14);
  await sees(page, "main", "Everyone is on one team");
  await press(page, "Attack or walk");
  await clickMap(page, 70, 14);
  await press(page, "Pause");
  assert.match(await playToTheEnd(page), /Player 2 wins/);
});

test("Taurion's calculator fits a clone, and a link keeps the selected fit", async (t) => {
  const page = await visit(t, "#taurion/calculator");
  await press(page, "B");
  const gun = page.locator("section[aria-label='Attacker B'] .card").first();
  await press(gun, "Clone");
  await press(page, "Create");
  await sees(page, "section[aria-label='Attacker B'] .card", "Mk II");
  const answer = await sees(page, ".answer p", "·");
  const receiver = await visit(t, new URL(await share(page)).hash);
  await sees(receiver, "section[aria-label='Attacker B'] .card", "Mk II");
  await sees(receiver, ".answer p", answer);
});

test("a tweak, and a change of gear since a pin, show what each figure was, in the page and its CSV", async (t) => {
  const page = await visit(t, "#osrs/calculator");
  await press(page, "2017");
  await sees(page, ".answer", "Abyssal whip");
  const before = await page.locator(".answer p b").innerText();
  assert.equal(await page.locator(".was").count(), 0);
  await card(page, "Abyssal whip").locator(".card-head").click();
  await type(page, "Speed", "2");
  await sees(page, ".answer .was", `was ${before}`);

  await press(page, "Pin baseline");
  await page.locator(".answer .was").waitFor({ state: "detached" });
  await pick(page, "Weapon", "Rune scimitar");
  await sees(page, "section[aria-label='Side by side'] td", "15 was 20");
  const csv = String(await downloaded(page, () => press(page, "Side by side as CSV")));
  assert.match(csv, /^Max hit,15,20,21,21$/m);

  const receiver = await visit(t, new URL(await share(page)).hash);
  await sees(receiver, "section[aria-label='Side by side'] td", "15 was 20");
});

test("Ultima's headline is of the blows that are on show", async (t) => {
  const page = await visit(t, "#ultima/calculator");
  await sees(page, ".answer p", "to kill an average orc");
  await press(page, "Taking");
  await sees(page, ".answer p", "for an average orc to kill you");
});

test("Your game's tables fill in after the verdict, and lead to a duel that can be watched", async (t) => {
  const page = await visit(t, "#rulebook/calculator");
  await openPreset(page, "d20: into the crypt");
  await sees(page, ".answer p", /for Fighter to beat Ghoul.*exact/);
  await button(page, "Every attacker, every target as CSV").waitFor();
  const matrix = page.getByRole("group", { name: "Every attacker against every target" });
  assert.doesNotMatch(await matrix.innerText(), /…/);

  await matrix.getByRole("row", { name: /^Cleric/ }).getByRole("button").last().click();
  await sees(page, ".answer p", "for Cleric to beat Wight");
  await pick(page, "Weapon", "Dagger");
  await sees(page, "section[aria-label='Every weapon for A, against B'] .current", "Dagger");
  await press(page, "Watch this fight");
  assert.match(await playToTheEnd(page), /wins/);
});
