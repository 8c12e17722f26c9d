// The fixtures are what the first release stored. Every later release must still open them whole.

import { fixtureFile } from "./support/fixture-files.js";
import { LOOKS } from "./support/looks.js";
import { openWithStored } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const version1 = (slot: string) => ({ [slot]: fixtureFile(`${slot}-v1.json`) });

test("version 1 settings", async ({ game, page }) => {
  await openWithStored(game, version1("settings"));
  await expect(page).toHaveTitle("贪吃蛇");
  await game.open("?lang=en");
  await expect(game.chosen("Difficulty")).toHaveText("Expert");
  await expect(game.button("3D view")).toHaveAttribute("aria-pressed", "true");
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await game.inDialog("Settings", async () => {
    await expect(game.chosen("Theme")).toHaveText("High contrast");
    await expect(game.toggle("Smooth motion")).not.toBeChecked();
    await expect(game.toggle("Dash")).not.toBeChecked();
    await expect(game.toggle("On-screen pad")).toBeChecked();
    await expect(game.button("Set 2, Up: I")).toBeVisible();
  });
  await game.inDialog("Modes", async () => {
    await expect(game.chosen("Classic")).toHaveText("Plain");
    await game.choose("Classic", "None");
    await expect(game.field("First step (ms)")).toHaveValue("250");
  });
  await expect(game.text("24×16 · Wrap · Bricks · 3 foods · Strict tail")).toBeVisible();
  await page.goto("?lang=en&pad=ABCDEF");
  await expect(game.field("Your name")).toHaveValue("Ada");
});

test("version 1 records", async ({ game }) => {
  await game.clock.setDate("2026-12-25T18:00Z");
  await openWithStored(game, version1("records"), "?board=10x10");
  await expect(game.best).toHaveText("6");
  await game.openRuns();
  await expect(game.recordedScores).toHaveText(["6", "3"]);
  await expect(game.text("streak 2")).toBeVisible();
  await expect(game.button(/^December 25, .*Score 2$/)).toBeVisible();
  await expect(game.page.locator(LOOKS.chartBar)).toHaveText(["1", "2", "1", "6", "3"]);
  await game.page.getByRole("button", { expanded: true }).click();
  await game.click(/^Ladder · 30×30/);
  await expect(game.recordedScores).toHaveText(["1"]);
  await game.button("Watch replay").first().click();
  expect(await game.runToEnd()).toMatchObject({ cols: 30, step: 30, score: 1 });
});
