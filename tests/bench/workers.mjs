// How many fights a second the npm package plays on its one thread, and each of the page's workers.

import { initSync, odds, presets } from "../../core/js/pkg/hitsplat.js";
import { address, launch } from "../e2e/site.mjs";
import { sees, upload } from "../e2e/user.mjs";
import { read } from "./armies.mjs";
import { atYardstick, median } from "./timing.mjs";

initSync({ module: read("../../core/js/pkg/hitsplat_bg.wasm") });
const PRESETS = ["The orc camp", "Sword against mace, in plate", "A raid"];

/** @param {object} scenario */
function inPackage(scenario) {
  const fights = 10_000;
  return median(() => {
    const start = performance.now();
    odds(scenario, { fights });
    return (1_000 * fights) / (performance.now() - start);
  });
}

/**
 * Reads the count of the live odds twice, once the workers are up to speed.
 * @param {import("playwright-core").Browser} browser
 * @param {{ ruleset: string }} scenario
 */
async function inEachWorker(browser, scenario) {
  const page = await browser.newPage();
  await page.goto(`${address}#${scenario.ruleset}/fight`);
  await sees(page, ".odds", "sampled");
  await upload(page, "bench.json", JSON.stringify({ ...scenario, name: "Bench", lab: { fights: 1_000_000 } }));
  await sees(page, ".scenarios", "Bench");
  /** @param {number} wait */
  const progressAfter = async (wait) => {
    await page.waitForTimeout(wait);
    const [, count] = (await page.locator(".odds").innerText()).match(/([\d,]+) fights, sampled/);
    return { fights: Number(count.replaceAll(",", "")), at: performance.now() };
  };
  const first = await progressAfter(2_000);
  const last = await progressAfter(5_000);
  const workers = page.workers().length;
  await page.close();
  return (1_000 * (last.fights - first.fights)) / (last.at - first.at) / workers;
}

/** @param {number} rate */
const show = (rate) => Math.round(atYardstick(rate)).toLocaleString("en").padStart(10);

console.log(`${"Fights a second, at a yardstick of 0.47 s".padEnd(44)}   package    a worker`);
const browser = await launch();
for (const { name, scenario } of presets().filter((preset) => PRESETS.includes(preset.name))) {
  const alone = inPackage(scenario);
  const worker = await inEachWorker(browser, scenario);
  console.log(`${name.padEnd(44)}${show(alone)}  ${show(worker)}, ${Math.round((100 * worker) / alone)}%`);
}
await browser.close();
