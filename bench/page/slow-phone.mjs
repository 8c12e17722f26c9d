// How smoothly and how punctually the snake moves with the CPU slowed.

import {
  counters,
  openFilledReplay,
  percentile,
  press,
  reach,
  seekToLength,
  stepOf,
} from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */
/** @typedef {import("./site.mjs").Row} Row */
/** @typedef {import("./site.mjs").Site} Site */

const ROUNDS = 5;
const ROUND_MS = 3000;
const SETTLE_MS = 400;
const PHONE = { width: 390, height: 844 };
const FAST_TOP_MS = 115;
const HELL_TOP_MS = 32;
const TWISTS =
  `wrap maze bricks portals bonus zen flip lace mice lantern keys crates rot lasso drill
  bank`.split(/\s+/);

/**
 * The median of some rounds of a running game, which `prepare` may rewind.
 * @param {Page} page @param {number} rate @param {(page: Page) => Promise<number>} measure
 * @param {() => Promise<unknown>} [prepare]
 */
async function slowed(page, rate, measure, prepare) {
  const session = await page.context().newCDPSession(page);
  const rounds = [];
  while (rounds.length < ROUNDS) {
    await prepare?.();
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    await page.waitForTimeout(SETTLE_MS);
    rounds.push(await measure(page));
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await reach(page, "running");
  }
  await session.detach();
  return percentile(rounds, 0.5);
}

/**
 * The share of the display's frames in which anything is drawn, in per cent. Callbacks of animation
 * frames cannot tell, since the glide runs on the compositor.
 * @param {Page} page
 */
async function movingFrames(page) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  const isEndless = () =>
    document.getAnimations().some((it) => it.effect?.getTiming().iterations === Infinity);
  if (await page.evaluate(isEndless)) throw new Error("an endless animation fills the count");
  await browser.startTracing(page, { categories: ["viz"] });
  await page.waitForTimeout(ROUND_MS);
  /** @type {{ traceEvents: { name: string }[] }} */
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const count = (/** @type {string} */ name) => traceEvents.filter((it) => it.name === name).length;
  return (100 * count("Display::DrawAndSwap")) / count("ExternalBeginFrameSource::OnBeginFrame");
}

/** The share of the steps that were due, in per cent. @param {Page} page */
async function stepsTaken(page) {
  const read = () =>
    page
      .locator("[data-board]")
      .evaluate((board) => [Number(board.dataset.step), performance.now()]);
  const [first, from] = await read();
  await page.waitForTimeout(ROUND_MS);
  const [last, to] = await read();
  return (100 * (last - first) * HELL_TOP_MS) / (to - from);
}

/**
 * Starts a game on a phone, on a newcomer's board, at Fast's top speed throughout.
 * @param {Site} site @param {string} query
 */
async function startGame(site, query) {
  const setup = { custom_pace: `${FAST_TOP_MS},0,5,1` };
  const page = await site.open(`?board=12x20&${query}`, { "snake.settings": { setup } });
  await page.setViewportSize(PHONE);
  await press(page, "Start");
  await reach(page, "running");
  return page;
}

/** @param {Site} site @param {string} query @param {number} rate */
export async function movingInGame(site, query, rate) {
  const page = await startGame(site, `autopilot=on&seed=1&${query}`);
  const share = await slowed(page, rate, movingFrames);
  await page.close();
  return share;
}

/** @param {string} name @param {number} value @returns {Row} */
const movingRow = (name, value) => ({
  label: `% of frames that move, ${name}`,
  value,
  least: 97,
});

/** @param {Site} site @returns {Promise<Row[]>} */
export async function slowSolo(site) {
  const rows = [];
  for (const view of ["2D", "3D"]) {
    const moving = (/** @type {number} */ rate) => movingInGame(site, `view=${view}`, rate);
    rows.push(movingRow(`${view} slowed 6×`, await moving(6)));
    rows.push({ ...movingRow(`${view} slowed 10×`, await moving(10)), least: undefined });
  }
  return rows;
}

/**
 * The replay of four bots' round, since a live one with nobody in it runs at four times the pace.
 * It takes the first seed on which all four outlive a measurement.
 * @param {Site} site
 */
async function openParty(site) {
  for (let seed = 1; ; seed++) {
    const bots = await startGame(site, `players=0&bots=4&seed=${seed}`);
    const link = await bots.getAttribute("a[data-replay-link]", "href");
    await bots.close();
    const page = await site.open(new URL(link ?? "").hash);
    await page.setViewportSize(PHONE);
    await reach(page, "running");
    const bar = page.getByRole("slider");
    await bar.fill(String(Math.min(60, Number(await bar.getAttribute("max")) - 1)));
    if ((await page.locator("[data-cell=head]").count()) === 4) return page;
    await page.close();
  }
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function slowParty(site) {
  const page = await openParty(site);
  const rewind = async () => {
    await page.getByRole("slider").fill("1");
    await page.keyboard.press("p");
  };
  const rows = [];
  for (const view of ["2D", "3D"]) {
    rows.push(movingRow(`${view} party slowed 4×`, await slowed(page, 4, movingFrames, rewind)));
    await page.keyboard.press("v");
  }
  await page.close();
  return rows;
}

/** @param {Site} site @param {string} twist */
async function msAStep(site, twist) {
  const page = await startGame(site, `autopilot=on&seed=1&twists=${twist}`);
  const read = await counters(page);
  const [first, before] = [await stepOf(page), await read()];
  await page.waitForTimeout(ROUND_MS);
  const [after, last] = [await read(), await stepOf(page)];
  await page.close();
  return (1000 * (after.TaskDuration - before.TaskDuration)) / (last - first);
}

/** One round of each twist finds the costliest. @param {Site} site @returns {Promise<Row[]>} */
export async function slowTwist(site) {
  const tried = [];
  for (const twist of TWISTS) tried.push({ twist, ms: await msAStep(site, twist) });
  const [{ twist }] = tried.sort((a, b) => b.ms - a.ms);
  console.log(tried.map((it) => `${it.twist} ${it.ms.toFixed(1)}`).join(", "));
  const rows = [];
  for (const view of ["2D", "3D"]) {
    const share = await movingInGame(site, `twists=${twist}&view=${view}`, 4);
    rows.push(movingRow(`${view} ${twist} slowed 4×`, share));
  }
  return rows;
}

/** @param {Site} site @returns {Promise<Row[]>} */
export async function slowHell(site) {
  const page = await openFilledReplay(site, "50x30", 1500);
  const rows = [];
  for (const length of [50, 1400]) {
    const rewind = async () => {
      await seekToLength(page, length);
      await page.keyboard.press("p");
    };
    const value = await slowed(page, 4, stepsTaken, rewind);
    const label = `% of Hell's steps, slowed 4× at length ${length}`;
    rows.push({ label, value, least: 98 });
  }
  await page.close();
  return rows;
}
