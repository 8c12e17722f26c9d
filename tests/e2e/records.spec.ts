import { expect, test } from "./support/test.js";

test("with no game played, the records say how to get some", async ({ game }) => {
  await game.open();
  await game.click("Records");
  await expect(game.text("Finish a game and your best runs appear here.")).toBeVisible();
});

test("the records show each best, unfold its runs, and lead to the replay", async ({ game }) => {
  await game.clock.setDate("2031-03-04T12:00Z");
  await game.begin("?board=10x10");
  const end = await game.scoreAndCrash(2);
  await game.click("Exit");
  await game.openRuns();
  await expect(game.button(`Normal · 10×10 ${end.score}`)).toBeVisible();
  await expect(game.page.getByRole("row").last()).toContainText(/3\/\d\/2031/);
  await game.click("Watch replay");
  await expect(game.dialog("Records")).toBeHidden();
  expect(await game.runToEnd()).toEqual(end);
});
