import type { Game } from "./support/game.js";
import { LOOKS } from "./support/looks.js";
import { expect, test } from "./support/test.js";

async function dealDaily(game: Game, moment: string) {
  await game.clock.setDate(moment);
  await game.open();
  await game.click(/^Daily/);
  await game.expectPhase("ready");
  return game.read();
}

test("two time zones get the same game on one UTC date", async ({ newVisitor }) => {
  const east = await newVisitor({ timezoneId: "Pacific/Kiritimati" });
  const west = await newVisitor({ timezoneId: "Pacific/Honolulu" });
  const dealt = await dealDaily(east, "2031-03-04T23:59Z");
  expect(await dealDaily(west, "2031-03-04T00:01Z")).toEqual(dealt);
  expect(await dealDaily(east, "2031-03-05T00:01Z")).not.toEqual(dealt);
});

test("today's best is kept, and shared with a link that replays", async ({ game, newVisitor }) => {
  await dealDaily(game, "2031-03-04T12:00Z");
  const end = await game.scoreAndCrash();
  const link = await game.replayAddress();
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.click("Copy result");
  await expect(game.button("Copied")).toBeVisible();
  expect(await game.page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Snake daily 2031-03-04: score ${end.score}, streak 1. ${await game.cardAddress()}`,
  );
  await game.reload();
  await expect(game.button("Daily streak 1")).toBeVisible();
  await game.click("More");
  await expect(game.dialog("More")).toContainText(`Today's best ${end.score} · streak 1`);

  const friend = await newVisitor();
  await friend.open(link);
  expect(await friend.runToEnd()).toEqual(end);
});

test("the open menu says when the next daily comes, and follows midnight", async ({
  game,
  page,
}) => {
  await dealDaily(game, "2031-03-04T23:58Z");
  const { score } = await game.scoreAndCrash();
  await game.click("Exit");
  await game.click("More");
  await expect(game.dialog("More")).toContainText("Next daily in 0 h 2 min");
  await expect(game.button("Copy result")).toBeVisible();
  await expect(game.dialog("More")).toContainText(`Today's best ${score} · streak 1`);
  await page.evaluate(() => void (Date.now = () => Date.parse("2031-03-05T00:01Z")));
  await page.evaluate(() => testClock.fireIntervals());
  await expect(game.dialog("More")).toContainText("Today's best 0 · streak 1");
});

test("medals show before and after a daily, and light up when reached", async ({ game, page }) => {
  await dealDaily(game, "2026-12-25T12:00Z");
  const needed = await page.locator(LOOKS.medal).allTextContents();
  expect(needed.join()).toMatch(/^Bronze \d+,Silver \d+,Gold \d+$/);
  await expect(page.locator(LOOKS.wonMedal)).toHaveCount(0);
  await game.scoreAndCrash(Number(needed[0].split(" ")[1]));
  await expect(game.dialog("Game over").locator(LOOKS.wonMedal)).toHaveText([needed[0]]);
  await game.reload();
  await game.click("More");
  await expect(page.locator(LOOKS.wonMedal)).toHaveText([needed[0]]);
});
