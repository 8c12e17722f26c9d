import { coordinates, DIRECTIONS } from "./support/board.js";
import { centreOf } from "./support/finger.js";
import { goldenAddress } from "./support/fixture-files.js";
import { Picture } from "./support/picture.js";
import { expect, test } from "./support/test.js";

test("V or the button switches view at any moment without touching the game", async ({ game }) => {
  await game.begin("?board=10x10&twists=maze");
  const moments = [
    () => game.eat(),
    () => game.press("Space"),
    () => game.press("Space"),
    () => game.runToEnd(),
  ];
  for (const reach of moments) {
    await reach();
    const before = await game.read();
    await game.press("KeyV");
    await expect(game.board).toHaveAttribute("data-view", "3d");
    expect(await game.read()).toEqual(before);
    await game.click("3D view");
    await expect(game.board).toHaveAttribute("data-view", "2d");
    expect(await game.read()).toEqual(before);
  }
});

test("each key moves the head the way that the hint shows", async ({ game, page }) => {
  await game.begin("?view=3d");
  const hint = page.getByRole("img", { name: /^Up leads to/ });
  const middle = await centreOf(hint);
  for (const [index, direction] of DIRECTIONS.entries()) {
    const key = await centreOf(hint.getByText("↑→↓←"[index]));
    const from = await centreOf(game.cell("head"));
    await game.move(direction);
    const to = await centreOf(game.cell("head"));
    expect([to.x - from.x, to.y - from.y].map(Math.sign)).toEqual(
      [key.x - middle.x, key.y - middle.y].map(Math.sign),
    );
  }
  await game.press("KeyV");
  await expect(hint).toBeHidden();
});

test("wherever cubes overlap, the nearer one is in front", async ({ game, page }) => {
  await game.open(`?view=3d${goldenAddress("long")}`);
  await page.getByRole("slider").fill("9000");
  const stacks = await page.evaluate(() =>
    [...document.querySelectorAll("[data-cell=body]")].map((cube) => {
      const { x, y, width, height } = cube.getBoundingClientRect();
      return document
        .elementsFromPoint(x + width / 2, y + height * 0.7)
        .filter((it): it is HTMLElement => it.matches("[data-cell=body]"))
        .map(({ dataset }) => `${dataset.x},${dataset.y}`);
    }),
  );
  const overlaps = stacks.filter((stack) => stack.length > 1);
  expect(overlaps.length).toBeGreaterThan(50);
  const nearness = (cell: string) => coordinates(cell)[0] + coordinates(cell)[1];
  const isWrong = (stack: string[]) => stack.some((cell) => nearness(cell) > nearness(stack[0]));
  expect(overlaps.filter(isWrong)).toEqual([]);
});

test("on a crowded board the head and the food stay in sight", async ({ game, page }) => {
  await game.open(`?view=3d${goldenAddress("win")}`);
  await page.addStyleTag({
    content: ":root { --snake: #888 !important; --head: #00f !important; --food: #f00 !important }",
  });
  const blue = [0, 0, 255];
  for (const step of [150, 155, 160, 165]) {
    await page.getByRole("slider").fill(`${step}`);
    expect((await Picture.of(game.cell("head"))).shareOf(blue)).toBeGreaterThan(0.1);
    expect((await Picture.of(game.cell("food"))).shareOf([255, 0, 0])).toBeGreaterThan(0.05);
  }
});

test("a twist's hint leaves the key legend in place", async ({ game, page }) => {
  await game.begin("?view=3d&twists=portals");
  await expect(game.text("Food comes in pairs")).toBeVisible();
  await expect(page.getByRole("img", { name: /^Up leads/ })).toBeVisible();
});
