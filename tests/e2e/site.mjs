// Serves the built site from a sub-path and opens it in Chromium. Any console error fails the test.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @param {string} folder */
export async function serve(folder, network = { isUp: true }) {
  const server = createServer(async (request, response) => {
    if (!network.isUp) return request.socket.destroy();
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace("/some/path/", "");
    network.requests?.push(path || "index.html");
    // As many hosts do.
    if (path === "index.html") return response.writeHead(308, { location: "./" }).end();
    const file = join(folder, path || "index.html");
    try {
      const body = await readFile(file);
      response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/some/path/`;
}

export const address = await serve(join(root, "dist"));

/** Joins the browser that all.mjs shares, if there is one. Closing that closes only the caller's own pages. */
export function launch() {
  const shared = process.env.SHARED_BROWSER;
  return shared ? chromium.connect(shared) : chromium.launch({ executablePath: process.env.CHROMIUM });
}

/** Chromium's headless shell keeps a pointer at the screen's corner, so the window is moved from under it. */
export async function newPage(context) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const { windowId } = await session.send("Browser.getWindowForTarget");
  await session.send("Browser.setWindowBounds", { windowId, bounds: { left: 100, top: 100 } });
  await session.detach();
  return page;
}

/** A browser has one clipboard for all its profiles, so a page must read back what it wrote itself. */
function isolateClipboard() {
  const { clipboard } = navigator;
  if (!clipboard) return;
  const write = clipboard.writeText.bind(clipboard);
  clipboard.writeText = async (text) => {
    await write(text);
    clipboard.readText = async () => text;
  };
}

/**
 * A page in a fresh profile, which is closed with the test. `before` runs ahead of the app. It sees
 * one core unless it is told of more, as most tests only wait while its workers play.
 */
export async function visit(test, fragment = "", { before, cores = 1, site = address, ...options } = {}) {
  const browser = await launch();
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().message));
  context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 30_000));
  test.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  await context.addInitScript(isolateClipboard);
  await context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  if (before) await context.addInitScript(before);
  const page = await newPage(context);
  await page.goto(fragment.startsWith("http") ? fragment : site + fragment);
  return page;
}
