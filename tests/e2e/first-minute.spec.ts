import { PORTRAIT } from "./support/devices.js";
import { GOLDEN, goldenAddress } from "./support/fixture-files.js";
import type { Game } from "./support/game.js";
import { LOOKS } from "./support/looks.js";
import { Picture } from "./support/picture.js";
import { expect, test } from "./support/test.js";

declare global {
  var buzzes: number[];
}

const SKINS = ["Garden", "Ocean", "Leopard", "Grape", "Candy", "Coral", "Night", "Gold"];
const radio = (game: Game, name: string) => game.page.getByRole("radio", { name, exact: true });

test("a newcomer gets Fast, large cells and a first meal for one key", async ({ newcomer }) => {
  const game = await newcomer();
  await game.open();
  await expect(game.chosen("Difficulty")).toHaveText("Fast");
  await expect(game.text("Speed 6, rising to 9 as you eat").first()).toBeVisible();
  await expect(game.button("Back to the standard game")).toBeHidden();
  await game.start();
  expect((await game.board.boundingBox())!.width / 18).toBeGreaterThanOrEqual(40);
  await game.move("Right");
  expect(await game.clock.tick()).toBe(160);
  const { score } = await game.runToEnd();
  expect(score).toBeGreaterThan(0);
  await expect(game.page.locator(LOOKS.winEffect)).toHaveCount(0);

  await game.reload();
  await game.expectBoard({ cols: 18, rows: 14 });
  await expect(game.best).toHaveText(`${score}`);
});

test("on a phone the board fills the screen, and a meal is felt", async ({ newcomer }) => {
  const game = await newcomer(PORTRAIT);
  await game.page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (ms) => buzzes.push(Number(ms)) > 0;
  });
  await game.begin();
  const { width, height } = (await game.board.boundingBox())!;
  expect(width / 12).toBeGreaterThanOrEqual(28);
  expect((width * height) / (390 * 844)).toBeGreaterThan(0.6);
  await game.eat();
  expect(await game.page.evaluate(() => buzzes)).toHaveLength(1);

  await game.press("KeyV");
  expect((await game.board.boundingBox())!.width).toBeGreaterThan(0.95 * 390);
  await expect(game.page.getByRole("img", { name: /^Up leads to/ })).toBeHidden();
});

test("on a phone the result leaves the first crash in sight", async ({ newcomer }) => {
  for (const viewport of [PORTRAIT.viewport, { width: 360, height: 560 }]) {
    const game = await newcomer({ ...PORTRAIT, viewport });
    await game.setOff();
    await game.runToEnd();
    await game.finishAnimations();
    const card = (await game.dialog("Game over").boundingBox())!;
    expect(card.y + card.height).toBeLessThan((await game.cell("head").boundingBox())!.y);
  }
});

test("R retries at once, Space after 300 ms, and a held key never", async ({ game, page }) => {
  await game.setOff("?board=6x6");
  await game.runWhile("running");
  await game.press("KeyR");
  await game.move("Right");
  await page.keyboard.down("Enter");
  await game.runWhile("running");
  await game.clock.advance(299);
  await game.press("Space");
  await game.clock.advance(1);
  await page.keyboard.down("Enter");
  await game.expectPhase("over");
  await game.press("Space");
  await game.expectPhase("ready");
});

test("a meal becomes a bulge that moves toward the tail", async ({ game, page }) => {
  await game.begin("?twists=wrap");
  const { head } = await game.eat(3);
  await game.clock.tick(2);
  await expect(game.cell("body", head).and(page.locator(LOOKS.bulge))).toBeAttached();
});

test("the tail's tip shows whole at the edge of the board", async ({ game, page }) => {
  await game.begin("?board=6x6&seed=1");
  const [tip, board] = [
    (await page.locator(LOOKS.taper).boundingBox())!,
    (await game.board.boundingBox())!,
  ];
  expect(tip.x).toBeLessThan(board.x);
  const snake = await game.board.evaluate((it) => getComputedStyle(it).getPropertyValue("--snake"));
  const [red, green] = (await Picture.of(page)).colourAt({
    x: tip.x + 6,
    y: tip.y + tip.height / 2,
  });
  expect(green, `the tip is ${snake}`).toBeGreaterThan(2 * red);
});

test("Relaxed is one tap, and shows the ways out while the snake waits", async ({ game, page }) => {
  await game.open();
  await game.click("Relaxed");
  expect(await game.read()).toMatchObject({ cols: 10, food: { length: 3 } });
  await game.move("Up");
  await expect(page.locator(LOOKS.wayOut)).toHaveCount(0);
  await game.clock.advance(10_000);
  await expect(page.locator(LOOKS.wayOut)).toHaveCount(2);
  await game.press("ArrowLeft");
  await expect(page.locator(LOOKS.wayOut)).toHaveCount(0);
  await game.click("Exit");
  await game.expectBoard({ cols: 20 });
});

test("each skin has a look of its own, and the choice is played and kept", async ({
  game,
  page,
}) => {
  // Found and read in one go, since a step of the preview may replace the piece.
  const lookOf = async (within: string) => {
    const look = await page.waitForFunction((selector) => {
      const piece = document.querySelector(selector);
      return piece && getComputedStyle(piece).getPropertyValue("--skin");
    }, `${within} .piece.body`);
    return look.jsonValue();
  };
  await game.open();
  await game.click("Settings");
  await game.click(/^Skins/);
  const looks = new Set();
  for (const skin of SKINS) {
    await radio(game, skin).check();
    looks.add(await lookOf(LOOKS.preview));
  }
  expect(looks.size).toBe(8);
  const apple = await game.cell("food").innerHTML();
  await radio(game, "Banana").check();
  await game.reload();
  expect(await lookOf("[data-board]")).toBe([...looks].at(-1));
  expect(await game.cell("food").innerHTML()).not.toBe(apple);
});

test("the twist in focus plays in a preview, whose cells are not the game's", async ({
  game,
  page,
}) => {
  await game.open();
  const before = await game.read();
  await game.click("Modes");
  const preview = page.locator(LOOKS.preview);
  await expect(preview.locator(".wall")).toHaveCount(0);
  await game.toggle("Maze").focus();
  await expect(preview.locator(".wall").first()).toBeVisible();
  const drawn = await preview.innerHTML();
  await expect.poll(() => preview.innerHTML()).not.toBe(drawn);
  expect(await game.read()).toEqual(before);
  await game.click("Close");
  expect(await game.clock.timers()).toBe(0);
});

test("portals are pairs of one fruit, and each pair is another", async ({ game }) => {
  await game.begin("?twists=portals&food=5");
  const pictures = await game.cell("food").evaluateAll((all) => all.map((it) => it.innerHTML));
  const copies = [...new Set(pictures)].map((kind) => pictures.filter((it) => it === kind).length);
  expect(copies).toEqual([2, 2, 2, 2, 2]);
});

test("a replay says so and offers its race first", async ({ game, page }) => {
  await game.open(goldenAddress("win"));
  await expect(game.text(/^Replay$/)).toBeVisible();
  await expect(page.getByRole("contentinfo").getByRole("button").first()).toHaveText(
    "Beat this run",
  );
  await page.getByRole("slider").fill(`${GOLDEN.win.end.steps}`);
  await expect(page.getByRole("dialog").getByRole("button").first()).toHaveText("Beat this run");
});

test("beating a ghost is not headed Game over", async ({ game }) => {
  await game.begin("?board=10x10");
  const { score } = await game.scoreAndCrash();
  await game.click("Beat this run");
  await game.scoreAndCrash(score + 1);
  await expect(game.dialog("You beat the ghost!")).toBeVisible();
});

test("the legend of keys covers no cell of any board", async ({ game, page }) => {
  for (const board of ["6x40", "50x30", "40x6"]) {
    await game.open(`?view=3d&board=${board}`);
    const legend = (await page.getByRole("img", { name: /^Up leads to/ }).boundingBox())!;
    expect(legend.x + legend.width).toBeLessThanOrEqual((await game.board.boundingBox())!.x);
  }
});

test("on a desktop the menu lies within the board", async ({ game, newcomer }) => {
  for (const visitor of [game, await newcomer()]) {
    await visitor.open();
    const board = (await visitor.board.boundingBox())!;
    const menu = (await visitor.page.locator(LOOKS.menu).boundingBox())!;
    expect(menu.x).toBeGreaterThan(board.x);
    expect(menu.x + menu.width).toBeLessThan(board.x + board.width);
  }
});
