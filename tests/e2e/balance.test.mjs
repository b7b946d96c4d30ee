import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./site.mjs";
import { button, downloaded, press, sees, type, upload } from "./user.mjs";

const WEAPONS = { "lf beam": "Light Tachyon Beam", "lf gun": "Light Rail Gun", "lf missile": "Light Missile Launcher" };

const DUEL = {
  ruleset: "taurion",
  name: "Light weapons",
  seed: "1",
  dice: "fast",
  blocks: 100,
  accounts: [{ name: "red", faction: "r" }, { name: "blue", faction: "b" }],
  characters: [
    { id: 1, owner: "red", vehicle: "rv st", fitments: ["lf beam"], position: [0, 0] },
    { id: 2, owner: "blue", vehicle: "bv st", fitments: ["lf gun"], position: [4, 0] },
  ],
};

/** The weapons' damage as Taurion's own file has it. */
const fitments = (damage) =>
  Object.entries(damage)
    .map(([key, { min, max }]) => {
      const value = `{ fitment: { attack: { damage: { min: ${min} max: ${max} } } } }`;
      return `fungible_items: { key: "${key}" value: ${value} }\n`;
    })
    .join("");

async function tickOnly(page, list, names) {
  await page.getByRole("button", { name: new RegExp(`^${list}:`) }).click();
  const dialog = page.getByRole("dialog");
  await press(dialog, "None");
  for (const name of names) await dialog.locator("label", { hasText: name }).first().click();
  await press(dialog, "Done");
}

test("light weapons on three hulls at three distances get a fair patch, its report and its file", async (t) => {
  const page = await visit(t, "#taurion/fight");
  await sees(page, ".right", "fights");
  await upload(page, "duel.json", JSON.stringify(DUEL));
  await sees(page, ".scenarios", DUEL.name);
  await page.getByRole("link", { name: "Lab" }).click();
  await press(page, "Niches");
  await page.getByLabel("Fights each").selectOption("200");
  await tickOnly(page, "Entrants", Object.values(WEAPONS));
  await tickOnly(page, "Carried by", ["Raider", "Jodon Light Hull", "Jodon Light Assault"]);
  await type(page, "Distances", "1, 3, 5");
  await press(page.locator(".answer"), "Make it fair");

  const numbers = page.getByRole("region", { name: "Numbers that may move" });
  await numbers.getByRole("checkbox").first().waitFor();
  for (const row of await numbers.locator("label").all()) {
    await row.getByRole("checkbox").setChecked(/^M(in|ax) damage$/.test(await row.innerText()));
  }
  // A wide band takes few fights to confirm.
  await type(page, "At least", "38%");
  await type(page, "At most", "62%");
  await page.locator(".answer", { hasText: /Fair with|The closest/ }).waitFor({ timeout: 180_000 });
  await sees(page, ".answer", "Each wins 38% to 62%, confirmed on fresh seeds");

  const patch = page.getByRole("region", { name: "The patch" });
  const missile = patch.getByRole("checkbox", { name: /Missile/ });
  for (const box of await missile.all()) await box.uncheck();
  await sees(page.getByRole("region", { name: "With only the ticked changes" }), ".listed", "missed");
  await sees(page, ".answer", /\d+ of \d+ changes? ticked.*Missile/);
  await page.getByRole("link", { name: "Fight", exact: true }).click();
  await sees(page, ".right", "fights");
  await page.goBack();
  await sees(page, ".answer", /\d+ of \d+ changes? ticked/);
  for (const box of await missile.all()) await box.check();

  const damage = { "lf beam": { min: 5, max: 15 }, "lf gun": { min: 5, max: 15 }, "lf missile": { min: 1, max: 5 } };
  const before = fitments(damage);
  const changes = (await patch.locator("tbody tr").allInnerTexts()).map((row) => {
    const [, name, end, was, is] = row.match(/(\S.*): (Min|Max) damage\s+(\d+)\D+(\d+)/);
    damage[Object.keys(WEAPONS).find((key) => WEAPONS[key] === name)][end.toLowerCase()] = is;
    return `${name}: ${end} damage | ${was} → ${is}`;
  });
  await page.getByRole("button", { name: /^Accept/ }).click();

  await button(page, "Save HTML").waitFor({ timeout: 180_000 });
  await sees(page.getByRole("region", { name: "Tiers" }), "tbody tr", /Missile Launcher\s*D → [ABC]/);
  const markdown = String(await downloaded(page, () => press(page, "Save Markdown")));
  for (const change of changes) assert.ok(markdown.includes(change), change);
  const html = String(await downloaded(page, () => press(page, "Save HTML")));

  await upload(page, "fitments.pb.text", before, "File to write into");
  assert.equal(String(await downloaded(page, () => press(page, "Download the file"))), fitments(damage));

  const notes = await page.context().newPage();
  await notes.setContent(html);
  await sees(notes, "h2", "Best where");
  await notes.getByRole("link").first().click();
  await sees(notes, ".scenarios", DUEL.name);
});
