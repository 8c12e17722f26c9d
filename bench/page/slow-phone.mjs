// How many frames and steps the page manages with its CPU slowed four times.

import { medians, openFilledReplay, press, reach, seekToLength } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */
/** @typedef {import("./site.mjs").Row} Row */
/** @typedef {import("./site.mjs").Site} Site */

const ROUNDS = 3;
const ROUND_MS = 3000;
const TOP_SPEED_MS = 32;
const TWISTS =
  `wrap maze bricks portals bonus zen flip lace mice lantern keys crates rot lasso drill
  bank`.split(/\s+/);

/**
 * Runs in the page, until it has seen `ms` of play. Whenever a snake dies it starts
 * another game, and the wait is left out.
 * @param {number} ms
 */
async function watch(ms) {
  const board = /** @type {HTMLElement} */ (document.querySelector("[data-board]"));
  const above = /** @type {Element} */ (board.querySelector(".floor > .above"));
  const snakes = above.querySelectorAll(".head").length;
  const seen = { ms: 0, frames: 0, steps: 0 };
  let [last, pressedAt] = [{ time: 0, step: 0, isPlaying: false }, 0];
  const patience = performance.now() + 10 * ms;
  while (seen.ms < ms) {
    if (last.time > patience) throw new Error(`${location.search} stays ${board.dataset.phase}`);
    await new Promise(requestAnimationFrame);
    const [time, { phase, step }] = [performance.now(), board.dataset];
    const areAllAlive = above.querySelectorAll(".head").length === snakes;
    const now = { time, step: Number(step), isPlaying: phase === "running" && areAllAlive };
    if (now.isPlaying && last.isPlaying) {
      seen.ms += now.time - last.time;
      seen.frames += 1;
      seen.steps += now.step - last.step;
    } else if (!now.isPlaying && phase !== "countdown" && time - pressedAt > 500) {
      pressedAt = time;
      dispatchEvent(new KeyboardEvent("keydown", { key: phase === "menu" ? "Enter" : "Escape" }));
    }
    last = now;
  }
  const head = /** @type {Element} */ (above.querySelector(".head .sprite"));
  return { ...seen, glides: head.getAnimations().length > 0 };
}

/**
 * Frames a second, the share of the steps that were due in per cent, and 1 if the head still glides.
 * @param {Page} page @param {number} stepMs
 */
async function slowedRound(page, stepMs) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const { ms, frames, steps, glides } = await page.evaluate(watch, ROUND_MS);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  return [(1000 * frames) / ms, (100 * steps * stepMs) / ms, Number(glides)];
}

/**
 * Starts a game on the board that a newcomer gets, at a constant pace.
 * @param {Site} site @param {string} query @param {number} stepMs
 */
async function startGame(site, query, stepMs) {
  const setup = { custom_pace: `${stepMs},0,5,1` };
  const page = await site.open(`?board=18x14&${query}`, { "snake.settings": { setup } });
  await press(page, "Start");
  return page;
}

/** @param {Site} site @param {string} query @param {number} stepMs */
export async function slowedGame(site, query, stepMs, rounds = ROUNDS) {
  const page = await startGame(site, `seed=1&${query}`, stepMs);
  const results = [];
  while (results.length < rounds) results.push(await slowedRound(page, stepMs));
  await page.close();
  return medians(results);
}

/** @param {Page} page @param {() => Promise<unknown>} seek pauses it where a round is to begin */
async function slowedReplay(page, seek) {
  // A new game glides again, whatever became of the last.
  await page.keyboard.press("r");
  const rounds = [];
  while (rounds.length < ROUNDS) {
    await seek();
    await page.keyboard.press("p");
    rounds.push(await slowedRound(page, TOP_SPEED_MS));
  }
  return medians(rounds);
}

/** @param {string} name @param {number[]} figures @returns {Row[]} */
export const slowedRows = (name, [frames, steps, glides]) => [
  { label: `slowed, ${name}: frames a second`, value: frames, least: 55, worst: 8 },
  { label: `slowed, ${name}: % of the steps`, value: steps, least: 98, worst: 35 },
  { label: `slowed, ${name}: 1 if it still glides`, value: glides },
];

/** @param {Site} site @returns {Promise<Row[]>} */
export async function slowReplay(site) {
  const page = await openFilledReplay(site, "50x30", 1500);
  const rows = [];
  for (const view of ["2D", "3D"]) {
    for (const length of [50, 1400]) {
      const figures = await slowedReplay(page, () => seekToLength(page, length));
      rows.push(...slowedRows(`${view} at length ${length}`, figures));
    }
    await page.keyboard.press("v");
  }
  await page.close();
  return rows;
}

/**
 * The replay of four bots' round, since a live one with nobody in it runs at eight times the pace.
 * It takes the first seed on which all four outlive a measurement.
 * @param {Site} site
 */
async function openParty(site) {
  for (let seed = 1; ; seed++) {
    const bots = await startGame(site, `players=0&bots=4&seed=${seed}`, TOP_SPEED_MS);
    const link = await bots.getAttribute("a[data-replay-link]", "href");
    await bots.close();
    const page = await site.open(new URL(link ?? "").hash);
    await reach(page, "running");
    const bar = page.getByRole("slider");
    await bar.fill(String(Math.min(120, Number(await bar.getAttribute("max")) - 1)));
    if ((await page.locator("[data-cell=head]").count()) === 4) return page;
    await page.close();
  }
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function slowParty(site) {
  const page = await openParty(site);
  const rows = [];
  for (const view of ["2D", "3D"]) {
    const figures = await slowedReplay(page, () => page.getByRole("slider").fill("1"));
    rows.push(...slowedRows(`${view} party of four`, figures));
    await page.keyboard.press("v");
  }
  await page.close();
  return rows;
}

/** One round of each twist finds the costliest. @param {Site} site @returns {Promise<Row[]>} */
export async function slowTwist(site) {
  const rows = [];
  for (const view of ["2D", "3D"]) {
    const play = (/** @type {string} */ twist, /** @type {number} */ rounds) =>
      slowedGame(site, `autopilot=on&twists=${twist}&view=${view}`, TOP_SPEED_MS, rounds);
    const tried = [];
    for (const twist of TWISTS) tried.push({ twist, frames: (await play(twist, 1))[0] });
    const [{ twist }] = tried.sort((a, b) => a.frames - b.frames);
    console.log(view, tried.map((it) => `${it.twist} ${it.frames.toFixed(0)}`).join(", "));
    rows.push(...slowedRows(`${view} with ${twist}`, await play(twist, ROUNDS)));
  }
  return rows;
}
