import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { initSync, odds, presets } from "../../core/js/pkg/hitsplat.js";
import { root, visit } from "./site.mjs";
import { button, downloaded, openPreset, pick, press, sees, share, type, upload } from "./user.mjs";

initSync({ module: readFileSync(`${root}/core/js/pkg/hitsplat_bg.wasm`) });
const duel = presets().find((preset) => preset.name === "Beam against gun").scenario;
const points = (chance) => String(Number((100 * chance).toFixed(1)));

const [before, after] = [5, 7].map(
  (min) => odds({ ...duel, tweaks: { "fitments.lf beam.attack.damage.min": min } }).figures["wins.red"].value,
);

for (const count of [1, 2, 7]) {
  test(`raising the beam's minimum from 5 to 7 shows its difference, on ${count} workers`, async (t) => {
    const page = await visit(t, "", { cores: count });
    await openPreset(page, duel.name);
    await type(page, "Min damage", "7");
    await sees(page, ".difference", "against the baseline");
    await sees(page, ".odds .note", "10,000 fights");
    assert.equal(await page.locator(".headline button b").innerText(), `${points(after)}%`);
    const shown = await page.locator(".difference b").innerText();
    assert.ok(shown.startsWith("+") && Math.abs(shown - 100 * (after - before)) < 0.051, shown);
    assert.equal(page.workers().length, count);
  });
}

test("a duel is solved to even, and the answer applied", async (t) => {
  const page = await visit(t, "#taurion/lab");
  await openPreset(page, duel.name);
  await press(page, "Solve");
  await pick(page, "Number to solve for", "rail gun vs shield");
  await press(page, "Apply");
  await sees(page, "[aria-label='Your tweaks']", "Light Rail Gun, vs shield");
  await sees(page, ".difference", "against the baseline");
  await sees(page, ".odds .note", "10,000 fights");
  const red = parseFloat(await page.locator(".headline button b").innerText());
  const blue = parseFloat((await sees(page, ".odds .outcomes button", "Blue wins")).slice(10));
  assert.ok(Math.abs(red - blue) < 5, `${red} against ${blue}`);
});

test("a sweep travels in a link, opens its fights, and leaves as CSV, SVG and PNG", async (t) => {
  const author = await visit(t, "#taurion/lab");
  await openPreset(author, duel.name);
  await press(author, "Sweep");
  await author.getByLabel("Fights each").selectOption("200");
  const page = await visit(t, await share(author));
  await sees(page, "tbody tr:last-child", "%");
  await button(page, "Stop").waitFor({ state: "detached" });
  assert.match(String(await downloaded(page, () => press(page, "CSV"))), /Red wins.*\n0,0\.\d+,.*,200,/);
  assert.match(String(await downloaded(page, () => press(page, "SVG"))), /^<svg xmlns.*stroke:rgb/);
  assert.equal(String((await downloaded(page, () => press(page, "PNG"))).subarray(1, 4)), "PNG");

  const study = await page.locator(".results").innerText();
  await page.locator("tbody tr:last-child button").click();
  await sees(page, ".variant", "Min damage 15");
  await sees(page, "[aria-label='Your tweaks']", "5 → 15");
  await sees(page, ".banner", "Red wins");
  // From here on no worker answers, so whatever is shown was kept.
  await page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
  await press(page, "Back to the study");
  await sees(page, "tbody tr:last-child", "%");
  assert.equal(await page.locator(".results").innerText(), study);
});

test("a name that looks like a formula stays text in a CSV", async (t) => {
  const page = await visit(t, "#taurion/lab");
  const characters = duel.characters.map((character) => ({ ...character, name: "=1+1" }));
  await upload(page, "a.json", JSON.stringify({ ...duel, characters }));
  await sees(page, "tbody", "=1+1");
  const save = () => page.getByRole("region", { name: "Damage in a fight" }).getByText("CSV").click();
  assert.match(String(await downloaded(page, save)), /\n'=1\+1,Light Tachyon Beam/);
});

test("long work shows partial results and stops when asked", async (t) => {
  const page = await visit(t, "#taurion/lab");
  await press(page, "What matters");
  await page.getByLabel("Fights each").selectOption("1,000,000");
  await sees(page, "tbody", "%");
  await press(page, "Stop");
  await button(page, "Go on").waitFor();
  await sees(page, "tbody", "%");
});

test("one's own guns enter unasked, a misfit is named, and a stopped matchup counts its fights", async (t) => {
  const gun = (number) => ({ name: `Gun ${number}`, from: "fitments.lf gun", changes: { "attack.damage.max": 15 + number } });
  const custom = [...Array.from({ length: 20 }, (_, index) => gun(index + 1)), { name: "Cannon", from: "fitments.vhf gun" }];
  const page = await visit(t, "#taurion/lab");
  await upload(page, "guns.json", JSON.stringify({ ...duel, custom, lab: { study: "matchups", fights: 1_000_000 } }));
  await sees(page, ".answer", "Cannon is left out");
  await sees(page, ".reasons tbody", "complexity");
  assert.equal(await page.locator(".tiers tbody th", { hasText: /^Gun / }).count(), 20);
  await press(page, "Stop");
  const pairs = page.getByRole("region", { name: "The row’s wins" }).getByText("CSV");
  assert.match(String(await downloaded(page, () => pairs.click())), /Fights against Gun 20/);
  await press(page, "Rank");
  await page.locator(".ranking").waitFor();
  assert.equal(await page.locator(".ranking tbody th", { hasText: /^Gun / }).count(), 20);
  await press(page, "Matchups");
  await button(page, "Go on").waitFor();
});

test("a phone says that a difference may be only noise", async (t) => {
  const page = await visit(t);
  await page.setViewportSize({ width: 390, height: 800 });
  const tweaks = { "fitments.lf gun.attack.damage.max": 16 };
  await upload(page, "a.json", JSON.stringify({ ...duel, tweaks, lab: { fights: 20 } }));
  await page.getByText("may be only noise").waitFor({ state: "visible" });
});

test("a worker that fails is reported, and the finished cells stay", async (t) => {
  const before = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      const isDoomed = String(message[0]).includes('damage.min",3]');
      isDoomed ? setTimeout(() => this.dispatchEvent(new Event("error"))) : post.call(this, message);
    };
  };
  const page = await visit(t, "#taurion/lab", { before });
  await openPreset(page, duel.name);
  await press(page, "Sweep");
  await sees(page, "[role=alert]", "A background worker failed");
  await sees(page, "tbody tr:nth-child(4)", "invalid");
  await sees(page, "tbody tr:nth-child(6)", "76.3%");
});

test("a balance check is added in a click and fails as a slider moves", async (t) => {
  const page = await visit(t);
  await openPreset(page, duel.name);
  await sees(page, ".headline b", "76.3%");
  await page.getByLabel("Add a balance check").selectOption({ index: 1 });
  await sees(page, ".checks", "passes");
  await type(page, "Min damage", "12");
  await sees(page, ".checks", "fails");
});

test("the workers can total armies whose health, squared, passes 64 bits", async (t) => {
  const page = await visit(t);
  const accounts = [{ name: "r", faction: "r" }, { name: "b", faction: "b" }];
  const characters = Array.from({ length: 100 }, (_, i) => ({
    id: i + 1, owner: "rb"[i % 2], vehicle: "rv st", fitments: i < 2 ? ["lf gun"] : [], position: [i, 0],
  }));
  const tweaks = { "vehicles.rv st.regen_data.max_hp.armour": 1e8 };
  await upload(page, "giants.json", JSON.stringify({ ruleset: "taurion", blocks: 2, accounts, characters, tweaks }));
  await sees(page, ".odds:has-text('10,000 fights')", /undecided/i);
});
