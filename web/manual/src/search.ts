// Finds the sections of the manual that answer a query.

import MiniSearch, { type SearchOptions } from "minisearch";

/** A section, under its address. */
export type Entry = { id: string; page: string; title: string; text: string };

/** Every second part of the excerpt is a word that matched. */
export type Found = { address: string; place: string; excerpt: string[] };

const MOST_FOUND = 8;
/** In characters, either side of the first word that matched. */
const [BEFORE, AFTER] = [50, 130];

/** Every word as it is typed, or else misspelt, or else any of them. */
const ATTEMPTS: SearchOptions[] = [{ combineWith: "AND" }, { combineWith: "AND", fuzzy: 0.2 }, { combineWith: "OR" }];

let index: Promise<MiniSearch<Entry>> | undefined;

async function readIndex(): Promise<MiniSearch<Entry>> {
  const read = new MiniSearch<Entry>({
    fields: ["title", "page", "text"],
    storeFields: ["title", "page", "text"],
    searchOptions: { boost: { title: 3 }, prefix: true },
  });
  read.addAll(await (await fetch("search.json")).json());
  return read;
}

function excerpt(text: string, terms: string[]): string[] {
  const alternatives = terms.map((term) => term.replace(/[$^+|]/g, "\\$&")).join("|");
  const matches = new RegExp(`\\b(${alternatives})\\b`, "i");
  const first = Math.max(text.search(matches), 0);
  const from = text.lastIndexOf(" ", Math.max(first - BEFORE, 0)) + 1;
  const to = first + AFTER;
  return `${from > 0 ? "… " : ""}${text.slice(from, to)}${to < text.length ? "…" : ""}`.split(matches);
}

export async function search(query: string): Promise<Found[]> {
  index ??= readIndex().catch((error) => {
    index = undefined;
    throw error;
  });
  const sections = await index;
  const results = ATTEMPTS.map((options) => sections.search(query, options)).find((found) => found.length > 0) ?? [];
  return results.slice(0, MOST_FOUND).map(({ id, page, title, text, terms }) => ({
    address: id,
    place: page === title ? page : `${page} › ${title}`,
    excerpt: excerpt(text, terms),
  }));
}
