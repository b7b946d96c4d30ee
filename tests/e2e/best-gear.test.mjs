import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { button, pasteCells as paste, pick, press, sees, share, type, upload } from "./user.mjs";

const BANK = [
  ["Item id", "Item name", "Item quantity"],
  [995, "Coins", 7654321],
  [9185, "Rune crossbow", 1],
  [9242, "Ruby bolts (e)", 4321],
  [12018, "Salve amulet(ei)", 1],
  [1704, "Amulet of glory", 2],
  [2503, "Black d'hide body", 1],
  [4587, "Dragon scimitar", 1],
  [379, "Lobster", 80],
].map((row) => `${row.join("\t")}\r\n`).join("");

const RANGED = "section[aria-label=Ranged]";
const inDialog = (page) => Object.assign(page.locator(".best-gear"), { keyboard: page.keyboard });

test("a pasted bank gives a set-up for Vorkath, which becomes a loadout", async (t) => {
  const page = await visit(t, "#osrs/calculator");
  await pick(page, "Monster", "fire giant");
  await press(page, "Best gear");
  await page.getByLabel("Paste a bank or a set-up").focus();
  await paste(page, "Item id\tItem name\nwhip\tWhip");
  await sees(page, ".best-gear .alert", "Line 2: An item's id is a whole number");
  await paste(page, BANK);
  await sees(page, ".best-gear", /Read 6 pieces of gear from Bank Memory.*newer than the catalogue: Coins/);
  await pick(inDialog(page), "Monster", "vorkath");
  await sees(page, ".found .status", /Ranged is best against Vorkath.* from your bank/);
  await sees(page, RANGED, /Rune crossbow.*Black d'hide body.*Salve amulet\(ei\).*Ruby bolts \(e\).*Rigour/);
  const dps = await page.locator(`${RANGED} .dps b`).innerText();
  await press(page, "Add as a loadout: Ranged");
  await sees(page, ".answer", new RegExp(`Rune crossbow.*${dps}|${dps}.*Rune crossbow`));

  const link = await share(page);
  await page.reload();
  await press(page, "Best gear");
  await sees(page, ".best-gear", "Use my bank: 6 pieces");
  const friend = await visit(t, link);
  await friend.getByRole("link", { name: "Fight" }).click();
  await press(friend, "JSON");
  const shared = await friend.getByLabel("Scenario as JSON").inputValue();
  assert.match(shared, /rune_crossbow/);
  assert.doesNotMatch(shared, /7654321|4321|Coins|lobster/i);
});

test("a price, a budget, a lock and a removal each change the answer", async (t) => {
  const page = await visit(t, "#osrs/calculator");
  await button(page, "Best gear").waitFor();
  await paste(page, BANK);
  await sees(page, ".found .status", "from your bank");
  await press(page, "Largest gain");
  await page.getByRole("button", { name: /^Price of Dragon hunter crossbow/ }).first().click();
  await type(page, "Price", "5");
  await type(page, "Budget", "5");
  await sees(page, RANGED, "Dragon hunter crossbow5");
  await press(page, "Show the list", "Remove Salve amulet(ei)");
  await sees(page, RANGED, "Amulet of glory");
  await page.getByText("Locked slots and what is left out").click();
  await page.getByRole("group", { name: "Locked slots" }).getByRole("button", { name: "Cape" }).click();
  await sees(page, RANGED, "Fire cape");
});

test("a file of the wiki's calculator becomes the loadouts and the monster, in one step", async (t) => {
  const page = await visit(t, "#osrs/calculator");
  const loadouts = [{ name: "Mine", equipment: { weapon: { id: 4587 } } }];
  await press(page, "Paste a set-up");
  await upload(page, "state.json", JSON.stringify({ loadouts, monster: { id: 2215 } }), "File of a bank or a set-up");
  await press(page, "Use it in place of my loadouts, against General Graardor");
  await sees(page, ".answer", "General Graardor");
  await sees(page, ".paper-doll", "Dragon scimitar");
  await press(page, "Undo");
  await sees(page, ".answer", "Vorkath");
});
