import { fixtureFile } from "./support/fixture-files.js";
import { openWithStored } from "./support/storage.js";
import { expect, test } from "./support/test.js";

test("each difficulty has its own best, which survives a reload", async ({ game }) => {
  await game.begin("?board=10x10");
  const normal = await game.scoreAndCrash(3);
  await game.choose("Difficulty", "Easy");
  await game.click("Restart");
  await expect(game.best).toHaveText("0");
  const easy = await game.scoreAndCrash(1);

  await game.reload();
  await expect(game.best).toHaveText(`${easy.score}`);
  await game.choose("Difficulty", "Normal");
  await expect(game.best).toHaveText(`${normal.score}`);
  await game.open();
  await expect(game.best).toHaveText("0");
});

test("a lesser run is no new best", async ({ game }) => {
  await game.begin("?board=10x10");
  const { score } = await game.scoreAndCrash(3);
  await expect(game.text("New best!")).toBeVisible();
  await game.click("Restart");
  await game.scoreAndCrash(1);
  await expect(game.dialog("Game over")).toBeVisible();
  await expect(game.text("New best!")).toBeHidden();
  await expect(game.best).toHaveText(`${score}`);
});

test("a game dealt by a chosen seed sets no best", async ({ game }) => {
  await game.begin("?board=10x10&seed=7");
  await game.scoreAndCrash();
  await expect(game.text("New best!")).toBeHidden();
  await game.open("?board=10x10");
  await expect(game.best).toHaveText("0");
  await game.click("Records");
  await expect(game.text("Finish a game and your best runs appear here.")).toBeVisible();
});

test("only the ten best runs are kept", async ({ game }) => {
  const records = JSON.parse(fixtureFile("records-v1.json"));
  const [table] = records.data.tables;
  const scores = [28, 27, 26, 25, 24, 23, 22, 21, 20];
  table.runs = [...scores, 1].map((score) => ({ ...table.runs[0], score }));
  await openWithStored(game, { records: JSON.stringify(records) }, "?board=10x10");
  await game.start();
  const { score } = await game.scoreAndCrash(2);
  await game.click("Exit");
  await game.click("Records");
  await expect(game.recordedScores).toHaveText([...scores, score].map(String));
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
