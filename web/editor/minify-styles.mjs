// Minifies the stylesheets that Trunk has put into a page. It is here because esbuild is.

import { readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

const [page] = process.argv.slice(2);
const minified = readFileSync(page, "utf8").replace(
  /(?<=<style>).*?(?=<\/style>)/gs,
  (css) => transformSync(css, { loader: "css", minify: true }).code,
);
writeFileSync(page, minified);
