// What a step costs the main thread.

import { counters, medians, openFilledReplay, openReplay, seekToLength, stepOf } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */
/** @typedef {import("./site.mjs").Row} Row */
/** @typedef {import("./site.mjs").Site} Site */

const ROUNDS = 9;
const ROUND_MS = 2000;
const SETTLE_MS = 400;
/** On both boards, about where Start leaves it. @type {[number, number]} */
const MOUSE_AT = [760, 400];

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
  await page.mouse.move(...MOUSE_AT);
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
  const gliding = await openFilledReplay(site, "50x30", 1500);
  const jumping = await openReplay(site, new URL(gliding.url()).hash, { smooth: false });
  const [timeGliding, timeJumping] = [await stepTimer(gliding), await stepTimer(jumping)];
  const baselines = [await baselineTimer(site, 50), await baselineTimer(site, 1400)];
  // Seeking pauses, so that only the page being timed runs.
  await seekToLength(jumping, 50);

  /** @type {number[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await seekToLength(gliding, 1400);
    const [glide, usualLong] = [await timeGliding(), await baselines[1].time()];
    await seekToLength(jumping, 1400);
    const long = await timeJumping();
    await seekToLength(jumping, 50);
    const [short, usualShort] = [await timeJumping(), await baselines[0].time()];
    // Ratios within a round, since the machine's speed drifts from one round to the next.
    rounds.push([usualLong, glide / usualLong, long / usualLong, usualShort, short / usualShort]);
  }
  // A page that has lagged stops gliding for good, which would flatter its figure.
  const stillGlides = await whileRunning(gliding, () =>
    gliding.$eval("[data-cell=head] .sprite", (sprite) => sprite.getAnimations().length > 0),
  );
  if (!stillGlides) throw new Error("the page lagged and dropped its glide; is the machine busy?");
  const pages = [gliding, jumping, ...baselines.map(({ page }) => page)];
  await Promise.all(pages.map((page) => page.close()));

  const [usualLong, glide, long, usualShort, short] = medians(rounds);
  return [
    { label: "ms a step, baseline at 1,400", value: usualLong },
    { label: "against that, gliding", value: glide, most: 0.95 },
    { label: "against that, Smooth motion off", value: long, most: 0.62 },
    { label: "ms a step, baseline at 50", value: usualShort },
    { label: "against that at 50, Smooth motion off", value: short, most: 2.5 },
  ];
}
