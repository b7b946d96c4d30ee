// The manual's page on the language, with its examples coloured as the editor would.

import html from "../../../docs/rules.md";
import { type Highlight, tokenClass } from "./language";

export function showReference(parent: HTMLElement, highlight: Highlight): void {
  parent.innerHTML = html;
  // The panel has a title of its own.
  parent.querySelector("h1")?.remove();
  for (const example of parent.querySelectorAll("code.language-rules")) colour(example, highlight);
  parent.prepend(contents([...parent.querySelectorAll("h2")]));
}

function colour(example: Element, highlight: Highlight): void {
  const text = example.textContent;
  let end = 0;
  example.replaceChildren();
  for (const { from, to, kind } of highlight(text)) {
    example.append(text.slice(end, from), element("span", tokenClass(kind), text.slice(from, to)));
    end = to;
  }
  example.append(text.slice(end));
}

function contents(headings: HTMLElement[]): HTMLElement {
  const list = element("div", "contents", "");
  for (const heading of headings) {
    const button = list.appendChild(element("button", "link", heading.textContent));
    button.onclick = () => heading.scrollIntoView();
  }
  return list;
}

const element = (tag: string, className: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement(tag), { className, textContent });
