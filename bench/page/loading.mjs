// How long a first visit takes on a slow link.

import { percentile } from "./site.mjs";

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

/** @param {import("./site.mjs").Site} site @returns {Promise<import("./site.mjs").Row[]>} */
export async function loading(site) {
  const [seconds, kilobytes] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await site.newTab();
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_LINK);
    await page.goto(site.url, { waitUntil: "commit" });
    const usable = await page.waitForFunction(pressStart);
    seconds.push(Number(await usable.jsonValue()) / 1000);
    const bytes = await page.evaluate(() => {
      const entries = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries());
      const files = new Map(entries.map((entry) => [entry.name, entry.encodedBodySize ?? 0]));
      return [...files.values()].reduce((sum, size) => sum + size);
    });
    kilobytes.push(bytes / 1000);
    await page.close();
  }
  return [
    { label: "KB fetched until Start works", value: Math.max(...kilobytes), most: 400 },
    {
      label: "seconds until Start works at 1.6 Mbit/s, 150 ms",
      value: percentile(seconds, 0.5),
      most: 2.5,
    },
  ];
}
