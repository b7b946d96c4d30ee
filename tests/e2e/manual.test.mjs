import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import test from "node:test";
import { launch, newPage, root, serve, visit } from "./site.mjs";
import { press, sees } from "./user.mjs";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const site = join(root, "dist");
const read = (path) => readFileSync(join(site, path), "utf8");
const pages = readdirSync(join(site, "manual")).filter((file) => file.endsWith(".html"));

/** Whether an address in a page leads to a file of the site, and to a heading if it names one. */
function resolves(address, from) {
  const { host, pathname, hash } = new URL(address, `http://site/${from}`);
  if (host !== "site") return true;
  return existsSync(join(site, pathname)) && (!hash || read(pathname).includes(`id="${decodeURIComponent(hash.slice(1))}"`));
}

test("every link and picture leads somewhere, and the contents list every page", () => {
  const broken = ["index.html", ...pages.map((file) => `manual/${file}`)].flatMap((from) => {
    const addresses = [...read(from).matchAll(/<(?:a|img) [^>]*?(?:href|src)="([^"]*)"/g)].map(([, address]) => address);
    return addresses.filter((address) => !resolves(address, from)).map((address) => `${from}: ${address}`);
  });
  assert.deepEqual(broken, []);
  assert.ok(pages.length > 20);
  assert.deepEqual(pages.filter((file) => !read("manual/index.html").includes(`href="${file}"`)), []);
});

test("Manual leads to the page that explains the screen", async (t) => {
  const page = await visit(t, "#rulebook/fight");
  const manual = page.getByRole("link", { name: "Manual" });
  const leadsTo = (address) => manual.and(page.locator(`[href="manual/${address}"]`)).waitFor();
  const check = async () => assert.ok(resolves(await manual.getAttribute("href"), ""), await manual.getAttribute("href"));
  await leadsTo("your-game.html");
  for (const tab of await page.locator(".tabs .segments button").all()) await tab.click().then(check);
  await page.getByRole("link", { name: "Calculator" }).click();
  await leadsTo("calculators.html");
  await page.getByRole("link", { name: "Lab" }).click();
  await press(page, "Niches");
  await leadsTo("rosters.html#niches");
  for (const study of await page.locator(".studies button").all()) await study.dispatchEvent("click").then(check);
  const [opened] = await Promise.all([page.waitForEvent("popup"), manual.click()]);
  await sees(opened, ":target", "The patch report");
});

test("one visit keeps all of it for offline use, and the search forgives a slip", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await newPage(await browser.newContext());
  const network = { isUp: true };
  await page.goto(`${await serve(site, network)}manual/using.html`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  network.isUp = false;
  await page.reload();
  await page.keyboard.type("/ballance checks");
  await sees(page, ".found li:first-child", "The lab › Balance checks");
  await page.keyboard.press("Enter");
  await sees(page, ":target", "Balance checks");
  await page.getByRole("searchbox").fill("zzzz");
  await sees(page, ".found", "Nothing was found for “zzzz”");
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 390]]) {
  test(`no page scrolls sideways, and axe finds nothing serious: ${colorScheme}, ${width} px`, async (t) => {
    const page = await visit(t, "manual/index.html", { colorScheme, viewport: { width, height: 800 } });
    for (const file of pages) {
      await page.goto(new URL(file, page.url()).href);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, file);
    }
    if (width < 900) await press(page, "Contents");
    await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Programs" }).click();
    await sees(page, "h1", "Programs");
    await page.addScriptTag({ path: AXE });
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    const serious = violations.filter((it) => ["serious", "critical"].includes(it.impact));
    assert.deepEqual(serious.map((it) => `${it.id} at ${it.nodes[0].target}`), []);
  });
}
