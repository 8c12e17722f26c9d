// How the later twists look and are chosen. The core's tests have their exact rules.

import { PNG } from "pngjs";
import { type Cell, coordinates, neighbour, wayTo } from "./support/board.js";
import { GOLDEN, goldenAddress } from "./support/fixture-files.js";
import type { Game } from "./support/game.js";
import { LOOKS } from "./support/looks.js";
import { expect, test } from "./support/test.js";

/** Between them they hold the ten later twists. */
const MIXED_GAMES = ["later-mix", "later-party"];
const CIRCLE = ["Up", "Left", "Down", "Right"] as const;

const circleUntil = (game: Game, step: number) =>
  game.playUntil(
    (board) => board.step === step,
    (board) => CIRCLE[board.step % 4],
    { step, CIRCLE },
  );

const figure = (game: Game, name: string) => game.page.locator(`dt:text-is("${name}") + dd`);

/** From 0 to 255, in the middle of a cell of the 2D board. */
async function brightness(game: Game, cell: Cell) {
  await game.finishAnimations();
  const { data, width } = PNG.sync.read(await game.board.screenshot());
  const side = width / (await game.read()).cols;
  const [x, y] = coordinates(cell).map((it) => Math.floor((it + 0.5) * side));
  return Math.max(...data.subarray(4 * (y * width + x)).subarray(0, 3));
}

test("every step under every twist is drawn, half in 2D and half in 3D", async ({ game }) => {
  for (const name of MIXED_GAMES) {
    await game.open(`?view=2d${goldenAddress(name)}`);
    const { steps, snakes } = GOLDEN[name].end;
    await game.page.evaluate(async (half) => {
      const board = document.querySelector<HTMLElement>("[data-board]")!;
      while (Number(board.dataset.step) < half) await testClock.fireNext();
    }, steps >> 1);
    await game.press("v");
    await expect(game.board).toHaveAttribute("data-view", "3d");
    const score = Math.max(...snakes.map((snake) => snake.score));
    expect(await game.runToEnd()).toMatchObject({ step: steps, score });
  }
});

test("a hint explains a twist, clear of the board, until the player has scored under it", async ({
  game,
  page,
}) => {
  await game.begin("?board=12x12&twists=rot");
  const hint = page.locator(LOOKS.hint);
  await expect(hint).toContainText("turns to stone");
  for (const [width, height] of [
    [320, 460],
    [390, 844],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await game.finishAnimations();
    const [a, b] = [(await hint.boundingBox())!, (await game.board.boundingBox())!];
    const gaps = [
      a.x - b.x - b.width,
      b.x - a.x - a.width,
      a.y - b.y - b.height,
      b.y - a.y - a.height,
    ];
    expect(Math.max(...gaps), `${width}×${height}`).toBeGreaterThanOrEqual(0);
  }
  await game.eat();
  await game.begin("?board=12x12&twists=rot,mice&lang=en");
  await expect(hint).toHaveText([/Mice/]);
});

test("three presses start a twist, and two a shuffled pair", async ({ game, page }) => {
  await game.open();
  await game.click("Modes");
  await game.toggle("Bank").check();
  await game.click("Play");
  await expect(game.cell("nest")).toHaveCount(1);
  await game.click("Exit");
  await game.click("Modes");
  await game.click("Shuffle");
  await game.expectPhase("ready");
  await expect(page.locator(LOOKS.hint)).toHaveCount(2);
});

test("the menu says why two twists exclude each other, and keeps the later choice", async ({
  game,
}) => {
  await game.open("?twists=keys,crates");
  await expect(game.notices).toContainText("“crates” in the address was ignored");
  await game.click("Modes");
  const [keys, crates] = [/^Keys/, /^Crates/].map((name) =>
    game.page.getByRole("checkbox", { name }),
  );
  await expect(crates).toHaveAccessibleName(/It replaces Keys: food in a crate/);
  await crates.check();
  await expect(keys).not.toBeChecked();
  await game.click("Done");
  await game.start();
  await expect(game.cell("crate")).toHaveCount(1);
});

test("a flipped snake shows where its head is and will go", async ({ game, page }) => {
  await game.begin("?board=12x12&twists=flip");
  const [food] = (await game.read()).food;
  const { head, body } = await game.eat();
  expect(body).toContain(food);
  await expect(page.locator(LOOKS.wayOut)).toHaveCount(1);
  await game.clock.tick(3);
  await game.expectBoard({ head: neighbour(head, "Left") });
  await expect(page.locator(LOOKS.wayOut)).toHaveCount(0);
});

test("lace draws a hole on every second cell", async ({ game, page }) => {
  await game.begin("?board=12x12&twists=lace");
  await game.eat(4);
  const parities = await page
    .locator(LOOKS.hole)
    .evaluateAll((all) => all.map(({ dataset }) => (+dataset.x! + +dataset.y!) % 2));
  expect(parities.length).toBeGreaterThanOrEqual(2);
  expect(parities).not.toContain(0);
});

test("a mouse stays one element as it runs", async ({ game }) => {
  await game.begin("?board=20x20&twists=mice&seed=1");
  const [mouse, [start]] = [await game.cell("food").elementHandle(), await game.places("food")];
  await circleUntil(game, 4);
  expect(await game.places("food")).not.toEqual([start]);
  expect(await mouse!.evaluate((element) => element.isConnected)).toBe(true);
});

test("a lantern lights three cells, through an edge too, until the end", async ({ game }) => {
  await game.begin("?board=20x20&twists=lantern,wrap&seed=1");
  await circleUntil(game, 20);
  await game.move("Up", "Left", "Left", "Left", "Left", "Left", "Left");
  await game.expectBoard({ head: "0,9" });
  for (const lit of ["0,12", "17,9"]) expect(await brightness(game, lit)).toBeGreaterThan(200);
  for (const dark of ["0,14", "15,9"]) expect(await brightness(game, dark)).toBeLessThan(40);
  const [food] = await game.places("food");
  expect(await brightness(game, food)).toBeGreaterThan(100);

  await game.setOff("?board=20x20&twists=lantern");
  await expect(game.page.locator(LOOKS.darkness)).toBeVisible();
  await game.runToEnd();
  await expect(game.page.locator(LOOKS.darkness)).toBeHidden();
});

test("a box opens with its key, and kills without", async ({ game }) => {
  await game.begin("?board=12x12&twists=keys&seed=1");
  const [[box], [key]] = [await game.places("box"), await game.places("key")];
  await game.playUntil(
    (board) => board.head === key,
    (board) => wayTo([key], { ...board, walls: [box] }),
    { key, box },
  );
  await game.expectBoard({ food: [box], score: 0 });
  await game.eat();
  const [[nextBox], [nextKey]] = [await game.places("box"), await game.places("key")];
  await game.playUntil(
    (board) => board.phase === "over",
    (board) => wayTo([nextBox], { ...board, walls: [nextKey] }),
    { nextBox, nextKey },
  );
  await expect(game.dialog("Game over")).toContainText("locked box");
});

test("going straight on pushes the first crate home", async ({ game }) => {
  await game.begin("?board=12x12&twists=crates");
  const [mark] = await game.places("mark");
  const board = await game.playUntil(
    (board) => board.food.length > 0,
    () => "Right",
  );
  expect(board.food).toEqual([mark]);
  await expect(game.cell("crate")).toHaveCount(0);
});

test("food counts down before it rots", async ({ game }) => {
  await game.begin("?board=20x20&twists=rot&seed=1");
  const { food } = await circleUntil(game, 35);
  await expect(game.cell("food")).toHaveText(["5", "5", "5"]);
  const { walls } = await circleUntil(game, 40);
  expect(walls.length).toBeGreaterThan(0);
  expect(food).toEqual(expect.arrayContaining(walls));
});

test("the panel counts drills, and a wall gives way to one", async ({ game }) => {
  await game.begin("?board=12x12&twists=drill&seed=1");
  await expect(figure(game, "Drills")).toHaveText("1");
  const { walls } = await game.read();
  await game.playUntil(
    (board) => board.walls.length < walls.length,
    (board) => wayTo(walls, { ...board, walls: board.food }),
    { walls },
  );
  await game.expectBoard({ phase: "running", score: 2 });
  await expect(figure(game, "Drills")).toHaveText("0");
});

test("the nest says what it would pay, and pays it", async ({ game, page }) => {
  await game.begin("?board=12x12&twists=bank");
  const [nest] = await game.places("nest");
  await game.playUntil(
    (board) => board.body.length === 5,
    (board) => wayTo(board.food, { ...board, walls: [nest] }),
    { nest },
  );
  await expect(figure(game, "Carried")).toHaveText("3");
  await expect(page.locator(LOOKS.payout)).toHaveText("+6");
  await game.playUntil(
    (board) => board.head === nest,
    (board) => wayTo([nest], { ...board, walls: board.food }),
    { nest },
  );
  await game.expectBoard({ score: 6 });
  await expect(page.locator(LOOKS.payout)).toBeHidden();
});

test("Watch names the bot when it plays, and shows its path", async ({ game, page }) => {
  await game.begin("?board=12x12&twists=keys&autopilot=on");
  await expect(game.text(/^The bot plays/)).toBeVisible();
  await game.toggle("Show path").check();
  await expect(page.locator(LOOKS.plannedPath)).toHaveAttribute("points", /\d/);
  await game.begin("?board=12x12&twists=&autopilot=on");
  await expect(game.text(/^The autopilot plays/)).toBeVisible();
});
