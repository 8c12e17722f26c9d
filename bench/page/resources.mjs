// What the page uses while it rests, and whether games leave anything behind.

import { counters, press, reach } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */
/** @typedef {import("./site.mjs").Row} Row */
/** @typedef {import("./site.mjs").Site} Site */

const SETTLE_MS = 1500;
const WATCH_MS = 3000;
/** The trace's names for a timer, a frame of the main thread, and a frame of the compositor. */
const WAKE_UPS = ["TimerFire", "FireAnimationFrame", "BeginMainThreadFrame", "DrawFrame"];

/** @param {Page} page */
async function countWakeUps(page) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await page.waitForTimeout(SETTLE_MS);
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"],
  });
  await page.waitForTimeout(WATCH_MS);
  /** @type {{ traceEvents: { name: string }[] }} */
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  return traceEvents.filter(({ name }) => WAKE_UPS.includes(name)).length;
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function idle(site) {
  const page = await site.open("?twists=wrap");
  await reach(page, "menu");
  const inMenu = await countWakeUps(page);
  await press(page, "Start");
  await page.keyboard.press("ArrowRight");
  const running = await countWakeUps(page);
  await page.keyboard.press("p");
  const paused = await countWakeUps(page);
  await page.close();
  return [
    { label: "timers and frames in 3 s, playing", value: running, least: 1 },
    { label: "timers and frames in 3 s, menu", value: inMenu, most: 0 },
    { label: "timers and frames in 3 s, paused", value: paused, most: 0 },
  ];
}

/**
 * Runs in the page: from the menu into the wall, and back to the menu.
 * @param {number} games
 */
async function playGames(games) {
  /** @param {string} phase */
  const reach = async (phase) => {
    while (!document.querySelector(`[data-phase=${phase}]`))
      await new Promise(requestAnimationFrame);
  };
  /** @param {string} name */
  const press = (name) =>
    [...document.querySelectorAll("button")].find((it) => it.textContent === name)?.click();
  for (let game = 0; game < games; game++) {
    press("Start");
    await reach("ready");
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", code: "ArrowRight" }));
    await reach("over");
    press("Exit");
    await reach("menu");
  }
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function memory(site) {
  const page = await site.open("?difficulty=hell&board=6x6&food=5");
  await reach(page, "menu");
  const [read, session] = [await counters(page), await page.context().newCDPSession(page)];
  /** @param {number} games */
  const after = async (games) => {
    await page.evaluate(playGames, games);
    // The second collection takes what the finalisers of the first let go.
    for (let pass = 0; pass < 2; pass++) {
      await page.waitForTimeout(SETTLE_MS);
      await session.send("HeapProfiler.collectGarbage");
    }
    const wasm = await page.evaluate(async () => {
      const glue = await import(document.querySelector("[data-js]")?.getAttribute("data-js") ?? "");
      return (await glue.default()).memory.buffer.byteLength;
    });
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await read();
    return { memory: JSHeapUsedSize + wasm, "DOM nodes": Nodes, listeners: JSEventListeners };
  };
  const [early, late] = [await after(20), await after(180)];
  await page.close();
  return Object.entries(early).map(([name, before], index) => ({
    label: `${name} after 200 games against 20, % more`,
    value: (Object.values(late)[index] / before - 1) * 100,
    most: 5,
  }));
}
