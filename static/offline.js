// A service worker. The network goes first, so a new release is picked up at once, and the app's
// folder has its hash in its name, so two releases cannot mix. Each release is also kept whole, for
// when there is no network. scripts/offline.sh fills in the first two lines.

const RELEASE = "";
const FILES = [""];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The page is kept under the site's own address, as many hosts redirect `index.html` to that. */
const PAGE = "./";
const PREFIX = `hitsplat ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/** @param {string} address */
const neverChanges = (address) => /(^|\/)app-\w+\/[^/]+\.(js|wasm)$/.test(address);

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(
    [PAGE, ...FILES].map((file) => new Request(file, { cache: neverChanges(file) ? "force-cache" : "no-cache" })),
  );
  await worker.skipWaiting();
}

/** The release before this one stays, as a tab that is still open may ask for its files. */
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const kept = neverChanges(request.url) && (await caches.match(request));
  if (kept) return kept;
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  if (fresh.ok || fresh.type === "opaqueredirect") return fresh;
  const wanted = request.mode === "navigate" ? PAGE : request;
  return (await caches.match(wanted, { cacheName: CACHE })) ?? (await caches.match(wanted)) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
