import { LANDSCAPE, PORTRAIT } from "./support/devices.js";
import { Picture } from "./support/picture.js";
import { expect, test } from "./support/test.js";

const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
  PORTRAIT.viewport,
  LANDSCAPE.viewport,
];

test("a resize rescales the board to fill the window, and leaves the game", async ({ game }) => {
  await game.setOff();
  const before = await game.read();
  for (const window of WINDOWS) {
    await game.page.setViewportSize(window);
    await game.nextFrame();
    const { x, y, width, height } = (await game.board.boundingBox())!;
    expect(width).toBe(height);
    expect(width / Math.min(window.width, window.height)).toBeGreaterThan(0.8);
    expect(Math.min(x, y, window.width - x - width, window.height - y - height)).toBeGreaterThan(0);
    expect(await game.read()).toEqual(before);
  }
});

test("on the smallest phone the top bar gives way to the menu", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 460 });
  await game.open();
  await expect(page.getByRole("banner")).toBeHidden();
  await game.start();
  await expect(page.getByRole("banner")).toBeVisible();
});

test("pausing moves no other button under the finger", async ({ game }) => {
  await game.setOff();
  for (const window of WINDOWS) {
    await game.page.setViewportSize(window);
    const before = await game.button("Sound").boundingBox();
    await game.click("Pause");
    await game.expectPhase("paused");
    expect(await game.button("Sound").boundingBox()).toEqual(before);
    await game.click("Resume");
  }
});

test("Fit takes even sides from the window when the game starts", async ({ game, page }) => {
  await game.open("?board=fit");
  await page.setViewportSize(PORTRAIT.viewport);
  await game.start();
  const { cols, rows } = await game.read();
  expect([cols % 2, rows % 2]).toEqual([0, 0]);
  expect(rows).toBeGreaterThan(1.5 * cols);
  await page.setViewportSize(LANDSCAPE.viewport);
  await game.move("Right");
  await game.expectBoard({ cols, rows, step: 1 });
});

test("each occupied cell is one absolutely positioned div, in its place", async ({ game }) => {
  await game.begin("?board=12x12&twists=maze&food=3");
  await game.eat(2);
  const cells = await game.board.evaluate((board) => {
    const frame = board.getBoundingClientRect();
    return [...board.querySelectorAll<HTMLElement>("[data-cell]")].map((cell) => {
      const { x, y } = cell.getBoundingClientRect();
      const place = [x - frame.x, y - frame.y].map((px) => Math.round((12 * px) / frame.width));
      return {
        said: `DIV absolute ${cell.dataset.x},${cell.dataset.y}`,
        found: `${cell.tagName} ${getComputedStyle(cell).position} ${place}`,
      };
    });
  });
  expect(cells.map((cell) => cell.found)).toEqual(cells.map((cell) => cell.said));
  expect(new Set(cells.map((cell) => cell.said)).size).toBe(cells.length);
  expect(cells).toHaveLength(5 + 3 + (await game.read()).walls.length);
});

for (const deviceScaleFactor of [1, 1.25, 1.5]) {
  test(`cells are crisp and the body has no seam at ${deviceScaleFactor}×`, async ({
    newVisitor,
  }) => {
    const game = await newVisitor({ deviceScaleFactor });
    await game.begin("?board=21x21&seed=1");
    await game.page.addStyleTag({
      content: ":root { --markings: transparent !important; --sheen: var(--snake) !important }",
    });
    await game.move("Right", "Right", "Right", "Up");
    const { width } = (await game.board.boundingBox())!;
    const cell = (width * deviceScaleFactor) / 21;
    expect(cell).toBeCloseTo(Math.round(cell), 1);

    // From the tail at 8,10 round the corner at 9,10 into the head at 9,9.
    const picture = await Picture.of(game.board);
    const greens: number[] = [];
    for (let along = 0; along < 0.9 * cell; along++) {
      greens.push(picture.colourAt({ x: 9.5 * cell - along, y: 10.5 * cell })[1]);
      greens.push(picture.colourAt({ x: 9.5 * cell, y: 10.5 * cell - 0.7 * along })[1]);
    }
    // Gradients are dithered by a shade or two. A seam would let the pale floor through.
    expect(Math.max(...greens) - Math.min(...greens)).toBeLessThan(4);
  });
}

test("the full-screen button enters and leaves full screen", async ({ game, page }) => {
  await game.begin();
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await game.click("Full screen");
  await expect.poll(isFull).toBe(true);
  await game.click("Full screen");
  await expect.poll(isFull).toBe(false);
});

test("a browser without full screen gets no button for it", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Document.prototype, "fullscreenEnabled"));
  await game.begin();
  await expect(game.button("Sound")).toBeVisible();
  await expect(game.button("Full screen")).toBeHidden();
});
