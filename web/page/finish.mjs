// Finishes a release's page: minifies what Trunk has put into it, and says where its picture is.

import { readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

const [page] = process.argv.slice(2);
const site = process.env.SITE_URL?.replace(/\/?$/, "/") ?? "";

/** @param {"css" | "js"} loader */
const minify = (loader) => (/** @type {string} */ text) => transformSync(text, { loader, minify: true }).code;

const finished = readFileSync(page, "utf8")
  .replace(/(?<=<style>).*?(?=<\/style>)/gs, minify("css"))
  .replace(/(?<=<script>).*?(?=<\/script>)/gs, minify("js"))
  // Most chat programs fetch a link's picture only from a whole address.
  .replace(/(?<=property="og:image" content=")/, site);
writeFileSync(page, finished);
