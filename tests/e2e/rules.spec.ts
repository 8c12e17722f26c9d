import { type Board, coordinates, DIRECTIONS, neighbour, wayTo } from "./support/board.js";
import { expect, test } from "./support/test.js";

const CLASSICS = [
  { name: "Arcade", size: [50, 30], head: "5,15", length: 3, next: "6,15", ms: [200, 200] },
  { name: "Ladder", size: [30, 30], head: "0,0", length: 1, next: "1,0", ms: [300, 300] },
  { name: "Plain", size: [50, 30], head: "25,15", length: 1, next: "26,15", ms: [200, 200] },
  { name: "Cube", size: [20, 20], head: "13,10", length: 4, next: "14,10", ms: [120, 120] },
];

for (const { name, size, head, length, next, ms } of CLASSICS) {
  test(`the classic ${name} has its own board, start, pace and look`, async ({ game, page }) => {
    const takesDifficulty = ["Arcade", "Plain"].includes(name);
    await game.open();
    await game.choose("Difficulty", "Hard");
    await game.openAdvanced();
    await game.choose("Classic", name);
    await game.click("Close");
    await expect(game.select("Difficulty")).toBeEnabled({ enabled: takesDifficulty });
    await expect(game.chosen("Difficulty")).toHaveText(takesDifficulty ? "Hard" : name);
    await expect(page.locator("html")).toHaveAttribute("data-theme", name.toLowerCase());
    await expect(game.board).toHaveAttribute("data-view", name === "Cube" ? "3d" : "2d");

    await game.start();
    const [cols, rows] = size;
    expect(await game.read()).toMatchObject({ cols, rows, head, body: { length: length - 1 } });
    await game.expectPhase(takesDifficulty ? "countdown" : "ready");
    await (takesDifficulty ? game.runWhile("countdown") : game.move("Right"));
    await game.expectBoard({ head: next });
    expect([await game.clock.tick(), await game.clock.tick()]).toEqual(ms);
  });
}

test("the classic Rush fits the window and speeds up with every food", async ({ game }) => {
  await game.begin("?classic=rush");
  const { cols, rows, head, body, food } = await game.read();
  expect({ rows, head, body }).toEqual({ rows: 20, head: `${cols / 2},10`, body: [] });
  expect(cols).toBeGreaterThan(rows);
  const [x, y] = coordinates(food[0]);
  expect(Math.min(x, y, cols - 1 - x, rows - 1 - y)).toBeGreaterThanOrEqual(2);

  expect(await game.runWhile("countdown")).toMatchObject({ head: neighbour(head, "Left") });
  await game.move("Right");
  await game.expectBoard({ head: `${cols / 2 - 2},10` });
  expect(await game.eat()).toMatchObject({ level: 2 });
  expect(await game.clock.tick()).toBe(450);
});

test("board size and pace can be typed in, and bad ones are explained", async ({ game }) => {
  const enter = async (field: string, text: string) => {
    await game.field(field).fill(text);
    await game.press("Enter");
  };
  await game.open();
  await game.inDialog("More", async () => {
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
  await expect(game.dialog("More")).toBeHidden();
});

test("each twist is explained in the menu, and they combine", async ({ game }) => {
  await game.open();
  await game.inDialog("More", async () => {
    for (const twist of ["Wrap", "Maze", "Bricks", "Portals", "Bonus", "Zen"]) {
      await expect(game.toggle(twist)).toHaveAccessibleName(/^\w+ ?[A-Z].+\.$/);
      await expect(game.toggle(twist).locator("..").locator("svg")).toBeVisible();
      await game.toggle(twist).check();
    }
    await game.choose("Food at once", "5");
  });
  await expect(game.text("Wrap · Maze · Bricks · Portals · Bonus · Zen · 5 foods")).toBeVisible();
  await game.start();
  const { food, walls } = await game.read();
  expect(food).toHaveLength(10);
  expect(walls).not.toEqual([]);
});

for (const view of ["2d", "3d"]) {
  test.describe(`in ${view}`, () => {
    const address = (twist: string) => `?board=10x10&seed=5&view=${view}&twists=${twist}`;

    test("wrap leads out by one edge and in by the other", async ({ game }) => {
      await game.setOff(address("wrap"));
      await game.clock.tick(6);
      await game.expectBoard({ phase: "running", head: "0,5" });
      await game.move("Up");
      await game.clock.tick(5);
      await game.expectBoard({ phase: "running", head: "0,9" });
    });

    test("a maze's walls kill", async ({ game }) => {
      await game.begin(address("maze"));
      const { step, walls, head } = await game.playUntil(
        (board) => board.phase === "over",
        (board) => wayTo(board.walls, { ...board, walls: [] }),
      );
      expect(step).toBeGreaterThan(0);
      expect(DIRECTIONS.some((way) => walls.includes(neighbour(head, way)))).toBe(true);
      await expect(game.dialog("Game over")).toContainText("hit a wall");
    });

    test("every second food drops a brick", async ({ game }) => {
      await game.begin(address("bricks"));
      for (const bricks of [0, 1, 1, 2]) expect((await game.eat()).walls).toHaveLength(bricks);
    });

    test("a portal puts the head on its twin", async ({ game }) => {
      await game.begin(address("portals"));
      const { food } = await game.read();
      const [entry, twin] = food;
      const toEntry = (board: Board) => wayTo([entry], { ...board, walls: [twin] });
      const after = await game.playUntil((board) => board.score === 1, toEntry);
      expect(after.head).toBe(twin);
      expect(after.body).not.toContain(entry);
      expect(after.food).toHaveLength(2);
    });

    test("a bonus counts down, scores and does not grow the snake", async ({ game }) => {
      await game.begin(address("bonus").replace("10x10", "12x12"));
      expect((await game.eat(4)).bonus).toEqual([]);
      const before = await game.eat();
      await expect(game.cell("bonus")).toHaveText("12");
      const after = await game.eat(1, "bonus");
      expect(after).toMatchObject({ bonus: [], body: { length: before.body.length } });
      expect(after.score).toBeGreaterThan(before.score);
    });

    test("zen waits at the wall, counting no step", async ({ game }) => {
      await game.setOff(address("zen"));
      await game.clock.advance(10_000);
      await game.expectBoard({ phase: "running", head: "9,5", step: 6 });
      expect(await game.clock.timers()).toBe(0);
      await game.press("ArrowUp");
      await game.expectBoard({ head: "9,4", step: 7 });
    });
  });
}
