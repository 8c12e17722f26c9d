// How long a first visit and a later one take on a slow link.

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
  [...document.querySelectorAll("button")].find((it) => it.textContent === "Start")?.click();
  return false;
}

/** @param {import("./site.mjs").Page} page @param {string} url */
async function secondsUntilStart(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  const usable = await page.waitForFunction(pressStart);
  return Number(await usable.jsonValue()) / 1000;
}

/** @param {import("./site.mjs").Site} site @returns {Promise<import("./site.mjs").Row[]>} */
export async function loading(site) {
  /** @type {number[][]} */
  const visits = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await site.newTab();
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_LINK);
    const first = await secondsUntilStart(page, site.url);
    const bytes = await page.evaluate(() => {
      const entries = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries());
      const files = new Map(entries.map((entry) => [entry.name, entry.encodedBodySize ?? 0]));
      return [...files.values()].reduce((sum, size) => sum + size);
    });
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.goto("about:blank");
    visits.push([bytes / 1000, first, await secondsUntilStart(page, site.url)]);
    await page.close();
  }
  const [kilobytes, first, later] = medians(visits);
  return [
    { label: "KB fetched until Start works", value: kilobytes, most: 600, worst: 690 },
    { label: "seconds until Start works at 1.6 Mbit/s, 150 ms", value: first },
    { label: "the same on a later visit", value: later, most: 0.5 },
  ];
}
