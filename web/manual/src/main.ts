// What the manual's pages do beyond being read: searching, and keeping themselves for offline use.

import { type Found, search } from "./search";

const form = document.querySelector("form")!;
const field = form.querySelector("input")!;
const status = form.querySelector("p")!;
const list = form.querySelector("ul")!;
const contents = document.getElementById("contents")!;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function item({ address, place, excerpt }: Found): HTMLElement {
  const words = excerpt.map((part, index) => (index % 2 ? element("mark", part) : part));
  const link = element("a", element("b", place), element("small", ...words));
  link.setAttribute("href", address);
  return element("li", link);
}

async function showFound(): Promise<void> {
  const query = field.value.trim();
  const found = await search(query).catch(() => undefined);
  if (query !== field.value.trim()) return;
  list.replaceChildren(...(found ?? []).map(item));
  if (!found) status.textContent = "The search could not be downloaded. Check the connection, and type again.";
  else status.textContent = query && found.length === 0 ? `Nothing was found for “${query}”.` : "";
}

function clear(): void {
  field.value = "";
  status.textContent = "";
  list.replaceChildren();
}

field.addEventListener("input", showFound);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await showFound();
  list.querySelector("a")?.click();
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    clear();
    field.focus();
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    const stops = [...form.querySelectorAll<HTMLElement>("input, a")];
    stops[stops.indexOf(event.target as HTMLElement) + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  }
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === field) return;
  event.preventDefault();
  field.focus();
});
addEventListener("click", ({ target }) => {
  if (target !== field) clear();
  // A link to one of this page's headings would leave the contents lying over it.
  if (target instanceof HTMLAnchorElement) contents.togglePopover(false);
});

// A page that is not served securely has no service workers.
navigator.serviceWorker?.register("offline.js").catch(console.warn);
