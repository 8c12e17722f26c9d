import type { Game } from "./support/game.js";
import { LOOKS } from "./support/looks.js";
import { expect, test } from "./support/test.js";

async function dealDaily(game: Game, moment: string) {
  await game.clock.setDate(moment);
  await game.open();
  await game.click(/^Daily/);
  await game.click("Play");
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

test("a shared best opens the friend's daily, and makes their table", async ({
  game,
  newVisitor,
}) => {
  await dealDaily(game, "2026-12-29T12:00Z");
  const task = game.page.locator(LOOKS.task);
  await expect(task).toHaveText(/^Daily #29 · BricksBronze at \d+Beat the bot's \d+$/);
  const bronze = Number(/Bronze at (\d+)/.exec((await task.textContent())!)![1]);
  const best = await game.scoreAndCrash(bronze);
  await expect(task).toContainText("Silver at");
  await game.click("Restart");
  await game.scoreAndCrash();
  await expect(game.dialog(/^\d+ more for silver$/).locator("[data-medal=bronze]")).toBeVisible();
  await expect(game.page.locator(LOOKS.wonMedal)).toHaveText([`${bronze}`]);

  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.click("Copy result");
  await game.field("Your name").fill("<b>Ada");
  await game.click("Copy result");
  const link = (await game.page.locator("a[data-share-link]").getAttribute("href"))!;
  await expect
    .poll(() => game.page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`Snake #29 🧱 🥉 ${best.score} · try 1 · 🔥1 ${link}`);

  const friend = await newVisitor();
  await friend.clock.setDate("2026-12-29T20:00Z");
  await friend.open(link);
  await expect(friend.board).toHaveAttribute("data-daily", "2026-12-29");
  await expect(friend.page.locator(LOOKS.ghostHead)).toBeAttached();
  const own = await friend.scoreAndCrash();
  const rows = friend.page.locator("[data-friend]");
  expect(await rows.evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset })))).toEqual([
    { friend: "<b>Ada", points: `${best.score}` },
    { friend: "You", points: `${own.score}` },
  ]);
  await rows.first().getByRole("button", { name: "Watch replay" }).click();
  await expect(friend.text("<b>Ada's replay")).toBeVisible();
  expect(await friend.runToEnd()).toEqual(best);
  await friend.click("Exit");
  await expect(rows).toHaveCount(2);

  // The answer comes from somebody who calls themselves as the page calls the player.
  await friend.click("Copy result");
  await friend.field("Your name").fill("You");
  await game.open((await friend.page.locator("a[data-share-link]").getAttribute("href"))!);
  await expect(game.notices).toContainText("“You” is now in the day's ranking.");
  await expect(game.page.locator("[data-friend] .name")).toHaveText(["<b>Ada · you", "“You”"]);
  await game.click("Remove “You”");
  await expect(game.page.locator("[data-friend]")).toHaveCount(0);
});

test("the records say when the next daily comes, and follow midnight", async ({ game, page }) => {
  await dealDaily(game, "2026-12-29T23:58Z");
  const { score } = await game.scoreAndCrash();
  await game.click("Exit");
  await game.click("Close");
  await expect(game.button("Daily streak 1")).toBeVisible();
  await game.click("Records");
  await expect(game.dialog("Records")).toContainText("Next daily in 0 h 2 min");
  await expect(game.dialog("Records")).toContainText(`Today's best ${score} · streak 1`);
  await expect(game.button("December 30")).toBeDisabled();
  await page.evaluate(() => void (Date.now = () => Date.parse("2026-12-30T00:01Z")));
  await page.evaluate(() => testClock.fireIntervals());
  await expect(game.dialog("Records")).toContainText("Today's best 0 · streak 1");
  await expect(game.button("December 30")).toBeEnabled();
});

test("a past day is played from the calendar, and marked as late", async ({ game, page }) => {
  await game.clock.setDate("2027-01-02T12:00Z");
  await game.open("?daily=2027-01-03");
  await expect(game.notices).toContainText("The daily of January 3, 2027 is not out yet");
  await game.click("Records");
  await game.click("Earlier month");
  await expect(game.button("Earlier month")).toBeDisabled();
  await game.click("December 29");
  await expect(game.dialog("Records")).toContainText("Daily #29 · BricksNot played yet");
  await game.click("Play");
  await expect(page).toHaveURL(/daily=2026-12-29/);
  const { score } = await game.scoreAndCrash();
  await game.click("Exit");
  await expect(game.dialog("Records")).toContainText(`Day's best ${score} · late`);
  await expect(game.button(`December 29, No medal, Score ${score}, late`)).toBeVisible();
});

for (const phase of ["ready", "over"]) {
  test(`a daily that is left ${phase} overnight offers the next`, async ({ game, page }) => {
    await dealDaily(game, "2026-12-29T23:58Z");
    if (phase === "over") await game.scoreAndCrash();
    await expect(game.button("Play today's daily")).toBeHidden();
    await page.evaluate(() => void (Date.now = () => Date.parse("2026-12-30T08:00Z")));
    await page.evaluate(() => testClock.fireIntervals());
    await expect(game.text("Next daily in")).toBeHidden();
    await game.click("Play today's daily");
    await expect(game.board).toHaveAttribute("data-daily", "2026-12-30");
  });
}
