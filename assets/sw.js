// Offline play. The network always comes first, so a new release shows on the next visit and no
// running game is ever disturbed. The cache holds one whole release, for when the network fails.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
// Two copies of the game on one host keep their own caches.
const CACHE = `snake ${PAGE}`;

/**
 * Caches a page and the files it names. The page goes in last, so it never names a missing file.
 * @param {Response} page
 */
async function keep(page) {
  const html = await page.clone().text();
  // A host's error or sign-in page must not replace the game.
  if (!page.ok || !html.includes("data-wasm")) return;
  const names = html.matchAll(/(?:href|src)="?([\w./-]+\.(?:js|wasm|svg|webmanifest))/g);
  const files = new Set([...names].map(([, name]) => new URL(name ?? "", PAGE).href));
  const cache = await caches.open(CACHE);
  await cache.addAll([...files]);
  await cache.put(PAGE, new Response(html, { headers: page.headers }));
  for (const old of await cache.keys()) {
    if (old.url !== PAGE && !files.has(old.url)) await cache.delete(old);
  }
}

/** @param {FetchEvent} event */
async function answer(event) {
  const isPage = event.request.mode === "navigate";
  try {
    const response = await fetch(event.request, isPage ? { cache: "no-cache" } : {});
    if (isPage) event.waitUntil(keep(response.clone()).catch(() => {}));
    return response;
  } catch {
    const cached = await caches.match(isPage ? PAGE : event.request, {
      cacheName: CACHE,
      ignoreVary: true,
    });
    return cached ?? Response.error();
  }
}

worker.addEventListener("install", (event) => {
  event.waitUntil(
    fetch(PAGE)
      .then(keep)
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event));
});
