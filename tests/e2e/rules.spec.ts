// How rules are chosen and shown. The core's and the session's tests have what they are.

import { expect, test } from "./support/test.js";

test("a classic brings its board and look, and may stand in for the difficulty", async ({
  game,
  page,
}) => {
  await game.open("?difficulty=hard");
  for (const [name, difficulty, view, cols] of [
    ["Arcade", "Hard", "2d", 50],
    ["Cube", "Cube", "3d", 20],
  ] as const) {
    await game.openAdvanced();
    await game.choose("Classic", name);
    await game.click("Close");
    await expect(game.select("Difficulty")).toBeEnabled({ enabled: difficulty === "Hard" });
    await expect(game.chosen("Difficulty")).toHaveText(difficulty);
    await expect(page.locator("html")).toHaveAttribute("data-theme", name.toLowerCase());
    await expect(game.board).toHaveAttribute("data-view", view);
    await game.expectBoard({ cols });
  }
});

test("board size and pace can be typed in, and bad ones are explained", async ({ game }) => {
  const enter = async (field: string, text: string) => {
    await game.field(field).fill(text);
    await game.press("Enter");
  };
  await game.open();
  await game.inDialog("Modes", async () => {
    await game.text("Advanced").click();
    await game.choose("Board", "Wide 50×30");
    await game.expectBoard({ cols: 50, rows: 30 });
    await enter("Columns × rows", "5x5");
    await expect(game.notices).toContainText("from 6 to 100");
    await enter("Columns × rows", "１２ Ｘ 8");
    await game.toggle("Custom pace").check();
    await expect(game.field("Top level")).toBeInViewport({ ratio: 1 });
    await enter("First step (ms)", "29");
    await expect(game.notices).toContainText("from 30 to 2000");
    await enter("First step (ms)", "400");
    await enter("Drop per level (ms)", "150");
    await enter("Foods per level", "1");
    await expect(game.notices).toHaveCount(0);
  });
  await expect(game.chosen("Difficulty")).toHaveText("Custom");
  await game.start();
  expect(await game.eat()).toMatchObject({ cols: 12, rows: 8, level: 2 });
  expect(await game.clock.tick()).toBe(250);
});

test("Done keeps the dialog open while a typed size is refused", async ({ game }) => {
  const size = game.field("Columns × rows");
  await game.open();
  await game.openAdvanced();
  for (const [typed, cols] of Object.entries({
    "15 16": 15,
    "12，16": 12,
    "13\tx\t16": 13,
    "14 * 16": 14,
  })) {
    await size.fill(typed);
    await game.press("Enter");
    await game.expectBoard({ cols, rows: 16 });
  }
  await size.fill("40x150");
  await game.click("Done");
  await expect(game.notices).toContainText("from 6 to 100");
  await game.click("Done");
  await expect(size).toBeFocused();

  await game.choose("Food at once", "3");
  await expect(size).toHaveValue("40x150");
  await game.choose("Board", "Small 10×10");
  await expect(size).toHaveValue("10x10");
  await game.click("Done");
  await expect(game.dialog("Modes")).toBeHidden();
});

test("each twist is explained in the menu, and they combine", async ({ game }) => {
  await game.open();
  await game.inDialog("Modes", async () => {
    for (const twist of ["Wrap", "Maze", "Bricks", "Portals", "Bonus", "Zen"]) {
      await expect(game.toggle(twist)).toHaveAccessibleName(/^[\w ]+ [A-Z].+\.$/);
      await expect(game.toggle(twist).locator("..").locator("svg")).toBeVisible();
      await game.toggle(twist).check();
    }
    await game.choose("Food at once", "5");
    await game.text("Advanced").click();
    await game.toggle("Strict tail").check();
  });
  await expect(
    game.text("Wrap · Maze · Bricks · Portals · Bonus · Zen · 5 foods · Strict tail"),
  ).toBeVisible();
  await game.start();
  const { food, walls } = await game.read();
  expect(food).toHaveLength(10);
  expect(walls).not.toEqual([]);
});

test("a bonus shows the steps that it has left", async ({ game }) => {
  await game.begin("?board=12x12&seed=5&twists=bonus");
  await game.eat(5);
  await expect(game.cell("bonus")).toHaveText("12");
  expect(await game.eat(1, "bonus")).toMatchObject({ bonus: [] });
});
