import { DIRECTIONS, wayRound } from "./support/board.js";
import type { Game } from "./support/game.js";
import { LOOKS } from "./support/looks.js";
import { expect, test } from "./support/test.js";

/** Three right turns, which lead into the cell that is now the neck. */
function curlUp(game: Game) {
  const heading = DIRECTIONS.indexOf(game.heading);
  return game.move(...[1, 2, 3].map((turns) => DIRECTIONS[(heading + turns) % 4]));
}

test("pick a difficulty, eat, level up, hit a wall and restart", async ({ game, page }) => {
  await game.open("?board=10x10");
  await expect(game.select("Difficulty").getByRole("option")).toHaveText([
    "Easy",
    "Normal",
    "Brisk",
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
  await expect(result.getByText("New best!")).toBeVisible();

  let loads = 0;
  page.on("load", () => loads++);
  await game.choose("Difficulty", "Easy");
  await game.click("Restart");
  await game.expectBoard({ phase: "ready", step: 0, score: 0, level: 1, head: "3,5" });
  await game.move("Right");
  expect(await game.clock.tick()).toBe(500);
  expect(loads).toBe(0);
});

test("a new game waits for a direction, and not one into the neck", async ({ game }) => {
  await game.begin();
  await game.clock.advance(5000);
  await game.press("ArrowLeft");
  const board = await game.read();
  expect(board).toMatchObject({ phase: "ready", cols: 20, rows: 20, step: 0, head: "6,10" });
  expect(board.body).toEqual(["4,10", "5,10"]);
  expect(board.food).toHaveLength(1);
  await game.press("ArrowRight");
  await game.expectBoard({ phase: "running", step: 1, head: "7,10" });
});

test("running into itself ends the game and marks the cell", async ({ game, page }) => {
  await game.begin("?twists=wrap");
  await game.eat(2);
  await curlUp(game);
  await game.expectPhase("over");
  await expect(game.dialog("Game over")).toContainText("The snake ran into itself.");
  await expect(page.locator(LOOKS.crashMark)).toBeVisible();
});

for (const [rule, isStrict, phase] of [
  ["lives", false, "running"],
  ["dies under strict tail", true, "over"],
] as const) {
  test(`a head directly behind the tail ${rule}`, async ({ game }) => {
    await game.open("?twists=wrap");
    await game.openAdvanced();
    await game.toggle("Strict tail").setChecked(isStrict);
    await game.click("Close");
    await game.start();
    await game.eat();
    await curlUp(game);
    expect(await game.read()).toMatchObject({ score: 1, phase });
  });
}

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

test("Up then Left within one step takes both turns", async ({ game }) => {
  await game.setOff();
  await game.press("ArrowUp", "ArrowLeft");
  await game.clock.tick();
  await game.expectBoard({ head: "7,9" });
  await game.clock.tick();
  await game.expectBoard({ head: "6,9", phase: "running" });
});

test("reversing changes nothing", async ({ game }) => {
  await game.setOff();
  await game.move("Left");
  await game.expectBoard({ head: "8,10", phase: "running" });
});

test("twenty mashed keys stop turning within two steps", async ({ game }) => {
  await game.setOff();
  for (let round = 0; round < 5; round++) {
    await game.press("ArrowUp", "ArrowRight", "ArrowDown", "ArrowRight");
  }
  await game.clock.tick(6);
  await game.expectBoard({ head: "12,9", phase: "running" });
});

test("a chosen seed deals the same game on every restart", async ({ game }) => {
  await game.begin("?seed=7&food=5");
  const dealt = await game.read();
  await game.move("Up");
  await game.runToEnd();
  await game.click("Restart");
  await game.expectBoard(dealt);
});

test("with no chosen seed, a restart deals another game", async ({ game }) => {
  await game.begin("?food=5");
  const { food } = await game.read();
  await game.move("Up");
  await game.runToEnd();
  await game.click("Restart");
  await game.expectPhase("ready");
  expect((await game.read()).food).not.toEqual(food);
});
