// How the wasm comes by RuneScape's catalogue of today.

import { readFromDisk } from "./disk.js";

const CATALOGUE = new URL("./osrs_today.json", import.meta.url);

export const readCatalogue = () => readFromDisk(CATALOGUE)?.toString();

export const fetchCatalogue = async () => readCatalogue() ?? download();

async function download() {
  const response = await fetch(CATALOGUE);
  if (!response.ok) throw new Error(`${CATALOGUE} could not be fetched: the status is ${response.status}.`);
  return response.text();
}
