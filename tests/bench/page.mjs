// The built site's speed in Chromium, and its weight.

import { address, launch } from "../e2e/site.mjs";
import { cell, openPreset, pick, press, sees, spot, upload } from "../e2e/user.mjs";
import { allFiles, filesFetchedBy, listGames, weight } from "../e2e/weight.mjs";
import { ARMIES } from "./armies.mjs";

const browser = await launch();
const show = (name, times) => {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)];
  console.log(`${name.padEnd(44)} median ${median.toFixed(1)} ms, worst ${worst.toFixed(1)} ms`);
};

async function open(fragment, scenario) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(address + fragment);
  await sees(page, ".right", "fights");
  if (scenario) {
    await upload(page, "bench.json", JSON.stringify({ ...scenario, name: "Bench" }));
    await sees(page, ".scenarios", "Bench");
    // The odds would take the two cores from the page.
    await press(page.locator(".odds"), "Stop");
    await page.waitForTimeout(3_000);
  }
  return page;
}

/** Our script's time in each half second, over the frames in it. Painting pixels is the browser's. */
async function frames(name, page, act) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const script = async () =>
    (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === "ScriptDuration").value;
  await page.evaluate(() => {
    const count = () => ((window.drawn = (window.drawn ?? 0) + 1), requestAnimationFrame(count));
    if (!window.drawn) count();
  });
  const times = [];
  for (let stretch = 0; stretch < 8; stretch++) {
    const [before, drawn] = [await script(), await page.evaluate(() => window.drawn)];
    await act(stretch);
    times.push((1_000 * ((await script()) - before)) / ((await page.evaluate(() => window.drawn)) - drawn));
  }
  show(name, times);
}

const war = await open("#taurion/fight", ARMIES.taurion(1_000));
await press(war, "Play");
await frames("1,000 units, playing, a frame", war, () => war.waitForTimeout(500));
await war.mouse.move(...(await spot(war, 0, -300)));
await war.mouse.down();
await frames("1,000 units, playing and panning, a frame", war, async (stretch) =>
  war.mouse.move(...(await spot(war, stretch % 2 ? -80 : 80, -300)), { steps: 12 }),
);
await war.close();

/** From each change of a slider until the element's text has changed. */
const latencies = (page, slider, watched, values) =>
  slider.evaluate(
    async (input, [watched, values]) => {
      const [times, text] = [[], () => document.querySelector(watched)?.textContent];
      for (const value of values) {
        const [before, start] = [text(), performance.now()];
        input.value = value;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        while (text() === before && performance.now() < start + 5_000) await new Promise((go) => setTimeout(go));
        times.push(performance.now() - start);
        await new Promise((later) => setTimeout(later, 1_000));
      }
      return times;
    },
    [watched, values],
  );

const duel = await open("#taurion/fight");
await openPreset(duel, "Beam against gun");
await sees(duel, ".right", "10,000 fights");
const damage = duel.getByRole("slider", { name: /max/i }).first();
show("A slider move, to new odds", await latencies(duel, damage, ".headline", [9, 14, 8, 16, 10, 18, 11]));

await duel.getByRole("link", { name: "Lab" }).click();
await sees(duel, ".answer", "of fights");
await browser.startTracing(duel, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
await duel.getByRole("button", { name: /^Sweep/ }).click();
await duel.waitForTimeout(3_000);
await pick(duel, "Second number", "range");
await duel.waitForTimeout(5_000);
const { traceEvents } = JSON.parse(await browser.stopTracing());
const mains = traceEvents.filter((it) => it.args?.name === "CrRendererMain").map((it) => it.tid);
const tasks = traceEvents.filter((it) => it.name === "RunTask" && it.dur && mains.includes(it.tid));
show("A main-thread task in a sweep, by the clock", tasks.map((task) => task.dur / 1000));
show("The same, in processor time", tasks.map((task) => (task.tdur ?? 0) / 1000));
await duel.close();

/** From each key until the element's text has changed, and is not marked as outdated. */
async function keyLatencies(page, watched, strokes) {
  const times = [];
  for (const [prepare, key] of strokes) {
    await prepare();
    await page.waitForTimeout(1_000);
    const timing = await page.evaluateHandle((watched) => {
      const text = () => document.querySelector(watched)?.textContent;
      const measure = async ({ timeStamp }) => {
        const before = text();
        const isOld = () => text() === before || document.querySelector(watched)?.closest(".outdated");
        while (isOld() && performance.now() < timeStamp + 5_000) await new Promise((go) => setTimeout(go));
        return performance.now() - timeStamp;
      };
      return { time: new Promise((pressed) => addEventListener("keydown", pressed, { once: true, capture: true })).then(measure) };
    }, watched);
    await page.keyboard.press(key);
    times.push(await timing.evaluate(({ time }) => time));
  }
  return times;
}

/** A d20 game with this many fighters a side, and this many weapons. */
const ownGame = (fighters, weapons) => ({
  ruleset: "rulebook",
  rulebook: "slot weapon: weapons\non attack:\n  if d20 + me.skill < 12: miss\n  deal weapon.damage + me.bonus * 1",
  tables: {
    units: { guard: { hp: 40, skill: 3, bonus: 0, weapon: "weapon 0" } },
    weapons: Object.fromEntries(
      Array.from({ length: weapons }, (_, row) => [`weapon ${row}`, { damage: "2d6", weight: row, cost: row, kind: "blade" }]),
    ),
  },
  fighters: Array.from({ length: 2 * fighters }, (_, index) => ({
    id: index + 1,
    side: index % 2 ? "blue" : "red",
    unit: "guard",
    with: { bonus: index === 0 ? 1 : 0 },
  })),
});

async function openOwnGame(scenario, panel) {
  const page = await open("#rulebook/fight");
  await upload(page, "bench.json", JSON.stringify({ ...scenario, name: "Bench" }));
  await sees(page, ".scenarios", "Bench");
  await press(page, panel);
  return page;
}

for (const [fighters, basis] of [[1, "exact"], [4, "sampled"]]) {
  const own = await openOwnGame(ownGame(fighters, 12), "Rules");
  await own.locator(".cm-line").last().click();
  await own.keyboard.press("End");
  const strokes = [..."4826937"].map((digit) => [() => own.keyboard.press("Shift+ArrowLeft"), digit]);
  show(`A key in the rules, to new ${basis} odds`, await keyLatencies(own, ".headline", strokes));
  await sees(own, ".odds .note", basis);
  await own.close();
}

const sheet = await openOwnGame(ownGame(1, 2_000), "Tables");
await press(sheet, "weapons");
await (await cell(sheet, "weapon 0", "weight")).click();
const entries = [..."4826937"].map((digit) => [() => sheet.keyboard.type(`1${digit}`), "Enter"]);
show("Entering a cell among 2,000 rows", await keyLatencies(sheet, "[role=grid] tbody", entries));
await sheet.close();

const long = await open("#osrs/fight", ARMIES.osrs(100));
await sees(long, ".timeline", "10,000");
const steps = Array.from({ length: 12 }, (_, index) => ((index + 1) * 7_919) % 10_000);
show("A seek among 10,000 steps of 100 units", await latencies(long, long.getByLabel("Timeline"), ".transport .now", steps));
await long.close();

const calculator = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await calculator.goto(`${address}#osrs/calculator`);
await sees(calculator, ".answer", "Vorkath");
const levels = [60, 90, 70, 99, 80, 50, 95];
const level = (name) => calculator.getByRole("slider", { name, exact: true });
show("Today's calculator, a level", await latencies(calculator, level("Attack"), ".answer p", levels));
await press(calculator, "B");
await pick(calculator, "Ammo", "rubies");
show("The same with ruby bolts, and a baseline", await latencies(calculator, level("Ranged"), ".answer p", levels));
await calculator.getByRole("button", { name: /^Monster:/ }).click();
const letters = [..."agkmsvz"].map((letter) => [() => calculator.getByRole("searchbox").fill(""), letter]);
show("A key in its search of all monsters", await keyLatencies(calculator, ".choices", letters));
await calculator.close();

const kilobytes = (files) => `${Math.round(weight(files) / 1000)} KB`;
for (const game of await listGames(browser)) {
  const views = [];
  for (const view of ["fight", "calculator", "lab"]) {
    views.push(`${view} ${kilobytes(await filesFetchedBy(browser, game, view))}`);
  }
  console.log(`Gzipped, ${game}: ${views.join(", ")}`);
}
console.log(`Gzipped, the whole site: ${kilobytes(allFiles)}`);
await browser.close();
