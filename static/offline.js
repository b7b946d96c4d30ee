// A service worker, which answers from what static/release.js has kept. A release's folder is named
// for its contents, so two releases cannot mix. For the page the network goes first, so that a new
// release is taken up at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The page is kept under the site's own address, as many hosts redirect `index.html` to that. */
const SITE = worker.registration.scope;

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: `hitsplat ${SITE}`, ignoreVary: true });

/** Once the manual is kept, its own service worker answers in place of this one. */
const NO_MANUAL = "The manual could not be downloaded. Open it once with a connection, and all of it works offline.";

/** @param {Request} request */
async function answer(request) {
  if (request.url.startsWith(`${SITE}app-`)) return (await kept(request.url)) ?? fetch(request);
  if (request.url.startsWith(`${SITE}manual/`)) return fetch(request).catch(() => new Response(NO_MANUAL, { status: 503 }));
  const fresh = await fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  if (fresh.ok || fresh.type === "opaqueredirect") return fresh;
  return (await kept(request.mode === "navigate" ? SITE : request.url)) ?? fresh;
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
