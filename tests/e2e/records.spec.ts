import { expect, test } from "./support/test.js";

test("with no game played, the records say how to get some", async ({ game }) => {
  await game.open();
  await game.click("Records");
  await expect(game.text("Finish a game and your best runs appear here.")).toBeVisible();
});

test("the records show date and recent scores, and lead to the replay", async ({ game }) => {
  await game.clock.setDate("2031-03-04T12:00Z");
  await game.begin("?board=10x10");
  const end = await game.scoreAndCrash(2);
  await game.click("Exit");
  await game.click("Records");
  await expect(game.chosen("Rules")).toHaveText("Normal · 10×10");
  await expect(game.page.getByRole("row").last()).toContainText(/3\/\d\/2031/);
  await expect(game.dialog("Records").getByRole("listitem")).toHaveText([`${end.score}`]);
  await game.click("Watch replay");
  await expect(game.dialog("Records")).toBeHidden();
  expect(await game.runToEnd()).toEqual(end);
});
