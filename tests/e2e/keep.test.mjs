import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { deflateSync } from "node:zlib";
import { address, root, visit } from "./site.mjs";
import { button, downloaded, field, openPreset, press, scenario, sees, share, type, upload } from "./user.mjs";

const fixture = (name) => readFileSync(`${root}/tests/fixtures/${name}`, "utf8").trim();
const autosaves = (page, count) =>
  page.waitForFunction((count) => Object.keys(localStorage).filter((key) => key.includes("autosave")).length === count, count);
const minDamage = (page) => field(page, "Min damage").inputValue();

test("work survives a reload, and a link never overwrites it", async (t) => {
  const page = await visit(t);
  await type(page, "Min damage", "11");
  await autosaves(page, 1);
  await page.reload();
  assert.equal(await minDamage(page), "11");

  await page.goto(address + fixture("v1-link.txt"));
  await sees(page, ".now", "Block 4");
  await type(page, "Min damage", "3");
  await autosaves(page, 2);
  await page.goBack();
  await sees(page, ".scenarios", "Raid on a turret");
  assert.equal(await minDamage(page), "11");
  await page.goForward();
  await sees(page, ".scenarios", "Kept from version 1");
  assert.equal(await minDamage(page), "3");
});

test("a save of version 1 opens from the library", async (t) => {
  const page = await visit(t);
  await page.evaluate((save) => localStorage.setItem("hitsplat/saved/taurion/Kept", save), fixture("v1-save.json"));
  await press(page, "File", "Library…");
  await page.getByRole("button", { name: /^Kept from version 1/ }).click();
  assert.deepEqual(await scenario(page), JSON.parse(fixture("v1-save.json")).scenario);
});

test("a file that is saved opens again, also by drop and paste", async (t) => {
  const page = await visit(t);
  await type(page, "Min damage", "12");
  const file = String(await downloaded(page, () => press(page, "File", "Save as a file")));
  const send = (kind) =>
    page.evaluate(([kind, text]) => {
      const data = new DataTransfer();
      kind === "drop" ? data.items.add(new File([text], "a.json")) : data.setData("text", text);
      document.body.dispatchEvent(
        kind === "drop" ? new DragEvent(kind, { dataTransfer: data }) : new ClipboardEvent(kind, { clipboardData: data }),
      );
    }, [kind, file]);
  const fromWindows = `\ufeff${file.replaceAll("\n", "\r\n")}`;
  for (const open of [() => upload(page, "a.json", fromWindows), () => send("drop"), () => send("paste")]) {
    await openPreset(page, "Empty map");
    await open();
    await sees(page, ".scenarios", "Raid on a turret");
    assert.equal(await minDamage(page), "12");
  }
});

test("a cut-off link and an unreadable save are reported, and nothing is wiped", async (t) => {
  const page = await visit(t, fixture("v1-link.txt").slice(0, -40));
  await sees(page, "[role=alert]", "This link is cut off or damaged");
  await page.evaluate(() => localStorage.setItem("hitsplat/autosave/taurion/x", '{"at":1,"scen'));
  await page.goto(address);
  await sees(page, "[role=alert]", "cannot be read");
  assert.equal(String(await downloaded(page, () => press(page, "Download"))), '{"at":1,"scen');
  await press(page, "Step");
  assert.ok(await page.evaluate(() => localStorage.getItem("hitsplat/autosave/taurion/x")));
});

const brokenStorage = {
  "does not let the page save": () => Object.defineProperty(window, "localStorage", { get() { throw new Error(); } }),
  "storage is full": () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }),
};
for (const [reason, before] of Object.entries(brokenStorage)) {
  test(`where the browser ${reason}, the work is offered as a file`, async (t) => {
    const page = await visit(t, "", { before });
    await type(page, "Min damage", "8");
    await sees(page, "[role=alert]", reason);
    await type(page, "Min damage", "9");
    assert.match(String(await downloaded(page, () => press(page, "Download"))), /damage\.min": 9/);
    const asked = page.waitForEvent("dialog").then(async (dialog) => (await dialog.accept(), dialog.type()));
    await page.reload();
    assert.equal(await asked, "beforeunload");
    assert.equal(await minDamage(page), "9");
  });
}

test("two tabs that edit one scenario keep both versions", async (t) => {
  const page = await visit(t);
  await type(page, "Min damage", "6");
  await autosaves(page, 1);
  const other = await page.context().newPage();
  await other.goto(address);
  await type(other, "Min damage", "7");
  await page.waitForFunction(() => Object.values(localStorage).some((save) => save.includes('min":7')));
  await type(page, "Min damage", "8");
  await sees(page, ".toast", "Both versions are in the library");
  await autosaves(page, 2);
});

test("a scenario that is too big for a link is offered as a file", async (t) => {
  const page = await visit(t);
  const about = Array.from({ length: 2_000 }, (_, i) => Math.sin(i).toString(36).slice(3)).join("");
  await upload(page, "big.json", JSON.stringify({ ruleset: "taurion", name: "Big", about }));
  await sees(page, ".scenarios", "Big");
  await press(page, "Share");
  await sees(page, "[role=alert]", "too big for a link");
  assert.equal(JSON.parse(await downloaded(page, () => press(page, "Download"))).about, about);
  await openPreset(page, "A war of 300");
  assert.match(await share(page), /#taurion\/fight\/0\//);
});

test("a draft outlives a reload, a double click deletes once, and the library goes to a file and back", async (t) => {
  const page = await visit(t);
  await press(page, "JSON");
  const area = field(page, "Scenario as JSON");
  await area.fill((await area.inputValue()).replace("Raid on a turret", "Typed"));
  await press(page, "Unit");
  await type(page, "Min damage", "11");
  await page.reload();
  await press(page, "Show it", "Apply", "Unit");
  await sees(page, ".scenarios", "Typed");
  assert.equal(await minDamage(page), "11");

  await press(page, "File", "Library…");
  const backup = await downloaded(page, () => press(page, "Export all"));
  await button(page, "Delete").dblclick();
  await autosaves(page, 0);
  await press(page, "Restore");
  await autosaves(page, 1);
  await press(page, "Delete", "Close");
  await upload(page, "library.json", backup);
  await sees(page, ".toast", "Added 1 entry");
  await autosaves(page, 1);
});

test("a watched fight is a variant, whose way back outlives a reload", async (t) => {
  const page = await visit(t, "#taurion/lab");
  await press(page, "Typical");
  await sees(page, ".variant", "“Raid on a turret” is unchanged");
  await page.reload();
  await press(page, "Back to the study");
  await sees(page, ".views [aria-current]", "Lab");
  assert.equal(await page.locator(".scenarios").innerText(), "Raid on a turret");
  assert.equal(await page.locator(".variant").count(), 0);
});

test("a link to the millionth block of a war leaves the page live, and is not tried again unasked", async (t) => {
  const war = {
    ruleset: "taurion",
    blocks: 1_000_000,
    tweaks: { "vehicles.rv st.regen_data.max_hp.armour": 100_000_000 },
    accounts: [{ name: "r", faction: "r" }, { name: "b", faction: "b" }],
    characters: Array.from({ length: 300 }, (_, i) => (
      { id: i + 1, owner: "rb"[i % 2], vehicle: "rv st", fitments: ["lf gun"], position: [i % 20, Math.floor(i / 20)] }
    )),
  };
  const page = await visit(t, `#taurion/fight/1000000/${deflateSync(JSON.stringify(war)).toString("base64url")}`);
  await sees(page, ".replay", "Playing to block 1,000,000");
  await page.reload();
  await sees(page, "[role=alert]", "did not finish opening");
  await sees(page, ".scenarios", "Raid on a turret");
  await press(page, "Try again");
  await page.locator(".replay").getByRole("button", { name: "Stop" }).click();
  await sees(page, ".now", /Block [1-9]/);
  await page.locator(".log").getByRole("button", { name: "Show more" }).click();
  await page.locator(".log li button").first().click();
  await sees(page, ".why h2", "Why");
});
