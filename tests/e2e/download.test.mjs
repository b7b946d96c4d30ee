// What each address downloads, and what happens when it cannot. These need a release in dist/.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { launch, newPage, serve } from "./site.mjs";
import { downloaded, field, press, sees, type, upload } from "./user.mjs";
import { filesFetchedBy, isKept, listGames, site, weight } from "./weight.mjs";

const LIMIT = 700_000;
/** RuneScape's calculator opens on today, with that era's catalogue. */
const LIMITS = { "osrs/calculator": 950_000 };

/** Unlike `visit`, it allows errors in the console. */
async function troubledPage(t, serviceWorkers = "block") {
  const browser = await launch();
  t.after(() => browser.close());
  return newPage(await browser.newContext({ viewport: { width: 1440, height: 900 }, serviceWorkers }));
}

const click = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function goTo(page, name) {
  await click(page, name);
  await sees(page, "header [aria-current]", name);
}

const seesOdds = (page) => page.locator(".odds [aria-busy=false]").waitFor();

/** The games whose presets are in these files. */
function gamesIn(files) {
  const unpack = (file) => execFileSync("xz", ["-dc", join(site, file)], { encoding: "latin1", maxBuffer: Infinity });
  const texts = files.filter((file) => file.endsWith(".wasm.xz")).map(unpack);
  return [...new Set(texts.flatMap((text) => [...text.matchAll(/"ruleset": ?"(\w+)"/g)].map(([, id]) => id)))];
}

/** A copy of the site, and a way to put a new release in its place. */
async function changingSite(t, network) {
  const copy = mkdtempSync(join(tmpdir(), "hitsplat-"));
  t.after(() => rmSync(copy, { recursive: true }));
  cpSync(site, copy, { recursive: true });
  const release = () => {
    const folder = readdirSync(copy).find((file) => file.startsWith("app-"));
    renameSync(join(copy, folder), join(copy, "app-next"));
    writeFileSync(join(copy, "index.html"), readFileSync(join(copy, "index.html"), "utf8").replaceAll(folder, "app-next"));
  };
  return { address: await serve(copy, network), release };
}

test("a game's Fight or Calculator downloads 700 KB at most, today's RuneScape calculator 950, and no other game", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const games = await listGames(browser);
  assert.ok(games.length >= 5);
  for (const game of games) {
    for (const view of ["fight", "calculator"]) {
      await t.test(`#${game}/${view}`, async (t) => {
        const files = await filesFetchedBy(browser, game, view);
        t.diagnostic(`${weight(files)} bytes in ${files.length} files`);
        assert.deepEqual(gamesIn(files), [game]);
        assert.ok(weight(files) <= (LIMITS[`${game}/${view}`] ?? LIMIT), `${files} weigh ${weight(files)} bytes`);
      });
    }
  }
});

test("a worker loads its game's rules, and less than the page", async (t) => {
  const page = await troubledPage(t);
  const address = await serve(site);
  await page.goto(`${address}#ultima/fight`);
  await seesOdds(page);
  const loadedBy = async (scope) => {
    const names = await scope.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.name));
    return [...new Set(names)].filter((name) => name.endsWith(".xz")).map((name) => name.slice(address.length));
  };
  const ofWorker = (await Promise.all(page.workers().map(loadedBy))).flat();
  const ofPage = await loadedBy(page);
  assert.deepEqual(gamesIn(ofWorker), ["ultima"]);
  assert.deepEqual(ofWorker.filter((file) => !ofPage.includes(file)), []);
  assert.ok(weight([...new Set(ofWorker)]) < weight(ofPage) / 2);
});

test("a game or a file whose download fails says so, keeps the work and can be tried again", async (t) => {
  const page = await troubledPage(t);
  const network = { isUp: true };
  await page.goto(await serve(site, network));
  await type(page, "Seed", "mine");
  await seesOdds(page);
  const failsOnce = async (act, message) => {
    network.isUp = false;
    await act();
    await sees(page, "[role=alert]", message);
    network.isUp = true;
    await press(page, "Try again");
  };
  await failsOnce(() => click(page, "Darker"), "Darker could not be downloaded");
  await sees(page, ".games [aria-current]", "Darker");
  await failsOnce(() => upload(page, "a.json", '{"ruleset": "osrs", "name": "Sent"}'), "could not be downloaded");
  await sees(page, ".scenarios", "Sent");
  await sees(page, ".games [aria-current]", "RuneScape");
  await goTo(page, "Taurion");
  assert.equal(await field(page, "Seed").inputValue(), "mine");
});

test("a view that a pasted link leads to says in its own place that it is missing", async (t) => {
  const page = await troubledPage(t);
  await page.goto(await serve(site));
  await seesOdds(page);
  await page.route("**/common_lab-*", (route) => route.abort());
  await upload(page, "link.txt", "#taurion/lab");
  await sees(page, "main [role=alert]", "The Lab could not be downloaded");
  await page.unrouteAll();
  await press(page, "Try again");
  await sees(page, "main.lab", "fights");
});

test("a page that cannot download the app, or its game, says so", async (t) => {
  const page = await troubledPage(t);
  const address = await serve(site);
  await page.route("**/*_bg.wasm.xz", (route) => route.abort());
  await page.goto(`${address}#osrs/fight`);
  await sees(page, "[role=alert]", "Hitsplat could not be downloaded");
  await page.unrouteAll();
  await page.route(/(?<!_bg)\.wasm\.xz$/, (route) => route.abort());
  await page.reload();
  await sees(page, "[role=alert]", "RuneScape could not be downloaded");
  await page.unrouteAll();
  await press(page, "Try again");
  await seesOdds(page);
});

test("what was opened works offline, all of a game that was edited, and after one click everything", async (t) => {
  const page = await troubledPage(t, "allow");
  const network = { isUp: true };
  const address = await serve(site, network);
  // Otherwise the browser's own cache would answer too.
  const goOffline = async () => {
    network.isUp = false;
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
  };
  await page.goto(`${address}#ultima/fight`);
  await seesOdds(page);
  await isKept(page);
  await goOffline();
  await seesOdds(page);
  await click(page, "Darker");
  await sees(page, "[role=alert]", "Darker could not be downloaded");
  await page.reload();
  await sees(page, "main.no-app", "Darker could not be downloaded");
  await click(page, "Ultima Online");
  await seesOdds(page);

  network.isUp = true;
  await type(page, "Seed", "mine");
  await page.evaluate(async () => {
    const { MODULES, addressOf } = await import(document.querySelector("link[href$='/release.js']").href);
    for (const file of [...MODULES.ultima_calculator, ...MODULES.common_lab]) {
      while (!(await caches.match(addressOf(file)))) await new Promise((later) => setTimeout(later, 50));
    }
  });
  await goOffline();
  await goTo(page, "Calculator");
  await goTo(page, "Lab");
  await goTo(page, "Fight");

  await press(page, "File");
  await page.getByRole("button", { name: /^Download every game/ }).click();
  await sees(page, "[role=alert]", "could not be downloaded");
  network.isUp = true;
  await press(page, "Try again");
  await sees(page, ".toast", "Every game now works offline");
  await goOffline();
  await goTo(page, "Darker");
  await seesOdds(page);
  await goTo(page, "Arena Hero");
  await goTo(page, "Calculator");
  const [manual] = await Promise.all([page.waitForEvent("popup"), click(page, "Manual")]);
  await sees(manual, "h1", "Calculators");
});

test("a tab that outlives its release reloads with its work, and what was kept is kept of the new one", async (t) => {
  const page = await troubledPage(t, "allow");
  const network = { isUp: true };
  const { address, release } = await changingSite(t, network);
  await page.goto(address);
  await type(page, "Seed", "mine");
  await isKept(page);
  release();
  await click(page, "Darker");
  await sees(page, ".toast", "Hitsplat has been updated. Your work is kept.");
  await sees(page, ".games [aria-current]", "Darker");
  await isKept(page);

  network.isUp = false;
  await page.reload();
  await goTo(page, "Taurion");
  await seesOdds(page);
  assert.equal(await field(page, "Seed").inputValue(), "mine");
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).flatMap((request) => request.url.match(/app-\w+/) ?? []);
  });
  assert.deepEqual([...new Set(kept)], ["app-next"]);
});

test("a stale copy of the page starts the release that has taken its place", async (t) => {
  const page = await troubledPage(t);
  const { address, release } = await changingSite(t);
  const stale = readFileSync(join(site, "index.html"), "utf8");
  release();
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body: stale }), { times: 1 });
  await page.goto(address, { waitUntil: "commit" });
  await seesOdds(page);
});

test("a tab that outlives its release does not reload over work that cannot be saved", async (t) => {
  const page = await troubledPage(t);
  const { address, release } = await changingSite(t);
  await page.addInitScript(() => (Storage.prototype.setItem = () => full));
  await page.goto(address);
  await type(page, "Seed", "mine");
  // So that neither the workers' download nor the failed save races with the click.
  await seesOdds(page);
  await page.getByRole("button", { name: "Download", exact: true }).first().waitFor();
  release();
  await click(page, "Darker");
  await sees(page, ".notice", "Hitsplat has been updated since this tab was opened");
  await sees(page, ".toast", "Darker cannot be opened until the page is reloaded");
  assert.equal(JSON.parse(await downloaded(page, () => press(page, "Download"))).seed, "mine");
});

test("after a panic the page says so, and offers the scenario", async (t) => {
  const page = await troubledPage(t);
  await page.goto(await serve(site));
  await type(page, "Seed", "precious");
  // The app counts on a dialog opening.
  await page.evaluate(() => (HTMLDialogElement.prototype.showModal = () => missing));
  await press(page, "File", "Keyboard shortcuts");
  await sees(page, "#crash:visible", "Hitsplat has crashed");
  const file = await downloaded(page, () => page.getByText("Download the scenario").click());
  assert.equal(JSON.parse(file).seed, "precious");
});
