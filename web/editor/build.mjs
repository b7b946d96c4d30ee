// Bundles the rules editor, with the manual's page on the language, into the file that is named.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { Marked } from "marked";

/** A link to another page of the manual opens beside the app. */
const markdown = new Marked({
  renderer: {
    link({ href, tokens }) {
      const address = href.replace(/^([\w-]+)\.md/, "manual/$1.html");
      return `<a href="${address}" target="_blank">${this.parser.parseInline(tokens)}</a>`;
    },
  },
});

/** @type {import("esbuild").Plugin} */
const markdownAsHtml = {
  name: "markdown",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.md$/ }, async ({ path }) => ({
      contents: await markdown.parse(await readFile(path, "utf8")),
      loader: "text",
    })),
};

const licence = await readFile(new URL("../node_modules/@codemirror/view/LICENSE", import.meta.url), "utf8");

await build({
  entryPoints: [fileURLToPath(new URL("src/main.ts", import.meta.url))],
  outfile: process.argv[2],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  banner: { js: `/*! Includes CodeMirror.\n\n${licence}*/` },
  plugins: [markdownAsHtml],
  logLevel: "warning",
});
