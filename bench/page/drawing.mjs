// What a step costs the main thread.

import { counters, medians, openFilledReplay, seekToLength, stepOf } from "./site.mjs";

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

/** @param {Site} site @param {number} length */
async function baselineTimer(site, length) {
  const page = await site.newTab();
  await page.goto(new URL(`baseline.html#${length}`, import.meta.url).href);
  return { page, time: await stepTimer(page) };
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function drawing(site) {
  const ours = await openFilledReplay(site, "50x30", 1500);
  const timeOurs = await stepTimer(ours);
  const baselines = [await baselineTimer(site, 50), await baselineTimer(site, 1400)];

  /** @type {number[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await seekToLength(ours, 50);
    const short = await timeOurs();
    await seekToLength(ours, 1400);
    rounds.push([short, await timeOurs(), await baselines[0].time(), await baselines[1].time()]);
  }
  await Promise.all([ours, ...baselines.map(({ page }) => page)].map((page) => page.close()));

  const [short, long, usualShort, usualLong] = medians(rounds);
  return [
    { label: "ms a step, length 50", value: short },
    { label: "ms a step, length 1,400", value: long },
    { label: "ms a step, baseline at 50", value: usualShort },
    { label: "ms a step, baseline at 1,400", value: usualLong },
    {
      label: "length 1,400 against the baseline at 1,400",
      value: long / usualLong,
      most: 0.55,
      worst: 1,
    },
    { label: "length 50 against our own at 1,400", value: short / long },
    { label: "length 50 against the baseline at 50", value: short / usualShort },
  ];
}
