// The manual's service worker. Installing it keeps the whole manual, for when the network does not answer.

export {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{ files: string[], version: string }} */
// @ts-expect-error: web/manual/build.mjs defines it.
const { files, version } = MANUAL;
const PREFIX = `hitsplat manual ${worker.registration.scope} `;

/** Some hosts redirect `using.html` to `using`, and `index.html` to the folder. @param {string} address */
const keyOf = (address) => new URL(address, worker.registration.scope).pathname.replace(/(\/index)?\.html$|\/$/, "");

async function keepAll() {
  const cache = await caches.open(PREFIX + version);
  const keep = async (/** @type {string} */ file) => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new TypeError(`${file}: ${response.status}`);
    // A copy, as a browser refuses to show a page from a response that was redirected.
    await cache.put(keyOf(file), new Response(response.body, response));
  };
  await Promise.all(files.map(keep));
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + version);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
const kept = async (request) =>
  (await caches.match(keyOf(request.url), { cacheName: PREFIX + version, ignoreVary: true })) ?? Response.error();

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => event.respondWith(fetch(event.request).catch(() => kept(event.request))));
