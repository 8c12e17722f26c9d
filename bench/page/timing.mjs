// How soon a key shows, how true the clock runs, and how long the autopilot thinks.

import { openFilledReplay, percentile, press, reach, seekToLength } from "./site.mjs";

/** @typedef {import("./site.mjs").Row} Row */
/** @typedef {import("./site.mjs").Site} Site */

const PRESSES = 60;
const HELL_AT_LEVEL_10_MS = 32;

/** @param {Site} site @returns {Promise<Row[]>} */
export async function keyDelay(site) {
  // On Easy the next step is far off, so only the turn itself can change the head.
  const page = await site.open("?difficulty=easy&twists=wrap&board=50x30&seed=1");
  await press(page, "Start");
  await page.keyboard.press("ArrowRight");
  const delays = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const delays = [];
    const look = () =>
      getComputedStyle(/** @type {Element} */ (document.querySelector(".above .pupil"))).translate;
    const countFrames = async () => {
      const before = look();
      let frames = 0;
      do await new Promise(requestAnimationFrame);
      while (++frames < 10 && look() === before);
      delays.push(frames);
    };
    addEventListener("keydown", countFrames, { capture: true });
    return delays;
  });
  for (let turn = 0; turn < PRESSES; turn++) {
    await page.waitForSelector(`[data-step="${turn + 2}"]`);
    await page.keyboard.press(turn % 2 ? "ArrowRight" : "ArrowDown");
  }
  const value = percentile(await delays.jsonValue(), 0.95);
  await page.close();
  return [{ label: "frames from a key to the eyes, p95", value, most: 1 }];
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function clockDrift(site) {
  const page = await openFilledReplay(site, "20x20", 400);
  await seekToLength(page, 100);
  await page.keyboard.press("p");
  const meanMs = await page.evaluate(async (steps) => {
    const board = /** @type {HTMLElement} */ (document.querySelector("[data-board]"));
    /** @type {number[]} */
    const times = [];
    await new Promise((done) => {
      const note = () => times.push(performance.now()) > steps && done(undefined);
      new MutationObserver(note).observe(board, { attributeFilter: ["data-step"] });
    });
    return (times[steps] - times[0]) / steps;
  }, 300);
  await page.close();
  return [
    {
      label: "mean step time off the table's, %",
      value: Math.abs(meanMs / HELL_AT_LEVEL_10_MS - 1) * 100,
      most: 2,
    },
  ];
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function planning(site) {
  const page = await site.open("?autopilot=on&difficulty=hell&board=50x30&seed=1");
  await reach(page, "menu");
  // Calls each tick by hand for a whole game. A tick also steps and fills the signals, so its time
  // is an upper bound on the planning in it.
  const ticks = await page.evaluate(() => {
    /** @type {Map<number, () => void>} */
    const due = new Map();
    let lastId = 0;
    Object.assign(window, {
      setTimeout: (/** @type {() => void} */ tick) => due.set(++lastId, tick) && lastId,
      clearTimeout: (/** @type {number} */ id) => due.delete(id),
    });
    dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    const times = [];
    for (const [id, tick] of due) {
      due.delete(id);
      const started = performance.now();
      tick();
      times.push(performance.now() - started);
    }
    return times;
  });
  await reach(page, "won");
  await page.close();
  return [
    {
      label: `autopilot ms a step on 50x30, p99 of ${ticks.length}`,
      value: percentile(ticks, 0.99),
      most: 2,
    },
  ];
}
