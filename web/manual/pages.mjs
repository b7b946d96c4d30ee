// Reads the manual's Markdown, and gives each page as HTML and as sections of plain text.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import highlighter from "highlight.js/lib/common";
import { Marked, Renderer } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";

/** @import { Token, Tokens } from "marked" */
/** @typedef {{ id: string, level: number, title: string, text: string }} Section */
/** @typedef {{ file: string, title: string, html: string, sections: Section[], pictures: string[] }} Page */
/** @typedef {{ title: string, pages: { file: string, title: string }[] }} Chapter */

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const CONTENTS = "docs/README.md";

/** From the repository's root. */
export const SOURCES = readdirSync(`${ROOT}docs`)
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`)
  .concat("CHANGELOG.md");

/** @param {string} source */
const fileOf = (source) => (source === CONTENTS ? "index.html" : `${posix.basename(source, ".md").toLowerCase()}.html`);

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** What a link in a source names, from the repository's root. @param {string} source @param {string} href */
function target(source, href) {
  const [path, heading] = href.split("#");
  return { path: path ? posix.join(posix.dirname(source), path) : source, fragment: heading ? `#${heading}` : "" };
}

/**
 * Where a link leads in the site. The code is not part of the site, so a link to it needs the repository's address.
 * One that names no file is left as it is, for the tests to find.
 * @param {string} source @param {string} href
 */
function addressOf(source, href) {
  const { path, fragment } = target(source, href);
  if (SOURCES.includes(path)) return fileOf(path) + fragment;
  if (URL.canParse(href) || !existsSync(ROOT + path)) return href;
  return process.env.SOURCE_URL && `${process.env.SOURCE_URL}/${path}${fragment}`;
}

/** @param {Token} token @returns {string} */
function plainText(token) {
  if (token.type === "table") {
    /** @type {Tokens.TableCell[][]} */
    const rows = [token.header, ...token.rows];
    return rows.map((cells) => `${cells.map((cell) => cell.tokens.map(plainText).join("")).join(" · ")} `).join("· ");
  }
  if (token.type === "list") return token.items.map(plainText).join(" ");
  if ("tokens" in token && token.tokens) return token.tokens.map(plainText).join("");
  return "text" in token ? token.text : " ";
}

/** A section for each heading of the page that was last rendered. @param {Token[]} tokens @returns {Section[]} */
function sectionsOf(tokens) {
  const starts = tokens.flatMap((token, index) => (token.type === "heading" ? index : []));
  return getHeadingList().map(({ id, level }, index) => {
    const [title, ...body] = tokens.slice(starts[index], starts[index + 1]).map(plainText);
    return { id, level, title, text: body.join(" ").replace(/\s+/g, " ").trim() };
  });
}

/** @param {string} source @returns {Page} */
export function readPage(source) {
  /** @type {string[]} */
  const pictures = [];
  const markdown = new Marked(gfmHeadingId(), {
    renderer: {
      link({ href, tokens }) {
        const address = addressOf(source, href);
        const words = this.parser.parseInline(tokens);
        if (address) return `<a href="${escaped(address)}">${words}</a>`;
        return `<span title="In the source: ${escaped(target(source, href).path)}">${words}</span>`;
      },
      image({ href, text }) {
        const { path } = target(source, href);
        pictures.push(path);
        return `<img src="${escaped(posix.basename(path))}" alt="${escaped(text)}" />`;
      },
      // What may scroll sideways must take the focus, or the keyboard could not scroll it.
      code({ text, lang = "" }) {
        const [language] = lang.split(/[ ,]/);
        const html = highlighter.getLanguage(language) ? highlighter.highlight(text, { language }).value : escaped(text);
        return `<pre tabindex="0"><code>${html}</code></pre>\n`;
      },
      table(token) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>\n`;
      },
    },
  });
  const text = readFileSync(ROOT + source, "utf8");
  const html = markdown.parse(text, { async: false });
  const sections = sectionsOf(markdown.lexer(text));
  return { file: fileOf(source), title: sections[0].title, html, sections, pictures };
}

/** The contents page has a heading for each chapter, over a list whose items each start with a link. */
export function readChapters() {
  /** @type {Chapter[]} */
  const chapters = [];
  const markdown = new Marked();
  markdown.walkTokens(markdown.lexer(readFileSync(ROOT + CONTENTS, "utf8")), (token) => {
    if (token.type === "heading" && token.depth === 2) chapters.push({ title: token.text, pages: [] });
    if (token.type === "link") chapters.at(-1)?.pages.push({ file: fileOf(target(CONTENTS, token.href).path), title: token.text });
  });
  return chapters;
}
