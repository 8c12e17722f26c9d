// What an edit costs the main thread, against one in the first draft that a player makes.

import { counters, medians } from "./site.mjs";

/** @typedef {import("./site.mjs").Page} Page */

const ROUNDS = 5;
const EDITS = 10;

/** A square board whose last `walls` cells are walls. @param {number} side */
function board(side, walls = 0) {
  const cells = `${".".repeat(side)}..>..*`.padEnd(side * side - walls, ".") + "#".repeat(walls);
  return cells.replace(new RegExp(`.{${side}}`, "g"), "$&\n");
}

/** @param {Page} page */
async function paintAndErase(page) {
  await page.getByRole("application", { name: /^The challenge's board/ }).focus();
  return (/** @type {number} */ edit) => page.keyboard.press(edit % 2 ? "Delete" : "Space");
}

/** @param {Page} page */
async function typeInTitle(page) {
  await page.getByLabel("Title", { exact: true }).focus();
  return (/** @type {number} */ edit) => page.keyboard.press(edit % 2 ? "Backspace" : "a");
}

/** @param {import("./site.mjs").Site} site @param {string[]} texts */
async function editTimer(site, texts, editor = paintAndErase) {
  const drafts = texts.map((text, id) => ({ id, text }));
  const page = await site.open("?editor=on", { "snake.drafts": drafts });
  const [read, edit] = [await counters(page), await editor(page)];
  async function time() {
    const before = await read();
    for (let done = 0; done < EDITS; done++) {
      await edit(done);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    return (1000 * ((await read()).TaskDuration - before.TaskDuration)) / EDITS;
  }
  return { page, time };
}

/** @param {import("./site.mjs").Site} site @returns {Promise<import("./site.mjs").Row[]>} */
export async function editing(site) {
  const longRun = `run: ${"D1 L1 U1 R1 ".repeat(4900)}R3\n${board(12)}`;
  const timers = [
    await editTimer(site, [board(12)]),
    await editTimer(site, Array(301).fill(board(12))),
    await editTimer(site, [board(100, 4500)]),
    await editTimer(site, [longRun], typeInTitle),
  ];
  await timers[3].page.locator("a[data-challenge-link]").waitFor();
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const round = [];
    for (const { time } of timers) round.push(await time());
    rounds.push(round);
  }
  await Promise.all(timers.map(({ page }) => page.close()));
  const [empty, drafts, walls, title] = medians(rounds);
  return [
    { label: "ms a painted cell on an empty 12×12", value: empty },
    { label: "against that, with 300 other drafts", value: drafts / empty, most: 2 },
    { label: "against that, with 4,500 walls", value: walls / empty, most: 2 },
    { label: "ms a key in Title, with a run of 19,600 steps", value: title },
  ];
}
