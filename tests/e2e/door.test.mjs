// A first visit: the front door, the way from it to each job, and advice when the app cannot start.

import assert from "node:assert/strict";
import test from "node:test";
import { address, visit } from "./site.mjs";
import { button, press, sees, type } from "./user.mjs";

const start = (page, name) => page.locator("#door").getByRole("button", { name }).click();

/** Opens the bare address, and keeps the app from starting until the function that it gives is called. */
async function visitSlowly(t, options) {
  const page = await visit(t, "manual/index.html", { serviceWorkers: "block", ...options });
  let deliver;
  const delivery = new Promise((resolve) => (deliver = resolve));
  await page.route("**/*_bg.wasm*", (route) => delivery.then(() => route.continue()));
  await page.goto(address, { waitUntil: "domcontentloaded" });
  return { page, deliver };
}

for (const width of [1280, 1024, 390]) {
  test(`the door shows before the app, nothing moves when that arrives, and the header fits: ${width} px`, async (t) => {
    const { page, deliver } = await visitSlowly(t, { viewport: { width, height: 720 } });
    await sees(page, "#door", "See who wins");
    const places = () => Promise.all(["header", "#door"].map((part) => page.locator(part).boundingBox()));
    const before = await places();
    deliver();
    await button(page, "Play").waitFor();
    assert.deepEqual(await places(), before);

    const cutOff = await page.locator("header :is(a, button)").evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { left, right, top } = control.getBoundingClientRect();
        const isWhole = [left + 2, right - 2].every((x) => control.contains(document.elementFromPoint(x, top + 12)));
        return isWhole && control.scrollWidth <= control.clientWidth ? [] : control.textContent;
      }),
    );
    assert.deepEqual(cutOff, []);
  });
}

test("each start leads to its job, even if it is chosen before the app has arrived", async (t) => {
  const { page, deliver } = await visitSlowly(t);
  await start(page, "Balance my game");
  deliver();
  await page.getByLabel("Paste cells here").waitFor();
  await sees(page, "footer p:visible", "Your game");

  await press(page, "Close", "About Hitsplat");
  await start(page, "Watch a fight");
  await press(page, "Pause", "About Hitsplat");
  await start(page, "What kills what");
  await sees(page, "h1", "RuneScape calculator");
  await sees(page, ".answer", "Vorkath");
  await sees(page, "footer p:visible", "RuneScape");
  assert.ok(await page.locator("#door").isHidden());
});

test("neither a link nor a second visit meets the door", async (t) => {
  const page = await visit(t, "#arena/fight");
  assert.ok(await page.locator("#door").isHidden());
  await page.goto(address);
  await press(page, "Hide the welcome");
  await page.goto(address);
  assert.ok(await page.locator("#door").isHidden());
});

test("a question beside the map opens the study that answers it", async (t) => {
  const page = await visit(t, "#taurion/fight");
  await press(page, "What is too strong?");
  await sees(page, ".studies li:has([aria-pressed=true])", /What is too strong\?\s*Matchups/);
  await page.goBack();
  await sees(page, "h1", "Taurion fight");
});

test("a browser that cannot run the app is told why", async (t) => {
  await sees(await visit(t, "", { before: () => delete window.WebAssembly }), "[role=alert]", "WebAssembly is turned off");
  await sees(await visit(t, "", { before: () => (WebAssembly.validate = () => false) }), "[role=alert]", "lacks WebAssembly SIMD");
});

test("a site that is not served securely keeps an edit all the same", async (t) => {
  const before = () => ["storage", "serviceWorker", "clipboard"].forEach((part) => delete Navigator.prototype[part]);
  const page = await visit(t, "#taurion/fight", { before });
  await type(page, "Seed", "mine");
  await page.waitForFunction(() => Object.values(localStorage).some((save) => save.includes("mine")));
  await press(page, "Step");
  await sees(page, ".now", "Block 1");
});

test("a link in a chat has a title, a description and a picture", async (t) => {
  const page = await visit(t, "", { javaScriptEnabled: false });
  const says = (property) => page.locator(`meta[property="og:${property}"]`).getAttribute("content");
  assert.match(await says("title"), /Hitsplat/);
  assert.match(await says("description"), /what kills what/);
  const picture = await (await page.request.get(address + (await says("image")).split("/").at(-1))).body();
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
});
