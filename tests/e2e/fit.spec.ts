// Nothing is cut off or overlaps, at any size, in either language, with large text and high scores.

import { fixtureFile, GOLDEN, goldenAddress } from "./support/fixture-files.js";
import type { Game } from "./support/game.js";
import { openWithStored } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const SCREENS = [
  [320, 460],
  [360, 560],
  [740, 280],
  [1280, 720],
  [3840, 2160],
];

/** Runs in the page. Lists what cannot be scrolled into view, spills from its box, or overlaps. */
function findFaults() {
  const front = document.querySelector("dialog[open]") ?? document.body;
  const things = [
    ...front.querySelectorAll<HTMLElement>(
      "button, a, select, input, summary, dt, dd, h2, .badge:not(.streak), .standings li",
    ),
  ].filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".notices"));
  const name = (it: HTMLElement) => `${it.localName} “${it.ariaLabel ?? it.textContent}”`;
  const faults: string[] = [];
  for (const thing of things) {
    thing.scrollIntoView({ block: "center", inline: "nearest" });
    const box = thing.getBoundingClientRect();
    if (
      box.left < -1 ||
      box.top < -1 ||
      box.right > innerWidth + 1 ||
      box.bottom > innerHeight + 1
    ) {
      faults.push(`${name(thing)} is cut off`);
    }
    const words = [...thing.querySelectorAll(":scope > span:not(.picture)")]
      .filter((it) => it.checkVisibility())
      .map((it) => it.getBoundingClientRect());
    if (words.some((it) => it.left < box.left - 1 || it.right > box.right + 1))
      faults.push(`${name(thing)} spills`);
    const inFront = document.elementFromPoint(
      (box.left + box.right) / 2,
      (box.top + box.bottom) / 2,
    );
    if (!thing.contains(inFront) && !inFront?.contains(thing))
      faults.push(`${name(thing)} is covered`);
  }
  const slidesSideways = (it: Element) => it.scrollWidth > it.clientWidth + 1;
  const wide = [
    ...document.querySelectorAll("dialog[open], .overlay, .top-bar, .watch-bar"),
  ].filter(slidesSideways);
  return [...faults, ...wide.map((it) => `${it.localName}.${it.className} is too wide`)];
}

async function inspectAtEverySize(game: Game, screen: string) {
  await game.finishAnimations();
  for (const fontSize of ["16px", "24px"]) {
    await game.page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    for (const [width, height] of SCREENS) {
      await game.page.setViewportSize({ width, height });
      expect
        .soft(await game.page.evaluate(findFaults), `${screen}, ${width}×${height}, ${fontSize}`)
        .toEqual([]);
    }
  }
  await game.page.setViewportSize({ width: 1280, height: 720 });
}

const WORDS = {
  en: { dialogs: ["More", "Friends", "Records", "Settings"], start: "Start", skins: /^Skins/ },
  zh: { dialogs: ["更多", "好友", "纪录", "设置"], start: "开始", skins: /^皮肤/ },
};

for (const [lang, { dialogs, start, skins }] of Object.entries(WORDS)) {
  test(`the menus fit in ${lang}`, async ({ game, page }) => {
    const texts = { records: fixtureFile("records-v1.json"), game: fixtureFile("game-v1.json") };
    await game.clock.setDate("2026-12-25T18:00Z");
    await openWithStored(game, texts, `?lang=${lang}&board=10x10&twists=wrap,maze`);
    await inspectAtEverySize(game, "the menu");
    for (const name of dialogs) {
      await game.press("Escape");
      await game.click(name);
      if (name === dialogs[0]) await page.locator("summary").click();
      await inspectAtEverySize(game, name);
    }
    await game.click(skins);
    await inspectAtEverySize(game, "skins");
  });

  test(`play fits in ${lang}`, async ({ game, page }) => {
    await game.open(`?lang=${lang}&autopilot=on&length=130&seed=1`);
    await game.click(start);
    expect((await game.runWhile("ready")).score).toBeGreaterThan(99);
    await inspectAtEverySize(game, "watching");
    await game.press("ArrowUp", "Space");
    await inspectAtEverySize(game, "paused");
    await game.press("Space");
    await game.runToEnd();
    await inspectAtEverySize(game, "the result");

    await game.open(`?lang=${lang}${goldenAddress("long")}`);
    await page.getByRole("slider").fill(`${GOLDEN.long.end.steps - 1}`);
    await inspectAtEverySize(game, "a replay");
    await game.open(`?lang=${lang}&players=1&bots=3&board=8x8&seed=1`);
    await game.click(start);
    await inspectAtEverySize(game, "a party");
    await game.runToEnd();
    await inspectAtEverySize(game, "the standings");
  });
}
