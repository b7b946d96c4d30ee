// The HTML around each of the manual's pages.

import { escaped } from "./pages.mjs";

/** @import { Chapter, Page } from "./pages.mjs" */

const DESCRIPTION_LENGTH = 200;

/** @param {string} href @param {string} words */
const link = (href, words, attributes = "") => `<a href="${href}"${attributes}>${escaped(words)}</a>`;

/** The present page is listed with its headings. @param {Page} page @param {Chapter[]} chapters */
function contents(page, chapters) {
  const headings = page.sections.filter(({ level }) => level === 2).map(({ id, title }) => `<li>${link(`#${id}`, title)}</li>`);
  const entry = (/** @type {Chapter["pages"][number]} */ { file, title }) =>
    file === page.file
      ? `<li>${link(file, title, ' aria-current="page"')}<ul>${headings.join("")}</ul></li>`
      : `<li>${link(file, title)}</li>`;
  return chapters.map(({ title, pages }) => `<p>${escaped(title)}</p><ul>${pages.map(entry).join("")}</ul>`).join("\n");
}

/** @param {Page} page @param {Chapter[]} chapters */
function neighbours(page, chapters) {
  const all = chapters.flatMap(({ pages }) => pages);
  const place = all.findIndex(({ file }) => file === page.file);
  const [before, after] = [all[place - 1], all[place + 1]];
  return [before && link(before.file, `← ${before.title}`, ' rel="prev"'), after && link(after.file, `${after.title} →`, ' rel="next"')].join("");
}

/** @param {Page} page @param {Chapter[]} chapters */
export const framed = (page, chapters) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${escaped(page.title)} · Hitsplat</title>
<meta name="description" content="${escaped(page.sections[0].text.slice(0, DESCRIPTION_LENGTH))}" />
<link rel="icon" href="icon.svg" />
<link rel="stylesheet" href="style.css" />
<script type="module" src="main.js"></script>
</head>
<body>
<header>
  <a class="skip" href="#page">Skip to the page</a>
  <a class="logo" href="index.html"><img src="icon.svg" alt="" /><b>Hitsplat</b> manual</a>
  <button popovertarget="contents">Contents</button>
  <form role="search">
    <input type="search" aria-label="Search the manual" placeholder="Search the manual" aria-keyshortcuts="/" autocomplete="off" />
    <div class="found"><p role="status"></p><ul></ul></div>
  </form>
  <a class="app" href="../">Open Hitsplat</a>
</header>
<nav id="contents" aria-label="Contents" popover>
${contents(page, chapters)}
${process.env.SOURCE_URL ? `<ul><li>${link(escaped(process.env.SOURCE_URL), "Source code")}</li></ul>` : ""}
</nav>
<main id="page">
${page.html}
<nav class="neighbours" aria-label="Previous and next page">${neighbours(page, chapters)}</nav>
</main>
</body>
</html>
`;
