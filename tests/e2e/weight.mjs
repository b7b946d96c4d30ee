// How much of the built site a visitor downloads.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { address, newPage, root, serve } from "./site.mjs";

export const site = join(root, "dist");

export const allFiles = readdirSync(site, { recursive: true }).filter((file) => statSync(join(site, file)).isFile());

/** In bytes, each file gzipped alone at the usual level. */
export const weight = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);

/** The ids of the games in the header. */
export async function listGames(browser) {
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator(".games a").first().waitFor();
  const ids = await page.locator(".games a").evaluateAll((links) => links.map((link) => link.hash.split(/[#/]/)[1]));
  await page.close();
  return ids;
}

/** Waits until this release's page is kept for offline use, which is the last thing to be kept. */
export const isKept = (page) =>
  page.evaluate(async () => {
    const { scope } = await navigator.serviceWorker.ready;
    const folder = document.querySelector("link[rel=preload]").getAttribute("href");
    const isThere = async () => (await (await caches.match(scope))?.text())?.includes(folder);
    while (!navigator.serviceWorker.controller || !(await isThere())) await new Promise((later) => setTimeout(later, 50));
  });

/** What the server is asked for on a first visit, by the page and all its workers, until the view is complete. */
export async function filesFetchedBy(browser, game, view) {
  const network = { isUp: true, requests: [] };
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const page = await newPage(context);
  await page.goto(`${await serve(site, network)}#${game}/${view}`);
  await page.locator(`body:not([aria-busy]) main.${view} > :not(h1)`).first().waitFor();
  if (view === "fight") await page.locator(".odds [aria-busy=false]").waitFor();
  await isKept(page);
  await context.close();
  return [...new Set(network.requests)];
}
