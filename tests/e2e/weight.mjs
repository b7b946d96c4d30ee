// How much of the built site a visitor downloads.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { address, root } from "./site.mjs";
import { sees } from "./user.mjs";

const site = join(root, "dist");

export const allFiles = readdirSync(site, { recursive: true }).filter((file) => statSync(join(site, file)).isFile());

/** In bytes, each file gzipped alone at the usual level. */
export const weight = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);

/** All that the page and its workers ask for until the first odds are in. */
export async function filesOfFirstScreen(page) {
  const files = new Set();
  page.on("request", (request) => files.add(request.url().slice(address.length) || "index.html"));
  await page.goto(address);
  await sees(page, ".odds", "10,000 fights");
  return [...files];
}
