// Answers from a cached copy of one build. It never calls skipWaiting, so a newer build waits for every tab to close.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

/** Caches are shared by all of a host's sites, which may include other copies of this one. */
const PREFIX = `credence ${scope} `;
const CACHE = PREFIX + BUILD;

worker.addEventListener("install", (event) => event.waitUntil(storeBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).replace(scope, "") || "index.html";
  if (FILES.some(([file]) => file === name)) event.respondWith(answer(name, event.request));
});

/** Stores all or nothing: the hashes refuse a half-uploaded site, and the browser tries again on the next visit. */
async function storeBuild() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" })));
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @type {(name: string, request: Request) => Promise<Response>} */
async function answer(name, request) {
  const stored = await caches.match(name, { cacheName: CACHE, ignoreVary: true });
  // A copy, since some hosts redirect index.html, and a page cannot load from a redirected response.
  return stored ? new Response(stored.body, stored) : fetch(request);
}
