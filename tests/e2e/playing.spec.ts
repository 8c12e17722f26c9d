import { wayRound, wayTo } from "./support/board.js";
import { LOOKS } from "./support/looks.js";
import { expect, test } from "./support/test.js";

test("pick a difficulty, eat, level up, hit a wall and restart", async ({ game, page }) => {
  await game.open("?board=10x10");
  await expect(game.select("Difficulty").getByRole("option")).toHaveText([
    "Easy",
    "Normal",
    "Fast",
    "Hard",
    "Expert",
    "Hell",
  ]);
  await expect(game.chosen("Difficulty")).toHaveText("Normal");
  await game.choose("Difficulty", "Hard");
  await game.start();
  await expect(page.getByRole("banner")).toContainText("Hard");

  expect((await game.eat()).body).toHaveLength(3);
  await expect(page.getByRole("progressbar")).toHaveJSProperty("position", 0.2);
  expect(await game.eat(3)).toMatchObject({ score: 4, level: 1 });
  expect(await game.eat()).toMatchObject({ score: 5, level: 2 });

  const { score } = await game.runToEnd();
  const result = game.dialog("Game over");
  await expect(result).toContainText("The snake hit a wall.");
  await expect(result.getByRole("definition")).toHaveText([`${score}`, "2", /^0:\d\d$/]);
  await expect(result.getByText("New best!")).toBeHidden();

  let loads = 0;
  page.on("load", () => loads++);
  await game.choose("Difficulty", "Easy");
  await game.click("Restart");
  await game.expectBoard({ phase: "ready", step: 0, score: 0, level: 1, head: "3,5" });
  await game.move("Right");
  expect(await game.clock.tick()).toBe(500);
  expect(loads).toBe(0);

  await game.scoreAndCrash();
  await game.click("Restart");
  await game.scoreAndCrash(Number(await game.best.textContent()) + 1);
  await expect(result.getByText("New best!")).toBeVisible();
});

test("running into itself ends the game and marks the cell", async ({ game, page }) => {
  await game.begin("?twists=wrap");
  await game.eat(4);
  await game.playUntil(
    (board) => board.phase === "over",
    (board, neck) => wayTo(board.body, { ...board, body: [] }, neck),
  );
  await expect(game.dialog("Game over")).toContainText("The snake ran into itself.");
  await expect(page.locator(LOOKS.crashMark)).toBeVisible();
});

test("the last free cell gets the food, and eating it wins", async ({ game, page }) => {
  await game.begin("?board=6x6");
  const { head, body, food } = await game.playUntil((board) => board.score === 32, wayRound);
  expect(new Set([head, ...body, ...food]).size).toBe(36);

  expect(await game.win()).toMatchObject({ score: 33, food: [] });
  await expect(game.dialog("You win!")).toContainText("The snake fills the whole board.");
  await expect(page.locator(LOOKS.winEffect).first()).toBeVisible();
  await game.click("Restart");
  await game.expectBoard({ phase: "ready", score: 0 });
});
