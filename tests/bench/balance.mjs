// Making twelve weapons of Your game fair, with every column ticked: in the page on two workers,
// and in the package on one thread.

import assert from "node:assert/strict";
import { balance, initSync } from "../../core/js/pkg/hitsplat.js";
import { address, launch } from "../e2e/site.mjs";
import { press, sees, upload } from "../e2e/user.mjs";
import { read } from "./armies.mjs";

const scenario = String(read("twelve-weapons.json"));
const seconds = (start) => `${((performance.now() - start) / 1000).toFixed(1)} s`;

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
page.setDefaultTimeout(300_000);
await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 }));
await page.goto(`${address}#rulebook/lab`);
await upload(page, "bench.json", scenario);
await sees(page, ".scenarios", "Twelve weapons");
await page.getByRole("link", { name: "Lab" }).click();
let start = performance.now();
await press(page, "Make it fair");
const verdict = await sees(page, ".answer p", /Fair with|The closest/);
console.log(`Twelve weapons, in the page on two workers: ${seconds(start)}. ${verdict}`);
await browser.close();

initSync({ module: read("../../core/js/pkg/hitsplat_bg.wasm") });
start = performance.now();
const { status, fights } = balance(scenario, { slot: 0 });
console.log(`Twelve weapons, in the package on one thread: ${seconds(start)}, ${fights.toLocaleString("en")} fights`);
assert.equal(status, "found");
