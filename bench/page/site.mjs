// The built page behind the real server, a browser, and the few moves that every measure makes.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { chromium } from "@playwright/test";

/**
 * @typedef {{ label: string, value: number, least?: number, most?: number }} Row
 * @typedef {Awaited<ReturnType<typeof openSite>>} Site
 * @typedef {import("@playwright/test").Page} Page
 */

export async function openSite(folder = process.env.SNAKE_SITE ?? "dist") {
  const target = process.env.CARGO_TARGET_DIR ?? "target";
  const program = process.env.SNAKE_SERVER ?? join(target, "release", "snake-server");
  const key = join(target, "tmp", "room-key");
  const server = spawn(program, ["--port=0", `--site=${folder}`, `--key-file=${key}`], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.on("exit", () => server.kill());
  const url = /http:\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  console.log(`Chromium ${browser.version()}`);

  /**
   * A tab with an empty cache, and nothing in storage but `stored`.
   * @param {Record<string, unknown>} stored the data under each key
   */
  async function newTab(stored = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
    // From within the page, so that the data is there for certain when the game starts.
    for (const [key, data] of Object.entries(stored)) {
      const text = JSON.stringify({ version: 1, data });
      await page.addInitScript(({ key, text }) => (localStorage[key] ??= text), { key, text });
    }
    page.setDefaultTimeout(120_000);
    return page;
  }

  /** @param {string} address a query or a fragment @param {Record<string, unknown>} [stored] */
  async function open(address, stored) {
    const page = await newTab(stored);
    await page.goto(`${url}/${address}`);
    return page;
  }

  async function close() {
    await browser.close();
    server.kill();
  }

  return { url, folder, newTab, open, close };
}

/** @param {Page} page @param {string} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {string} phase */
export const reach = (page, phase) => page.waitForSelector(`[data-phase=${phase}]`);

/** @param {Page} page */
export const stepOf = async (page) => Number(await page.getAttribute("[data-board]", "data-step"));

/** @param {number[]} values @param {number} share */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

/** The median of each column. @param {number[][]} rounds */
export function medians(rounds) {
  const column = (/** @type {number} */ index) => rounds.map((round) => round[index]);
  return rounds[0].map((_, index) => percentile(column(index), 0.5));
}

/**
 * Chromium's own counters for a tab. Durations are the main thread's CPU time, in seconds.
 * @param {Page} page
 */
export async function counters(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}

/**
 * Opens the replay of a whole game on Hell, so that drawing is measured without any thinking.
 * @param {Site} site @param {string} board @param {number} cells
 */
export async function openFilledReplay(site, board, cells) {
  const player = await site.open(
    `?autopilot=on&difficulty=hell&seed=1&board=${board}&length=${cells}`,
  );
  await press(player, "Start");
  const link = await player.getAttribute("a[data-replay-link]", "href");
  await player.close();
  return openReplay(site, new URL(link ?? "").hash);
}

/** @param {Site} site @param {string} fragment @param {object} [settings] */
export async function openReplay(site, fragment, settings) {
  const viewer = await site.open(fragment, settings && { "snake.settings": settings });
  await reach(viewer, "running");
  return viewer;
}

/**
 * Pauses a replay at the first step on which the snake is `length` long.
 * @param {Page} page @param {number} length
 */
export function seekToLength(page, length) {
  return page.evaluate(async (length) => {
    const bar = /** @type {HTMLInputElement} */ (document.querySelector("[type=range]"));
    /** @param {number} step */
    const lengthAt = async (step) => {
      bar.value = String(step);
      bar.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
      return document.querySelectorAll("[data-cell=head], [data-cell=body]").length;
    };
    let [low, high] = [0, Number(bar.max) - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((await lengthAt(middle)) < length) low = middle + 1;
      else high = middle;
    }
    if ((await lengthAt(low)) !== length) throw new Error(`the snake is never ${length} long`);
  }, length);
}
