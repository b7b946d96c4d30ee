// This release's files: fetching them, keeping them for offline use, and noticing that the site has
// moved on. scripts/pack.mjs fills in the two lists, and puts this in the release's own folder.

/** What every address needs. @type {string[]} */
const SHELL = [];
/** The files of each lazy module. @type {Record<string, string[]>} */
export const MODULES = {};

const FOLDER = new URL("./", import.meta.url).href;
const SITE = new URL("../", import.meta.url).href;
/** static/offline.js answers from it. */
const CACHE = `hitsplat ${SITE}`;
/** An empty entry under this address says what to keep, and so speaks for later releases too. */
const WANTED = `${SITE}wanted/`;

/** @param {string} file */
export const addressOf = (file) => FOLDER + file;

/** @param {string} file */
export async function download(file) {
  const address = addressOf(file);
  // The folder is named for its contents, so any copy will do, unless what was cached is an error.
  let response = await fetch(address, { cache: "force-cache" });
  if (!response.ok) response = await fetch(address, { cache: "reload" });
  if (!response.ok) throw new TypeError(`${address}: ${response.status}`);
  return response;
}

/** @type {Map<string, Promise<unknown>>} */
const started = new Map();

/** Does a job once, unless it fails. @param {string} name @param {() => Promise<unknown>} job */
export function once(name, job) {
  const outcome =
    started.get(name) ??
    job().catch((error) => {
      started.delete(name);
      throw error;
    });
  started.set(name, outcome);
  return outcome;
}

/** A browser never tries a failed `import` again, so the script is fetched apart. @param {string} name */
export function importScript(name) {
  return once(name, async () => {
    const script = await (await download(`${name}.js`)).blob();
    keep(name).catch(console.warn);
    return import(URL.createObjectURL(script));
  });
}

/** The text of a data file, which is named as a module is. @param {string} file */
export async function readText(file) {
  const name = file.replace(/\..*/, "");
  // Only a release has the list, and packs the file.
  const [packed] = MODULES[name] ?? [];
  const response = packed ? (await import(addressOf("__wasm_split.js"))).unpack(packed) : download(file);
  const text = await (await response).text();
  keep(name).catch(console.warn);
  return text;
}

/** @param {Cache} cache @param {string[]} files */
function keepFiles(cache, files) {
  const keepOne = async (/** @type {string} */ file) => {
    const address = addressOf(file);
    if (!(await cache.match(address))) await cache.put(address, await download(file));
  };
  return Promise.all([...new Set(files)].map(keepOne));
}

/** @param {string} prefix */
const filesOf = (prefix) => Object.entries(MODULES).flatMap(([name, files]) => (name.startsWith(prefix) ? files : []));

/** Keeps the modules whose names start so. @param {string} prefix */
export async function keep(prefix) {
  const cache = await caches.open(CACHE);
  await cache.put(WANTED + prefix, new Response());
  await keepFiles(cache, filesOf(prefix));
}

/** The folder of the release that a copy of the page starts. @param {Response} page */
async function folderOf(page) {
  const [name] = (await page.clone().text()).match(/app-\w+\/(?=hitsplat)/) ?? [];
  return name && SITE + name;
}

/** The release that was kept before goes only once this one is whole, with all that was wanted of that. */
export async function keepSite() {
  const cache = await caches.open(CACHE);
  await navigator.serviceWorker.register(`${SITE}offline.js`);
  const kept = (await cache.keys()).map((request) => request.url);
  const wanted = kept.filter((address) => address.startsWith(WANTED));
  await keepFiles(cache, [...SHELL, ...wanted.flatMap((address) => filesOf(address.slice(WANTED.length)))]);
  const page = await fetch(SITE, { cache: "force-cache" });
  if ((await folderOf(page)) !== FOLDER) return;
  await cache.put(SITE, page);
  const isOutdated = (/** @type {string} */ address) =>
    address !== SITE && !address.startsWith(FOLDER) && !address.startsWith(WANTED);
  await Promise.all(kept.filter(isOutdated).map((address) => cache.delete(address)));
  await navigator.serviceWorker.ready;
}

/** The manual has a service worker of its own, which keeps it all as it is installed. */
export async function keepManual() {
  const { installing } = await navigator.serviceWorker.register(`${SITE}manual/offline.js`);
  if (!installing) return;
  await new Promise((changed) => installing.addEventListener("statechange", changed));
  if (installing.state === "redundant") throw new TypeError("The manual could not be downloaded.");
}

/** Answers whether the site now has another release, and announces it if so. */
export async function checkForRelease() {
  const folder = await folderOf(await fetch(SITE, { cache: "no-store" }));
  const isFound = folder !== undefined && folder !== FOLDER;
  if (isFound) dispatchEvent(new Event("newrelease"));
  return isFound;
}
