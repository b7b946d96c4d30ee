// Runs the test files that it is given, with one Chromium between them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "playwright-core";

const browser = await chromium.launchServer({ executablePath: process.env.CHROMIUM, host: "127.0.0.1" });
const options = ["--test", "--test-concurrency=2", "--test-reporter=spec"];
const tests = spawn(process.execPath, [...options, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { ...process.env, SHARED_BROWSER: browser.wsEndpoint() },
});
const [status] = await once(tests, "exit");
await browser.close();
process.exitCode = status ?? 1;
