// Firefox and WebKit as their makers ship them. Playwright drives only its own builds of those, so
// these are driven through WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder, By } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);

export const BROWSERS = {
  Firefox: {
    driver: ["geckodriver", "--websocket-port=0"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    driver: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1440x1000x24", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
    skip: process.platform !== "linux" && "WebKitGTK is packaged for Linux only",
  },
};

/** Starts a browser with a fresh profile, which is closed with the test. */
export async function startBrowser(test, { driver: [command, ...options], capabilities }) {
  const port = await findFreePort();
  const home = mkdtempSync(join(tmpdir(), "hitsplat-"));
  // With no graphics card, WebKit would otherwise imitate one.
  const env = { ...process.env, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
  const server = spawn(command, [...options, `--port=${port}`], { env, detached: true, stdio: "ignore" });
  await once(server, "spawn");
  let browser;
  test.after(async () => {
    await browser?.quit().catch(console.warn);
    // Its whole group, which includes any display.
    process.kill(-server.pid);
    await once(server, "exit");
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, PATIENCE_MS);
  browser = await new Builder().disableEnvironmentOverrides().usingServer(address).withCapabilities(capabilities).build();
  await browser.manage().setTimeouts({ implicit: PATIENCE_MS });
  await browser.manage().window().setRect({ width: 1440, height: 1000 });
  return userOf(browser);
}

function unlessPassing(error) {
  if (!["ElementClickInterceptedError", "ElementNotInteractableError", "StaleElementReferenceError"].includes(error.name)) throw error;
}

/** What a user does, as in user.mjs. */
function userOf(browser) {
  const find = (selector) => browser.findElement(By.css(selector));
  const texts = (selector) => browser.executeScript((css) => [...document.querySelectorAll(css)].map((it) => it.innerText), selector);

  /** Waits until some element shows the pattern, and returns all that it shows. */
  async function sees(selector, pattern) {
    const shown = async () => (await texts(selector)).find((text) => pattern.test(text));
    return browser.wait(shown, PATIENCE_MS, "", 50).catch(async () => {
      assert.fail(`${selector} shows ${JSON.stringify(await texts(selector))}, not ${pattern}`);
    });
  }

  /** Clicks each button or link in turn. */
  async function press(...names) {
    for (const name of names) {
      const control = By.xpath(`(//button|//a)[normalize-space()="${name}" or b="${name}"]`);
      // Unlike Playwright, WebDriver does not wait for a page that is loading a part or being drawn anew.
      await browser.wait(() => browser.findElement(control).click().then(() => true, unlessPassing), PATIENCE_MS, name, 50);
    }
  }

  /** From then on, `errors` gives whatever the page has thrown or logged as an error. */
  async function open(address) {
    await browser.get(address);
    await browser.executeScript(() => {
      window.errors = [];
      console.error = (message) => errors.push(String(message));
      addEventListener("error", (event) => errors.push(event.message));
      addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    });
  }

  return { browser, find, sees, press, open, errors: () => browser.executeScript(() => errors) };
}
