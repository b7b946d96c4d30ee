// Builds the manual from docs/ into the folder that is named.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";
import { framed } from "./frame.mjs";
import { ROOT, SOURCES, readChapters, readPage } from "./pages.mjs";

const folder = process.argv[2];
const pages = SOURCES.map(readPage);
const chapters = readChapters();

/** @param {import("esbuild").BuildOptions} options */
const bundle = (options) =>
  buildSync({ absWorkingDir: ROOT, outdir: folder, bundle: true, minify: true, logLevel: "warning", ...options });

mkdirSync(folder, { recursive: true });
for (const page of pages) writeFileSync(join(folder, page.file), framed(page, chapters));
for (const picture of ["static/icon.svg", ...pages.flatMap((page) => page.pictures)]) {
  copyFileSync(ROOT + picture, join(folder, basename(picture)));
}

/** @type {import("./src/search.ts").Entry[]} */
const entries = pages
  .filter(({ file }) => file !== "index.html")
  .flatMap(({ file, title: page, sections }) =>
    sections.map(({ id, level, title, text }) => ({ id: level === 1 ? file : `${file}#${id}`, page, title, text })),
  );
writeFileSync(join(folder, "search.json"), JSON.stringify(entries));

const licence = readFileSync(`${ROOT}web/node_modules/minisearch/LICENSE.txt`, "utf8");
bundle({
  entryPoints: ["web/manual/src/main.ts", "web/manual/src/style.css"],
  format: "esm",
  banner: { js: `/*! Includes MiniSearch.\n\n${licence}*/` },
});

const files = readdirSync(folder);
const digest = files.reduce((hash, file) => hash.update(readFileSync(join(folder, file))), createHash("sha256"));
bundle({
  entryPoints: { offline: "static/offline-manual.js" },
  define: { MANUAL: JSON.stringify({ files, version: digest.digest("hex") }) },
});
