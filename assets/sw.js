// Offline play. A visit starts from the cache and checks for a new release in the background. The
// next visit starts that release, if all of it has arrived intact. An open tab is never reloaded.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
// Two copies of the game on one host keep their own caches.
const CACHE = `snake releases ${PAGE}`;

const DOWNLOAD_TIMEOUT_MS = 120_000;
const TRUNK_TIMEOUT_MS = 3000;

/** @param {Request | string} request */
function fromCache(request) {
  // Storage that has broken must not keep the game from the network.
  return caches.match(request, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

async function cachedHtml() {
  return (await fromCache(PAGE))?.text() ?? "";
}

/**
 * The files that a page needs, each with the checksum that Trunk gave it, if any.
 * @param {string} html
 */
function filesOf(html) {
  /** @type {Map<string, string>} */
  const files = new Map();
  for (const [tag] of html.matchAll(/<(?:link|script) [^>]*>/g)) {
    const name = /(?:href|src)="([^"]+\.(?:css|js|svg|txt|wasm|webmanifest))"/.exec(tag)?.[1];
    const checksum = /integrity="(sha[^"]+)"/.exec(tag)?.[1];
    if (name) files.set(new URL(name, PAGE).href, checksum ?? "");
  }
  return files;
}

/**
 * The addresses of a page's languages, each with its version.
 * @param {string} html
 */
function languagesOf(html) {
  const links = html.matchAll(/<link rel="language" [^>]*href="([^"]+)"/g);
  return [...links].map(([, name]) => new URL(name, PAGE).href);
}

/**
 * The page caches a language when it is first used. A release brings those up to date, and no others.
 * @param {Cache} cache
 * @param {string} html
 */
async function storeLanguages(cache, html) {
  for (const url of languagesOf(html)) {
    const isUsed = await cache.match(url, { ignoreSearch: true, ignoreVary: true });
    if (isUsed && !(await fromCache(url))) await cache.put(url, await downloadFile(url, ""));
  }
}

/** Fails on a host's error or sign-in page, and on a page that is cut short. */
async function downloadPage() {
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
  const response = await fetch(PAGE, { cache: "no-store", signal });
  const html = await response.text();
  if (!response.ok || !/data-wasm=.*<\/html>/s.test(html)) throw new Error("This is not the game");
  return { html, headers: response.headers };
}

/**
 * Fails on a file that is missing or damaged, or that the host has replaced by a page.
 * @param {string} url
 * @param {string} integrity
 */
async function downloadFile(url, integrity) {
  const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS);
  const afresh = () => fetch(url, { integrity, signal, cache: "reload" });
  // A checksum tells whether the copy that the browser already has is good.
  const response = await (integrity ? fetch(url, { integrity, signal }).catch(afresh) : afresh());
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || isPage) throw new Error(`${url} is not there`);
  return response;
}

/**
 * Caches a release. Its page goes in last, so the cached page never names a missing file.
 * @param {Cache} cache
 * @param {{ html: string, headers: Headers }} page
 */
async function store(cache, { html, headers }) {
  const held = filesOf(await cachedHtml());
  const downloads = [...filesOf(html)].map(async ([url, checksum]) => {
    const isHeld = checksum && held.get(url) === checksum && (await fromCache(url));
    return { url, file: isHeld ? null : await downloadFile(url, checksum) };
  });
  for (const { url, file } of await Promise.all(downloads)) {
    if (file) await cache.put(url, file);
  }
  await storeLanguages(cache, html);
  await cache.put(PAGE, new Response(html, { headers }));
}

/**
 * Caches the host's release, and drops all others but the one that a tab has just started.
 * @param {string} startedHtml
 */
async function update(startedHtml) {
  const page = await downloadPage();
  // Otherwise one update could delete the files that another has just stored.
  await navigator.locks.request(CACHE, async () => {
    const cache = await caches.open(CACHE);
    await store(cache, page);
    const named = (/** @type {string} */ html) => [...filesOf(html).keys(), ...languagesOf(html)];
    const needed = [PAGE, ...named(page.html), ...named(startedHtml)];
    for (const { url } of await cache.keys()) {
      if (!needed.includes(url)) await cache.delete(url);
    }
  });
}

/**
 * After a failure the cache is as it was, and the next visit tries again.
 * @param {string} startedHtml
 */
function tryToUpdate(startedHtml) {
  return update(startedHtml).catch(() => {});
}

/** The page asks for this before it reloads into a new release. */
async function answerWhenUpdated() {
  await tryToUpdate(await cachedHtml());
  return new Response();
}

/**
 * Under `trunk serve` the network comes first, so that a developer sees each edit.
 * @param {Request} request
 * @param {Response} cached
 */
async function fromTrunk(request, cached) {
  const signal = AbortSignal.timeout(TRUNK_TIMEOUT_MS);
  const response = await fetch(request, { cache: "no-store", signal }).catch(() => cached);
  return response.status < 400 ? response : cached;
}

/** @param {FetchEvent} event */
async function answerVisit(event) {
  const cached = await fromCache(PAGE);
  const html = (await cached?.clone().text()) ?? "";
  event.waitUntil(tryToUpdate(html));
  if (!cached) return fetch(event.request);
  return html.includes(".well-known/trunk/ws") ? fromTrunk(event.request, cached) : cached;
}

/** @param {Request} request */
async function answerFile(request) {
  return (await fromCache(request)) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(cachedHtml().then(update));
  worker.skipWaiting();
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (event) => {
  const { destination, method, mode, url } = event.request;
  const [address] = url.split(/[?#]/);
  // The host answers for its other pages, and decides whether a frame may show the game.
  const isVisit = destination === "document" && [PAGE, `${PAGE}index.html`].includes(address);
  if (isVisit) event.respondWith(answerVisit(event));
  else if (url === `${PAGE}?update`) event.respondWith(answerWhenUpdated());
  else if (method === "GET" && mode !== "navigate") event.respondWith(answerFile(event.request));
});
