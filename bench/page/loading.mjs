// How long a first visit and a later one take on a slow link.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { medians } from "./site.mjs";

const SLOW_LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};
const VISITS = 5;

/** Runs in the page on each frame, and returns the time once Start has dealt a game. */
function pressStart() {
  if (document.querySelector("[data-phase=ready]")) return performance.now();
  /** @type {HTMLElement | null} */ (document.querySelector(".menu .primary"))?.click();
  return false;
}

/** @param {import("./site.mjs").Page} page @param {string} url */
async function secondsUntilStart(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  const usable = await page.waitForFunction(pressStart);
  return Number(await usable.jsonValue()) / 1000;
}

/** Runs in the page. */
function bytesFetched() {
  const entries = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries());
  const files = new Map(entries.map((entry) => [entry.name, entry.encodedBodySize ?? 0]));
  return [...files.values()].reduce((sum, size) => sum + size);
}

/** Runs in the page. The names of the files that make it work offline. */
async function offlineFiles() {
  await navigator.serviceWorker.ready;
  const requests = await (await caches.open((await caches.keys())[0])).keys();
  return [...requests.map(({ url }) => new URL(url).pathname.slice(1) || "index.html"), "sw.js"];
}

/** @param {import("./site.mjs").Site} site @returns {Promise<import("./site.mjs").Row[]>} */
export async function loading(site) {
  const sizeOf = (/** @type {string} */ name) => statSync(join(site.folder, `${name}.br`)).size;
  const languages = readdirSync(site.folder).filter((name) => /^language-.*txt$/.test(name));
  const [largest] = languages.sort((a, b) => sizeOf(b) - sizeOf(a));
  const language = largest.slice("language-".length, -".txt".length);
  const url = `${site.url}?lang=${language}`;

  /** @type {number[][]} */
  const visits = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await site.newTab();
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_LINK);
    const first = await secondsUntilStart(page, url);
    const bytes = await page.evaluate(bytesFetched);
    const kept = (await page.evaluate(offlineFiles)).reduce((sum, name) => sum + sizeOf(name), 0);
    await page.goto("about:blank");
    visits.push([bytes / 1000, kept / 1000, first, await secondsUntilStart(page, url)]);
    await page.close();
  }
  const [kilobytes, offline, first, later] = medians(visits);
  return [
    {
      label: `KB until Start works, in the largest language (${language})`,
      value: kilobytes,
      most: 650,
    },
    { label: "KB in all, for offline play", value: offline },
    { label: "seconds until Start works at 1.6 Mbit/s, 150 ms", value: first },
    { label: "the same on a later visit", value: later, most: 0.5 },
  ];
}
