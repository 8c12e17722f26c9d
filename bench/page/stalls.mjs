// The longest task in a game, for a player who has stored thousands of records.

import { press, reach } from "./site.mjs";

const TABLES = 500;
const GAMES = 5;
/** As long as the link of a game with 200 turns. */
const REPLAY = "A".repeat(320);

/** Ten runs on each of many boards. */
function manyRecords() {
  const tables = Array.from({ length: TABLES }, (_, table) => {
    const rules = Buffer.from("AAoKLAEUAAUKAAEBAAMFAQM", "base64url");
    rules.set([30 + (table % 50), 30 + Math.floor(table / 50)], 1);
    const runs = Array.from({ length: 10 }, (_, run) => {
      const id = 10 * table + run;
      const at = 1.79e12 + id;
      return { id, score: 60 - run, level: 10, duration_ms: 90_000, at, replay: REPLAY };
    });
    return { rules: rules.toString("base64url"), runs };
  });
  return { tables, recent: [], daily: null };
}

/**
 * The longest task until the crash is on the screen, and the longest after it. The snake eats, and
 * so is saved and recorded.
 * @param {import("./site.mjs").Page} page
 */
async function longestTasksOfAGame(page) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  await reach(page, "ready");
  await page.locator("[data-board]").evaluate((board) => {
    const markFrame = () => requestAnimationFrame(() => performance.mark("over"));
    const markEnd = () => board.dataset.phase === "over" && markFrame();
    new MutationObserver(markEnd).observe(board, { attributeFilter: ["data-phase"] });
  });
  const categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
  await browser.startTracing(page, { categories });
  await page.keyboard.press("ArrowRight");
  await reach(page, "over");
  await page.waitForTimeout(1000);
  /** @type {{ traceEvents: { name: string, tid: number, ts: number, dur?: number, args: any }[] }} */
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const mains = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents.filter(
    ({ name, tid }) => name === "RunTask" && mains.some((main) => main.tid === tid),
  );
  const end = traceEvents.find(({ name }) => name === "over")?.ts ?? Infinity;
  const parts = [tasks.filter(({ ts }) => ts <= end), tasks.filter(({ ts }) => ts > end)];
  return parts.map((some) => Math.max(...some.map(({ dur = 0 }) => dur / 1000)));
}

/** @param {import("./site.mjs").Site} site @returns {Promise<import("./site.mjs").Row[]>} */
export async function stalls(site) {
  const page = await site.open("?difficulty=hard&board=20x20", {
    "snake.records": manyRecords(),
  });
  await press(page, "Start");
  /** @type {number[][]} */
  const longest = [];
  for (let game = 0; game < GAMES; game++) {
    longest.push(await longestTasksOfAGame(page));
    await page.keyboard.press("r");
  }
  /** @type {{ runs: unknown[] }[]} */
  const tables = await page.evaluate(
    () => JSON.parse(localStorage.getItem("snake.records") ?? "").data.tables,
  );
  await page.close();
  /** @param {number} part */
  const longestIn = (part) => Math.max(...longest.map((game) => game[part]));
  return [
    {
      label: "records stored after these games",
      value: tables.flatMap(({ runs }) => runs).length,
      least: 10 * TABLES + GAMES,
    },
    { label: "longest task until the crash is drawn, ms", value: longestIn(0), most: 50 },
    { label: "longest task after it, which stores the result, ms", value: longestIn(1) },
  ];
}
