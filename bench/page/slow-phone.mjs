// How many frames and steps the page manages with its CPU slowed four times.

import { medians, openFilledReplay, press, seekToLength } from "./site.mjs";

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
  const isParty = location.search.includes("bots");
  const seen = { ms: 0, frames: 0, steps: 0 };
  let [last, pressedAt] = [{ time: 0, step: 0, isPlaying: false }, 0];
  const patience = performance.now() + 20 * ms;
  while (seen.ms < ms) {
    if (last.time > patience) throw new Error(`${location.search} stays ${board.dataset.phase}`);
    await new Promise(requestAnimationFrame);
    const [time, { phase, step }] = [performance.now(), board.dataset];
    const areAllAlive = above.querySelectorAll(".head").length === (isParty ? 4 : 1);
    const now = { time, step: Number(step), isPlaying: phase === "running" && areAllAlive };
    if (now.isPlaying && last.isPlaying) {
      seen.ms += now.time - last.time;
      seen.frames += 1;
      seen.steps += now.step - last.step;
      // A person among bots stays alive by going round in small circles.
      if (isParty && now.step !== last.step) {
        const code = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][(now.step >> 1) % 4];
        dispatchEvent(new KeyboardEvent("keydown", { key: code, code }));
      }
    } else if (!now.isPlaying && phase !== "countdown" && time - pressedAt > 500) {
      pressedAt = time;
      dispatchEvent(new KeyboardEvent("keydown", { key: phase === "menu" ? "Enter" : "Escape" }));
    }
    last = now;
  }
  return seen;
}

/**
 * Frames a second, and the share of the steps that were due, in per cent.
 * @param {Page} page @param {number} stepMs
 */
async function slowedRound(page, stepMs) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const { ms, frames, steps } = await page.evaluate(watch, ROUND_MS);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  return [(1000 * frames) / ms, (100 * steps * stepMs) / ms];
}

/**
 * Starts a game on the board that a newcomer gets, at a constant pace.
 * @param {Site} site @param {string} query @param {number} stepMs
 */
export async function slowedGame(site, query, stepMs, rounds = ROUNDS) {
  const setup = { custom_pace: `${stepMs},0,5,1` };
  const page = await site.open(`?board=18x14&seed=1&${query}`, { "snake.settings": { setup } });
  await press(page, "Start");
  const results = [];
  while (results.length < rounds) results.push(await slowedRound(page, stepMs));
  await page.close();
  return medians(results);
}

/** @param {string} name @param {number[]} figures @returns {Row[]} */
export const slowedRows = (name, [frames, steps]) => [
  { label: `slowed, ${name}: frames a second`, value: frames, least: 55 },
  { label: `slowed, ${name}: % of the steps`, value: steps, least: 98 },
];

/** @param {Site} site @returns {Promise<Row[]>} */
export async function slowReplay(site) {
  const page = await openFilledReplay(site, "50x30", 1500);
  const rows = [];
  for (const view of ["2D", "3D"]) {
    for (const length of [50, 1400]) {
      const rounds = [];
      while (rounds.length < ROUNDS) {
        await seekToLength(page, length);
        await page.keyboard.press("p");
        rounds.push(await slowedRound(page, TOP_SPEED_MS));
        await page.keyboard.press("p");
      }
      rows.push(...slowedRows(`${view} at length ${length}`, medians(rounds)));
    }
    await page.keyboard.press("v");
  }
  await page.close();
  return rows;
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function slowParty(site) {
  const rows = [];
  for (const view of ["2D", "3D"]) {
    const figures = await slowedGame(site, `bots=3&twists=wrap&view=${view}`, TOP_SPEED_MS);
    rows.push(...slowedRows(`${view} party of four`, figures));
  }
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
