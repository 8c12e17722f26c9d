// What a step costs the main thread, and how many frames the 3D view manages.

import { counters, openFilledReplay, percentile, seekToLength, stepOf } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */
/** @typedef {import("./site.mjs").Row} Row */
/** @typedef {import("./site.mjs").Site} Site */

const ROUNDS = 5;
const ROUND_MS = 3000;
const SETTLE_MS = 400;

/**
 * Lets a paused game run for one round. P resumes and pauses, in the baseline too.
 * @template T
 * @param {Page} page @param {() => Promise<T>} measure
 */
async function whileRunning(page, measure) {
  await page.keyboard.press("p");
  await page.waitForTimeout(SETTLE_MS);
  const result = await measure();
  await page.keyboard.press("p");
  return result;
}

/** @param {Page} page */
async function stepTimer(page) {
  const read = await counters(page);
  return () =>
    whileRunning(page, async () => {
      const [first, before] = [await stepOf(page), await read()];
      await page.waitForTimeout(ROUND_MS);
      const [after, last] = [await read(), await stepOf(page)];
      return (1000 * (after.TaskDuration - before.TaskDuration)) / (last - first);
    });
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function drawing(site) {
  const ours = await openFilledReplay(site, "50x30", 1500);
  const baseline = await site.newTab();
  await baseline.goto(new URL("baseline.html", import.meta.url).href);
  const [timeOurs, timeBaseline] = [await stepTimer(ours), await stepTimer(baseline)];

  /** @type {number[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await seekToLength(ours, 10);
    const short = await timeOurs();
    await seekToLength(ours, 1400);
    rounds.push([short, await timeOurs(), await timeBaseline()]);
  }
  await Promise.all([ours.close(), baseline.close()]);

  const [short, long, usual] = [0, 1, 2].map((column) =>
    percentile(
      rounds.map((round) => round[column]),
      0.5,
    ),
  );
  return [
    { label: "ms a step, length 10", value: short },
    { label: "ms a step, length 1,400", value: long },
    { label: "ms a step, baseline at 1,400", value: usual },
    { label: "length 1,400 against the baseline", value: long / usual, most: 0.4 },
    { label: "length 1,400 against length 10", value: long / short, most: 2 },
  ];
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function frameRate(site) {
  const rows = [];
  for (const { board, cells, length } of [
    { board: "20x20", cells: 400, length: 390 },
    { board: "50x30", cells: 1500, length: 1400 },
  ]) {
    const page = await openFilledReplay(site, board, cells);
    await page.keyboard.press("v");
    const rates = [];
    for (let round = 0; round < ROUNDS; round++) {
      await seekToLength(page, length);
      rates.push(await whileRunning(page, () => page.evaluate(countFrames, ROUND_MS)));
    }
    await page.close();
    rows.push({
      label: `3D frames a second, ${board} at ${length}`,
      value: percentile(rates, 0.5),
      least: 55,
    });
  }
  return rows;
}

/**
 * Runs in the page. It stops early if the board fills up first.
 * @param {number} ms
 */
async function countFrames(ms) {
  const started = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, started];
  while (now - started < ms && document.querySelector("[data-view='3d'][data-phase=running]")) {
    now = await new Promise(requestAnimationFrame);
    frames++;
  }
  return (1000 * frames) / (now - started);
}
