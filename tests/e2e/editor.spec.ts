import { Finger } from "./support/finger.js";
import type { Game } from "./support/game.js";
import { LOOKS } from "./support/looks.js";
import { Picture } from "./support/picture.js";
import { expect, test } from "./support/test.js";

const SIDE = 12;
const canvas = (game: Game) =>
  game.page.getByRole("application", { name: /^The challenge's board/ });
const pick = (game: Game, name: string) =>
  game.page.getByRole("radio", { name, exact: true }).check();
const link = (game: Game) => game.page.locator("a[data-challenge-link]");

async function middleOf(game: Game, column: number, row: number) {
  await game.finishAnimations();
  const { x, y, width } = (await canvas(game).boundingBox())!;
  return { x: x + ((column + 0.5) * width) / SIDE, y: y + ((row + 0.5) * width) / SIDE };
}

async function paint(game: Game, column: number, row: number, button: "left" | "right" = "left") {
  const { x, y } = await middleOf(game, column, row);
  await game.page.mouse.click(x, y, { button });
}

const text = (game: Game) => game.page.getByLabel("As text");

const expectTopRow = (game: Game, row: string) =>
  expect
    .poll(async () => (await text(game).inputValue()).split("\n\n")[1].split("\n")[0])
    .toBe(row);

test.beforeEach(({ game }) => game.open("?editor=on"));

test("a mouse draws, erases, undoes and redoes, and a reload loses nothing", async ({
  game,
  page,
}) => {
  const [from, to] = [await middleOf(game, 1, 0), await middleOf(game, 6, 0)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await page.mouse.move(from.x - 40, from.y);
  await paint(game, 3, 0, "right");
  await expectTopRow(game, ".##.###.....");
  await game.press("Control+z", "Control+z");
  await expectTopRow(game, "............");
  await game.click("Redo");
  await game.reload();
  await expectTopRow(game, ".######.....");
});

test("keys draw", async ({ game }) => {
  await expect(canvas(game)).toBeFocused();
  await game.press("Space", "ArrowRight", "ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight");
  await game.press("ArrowLeft", "Delete");
  await expectTopRow(game, "#.#.#.......");
});

test("a finger draws without scrolling, and quick taps all count", async ({ newVisitor }) => {
  const game = await newVisitor({
    viewport: { width: 360, height: 560 },
    hasTouch: true,
    isMobile: true,
  });
  await game.open("?editor=on");
  const finger = await Finger.on(game.page);
  await finger.down(await middleOf(game, 0, 5));
  await finger.slideTo(await middleOf(game, 0, 0));
  await finger.slideTo(await middleOf(game, 4, 0));
  await finger.lift();
  await pick(game, "Start");
  const { x, y } = await middleOf(game, 8, 0);
  for (let taps = 0; taps < 3; taps++) await game.page.touchscreen.tap(x, y);
  await expectTopRow(game, "#####...<...");
});

test("it names what is wrong while you draw", async ({ game }) => {
  for (const [column, row] of [
    [7, 6],
    [9, 6],
    [8, 5],
    [8, 7],
  ])
    await paint(game, column, row);
  await expect(game.text("Food in column 9, row 7 is sealed off.")).toBeVisible();
  await paint(game, 3, 6);
  await expect(game.text(/^There is no start/)).toBeVisible();
  await expect(game.button("Test")).toBeDisabled();
});

test("a win gives a link that holds the title, the par and the ghost", async ({
  game,
  newVisitor,
}) => {
  const title = "<img src=x> 小屋";
  await game.field("Title").fill(title);
  await expect(link(game)).toHaveCount(0);
  await game.click("Test");
  await game.expectPhase("ready");
  await game.press("Escape");
  await game.click("Test");
  await game.eat();
  await game.click("Back to the editor");
  const address = (await link(game).getAttribute("href"))!;
  const code = game.page.getByRole("img", { name: /^QR code/ });
  expect((await Picture.of(code)).qrText()).toBe(address);

  const friend = await newVisitor();
  await friend.open(address);
  for (const interrupt of [() => friend.reload(), () => friend.click("Restart")]) {
    await interrupt();
    await expect(friend.text(title)).toBeVisible();
    await expect(friend.text("0/5")).toBeVisible();
    await expect(friend.page.locator(LOOKS.ghostHead)).toBeVisible();
  }
  await friend.eat();
  await expect(friend.page.locator("[data-stars]")).toHaveAttribute("data-stars", "3");
  await friend.click("Remix");
  await expect(friend.field("Title")).toHaveValue(title);
  await expect(link(friend)).toHaveCount(0);
});

test("pasted text opens as a draft, or is refused by line and column", async ({ game }) => {
  await game.text("As text").click();
  const rows = ["..>..*", ...Array<string>(5).fill("......")];
  await text(game).fill(`title: Six\n\n${rows.join("\n").replace("*", "?")}`);
  await expect(game.notices).toHaveText("Line 3, column 6: no tile is written “?”.");
  await expect(game.button("Open as a draft")).toBeDisabled();
  await text(game).fill(`\ufeffTitle： Six \r\n\r\n${rows.join("  \r\n")}\r\n\r\n`);
  await game.click("Open as a draft");
  await expect(game.chosen("Drafts")).toHaveText("Six · 6×6");
});

test("there can be many drafts, and deleting one takes two presses", async ({ game, page }) => {
  await paint(game, 0, 0);
  for (let remixes = 0; remixes < 2; remixes++) {
    await game.select("Remix").selectOption("2");
    await expect(game.chosen("Remix")).toHaveText("…");
  }
  await game.field("Columns × rows").fill("２０ X 20");
  await game.press("Enter");
  await expect(game.select("Drafts").locator("option")).toHaveText([/20×20/, /15×19/, /12×12/]);
  await game.button("Delete").dblclick();
  await game.click("Really delete?");
  await game.choose("Drafts", "Untitled · 12×12");
  await expectTopRow(game, "#...........");
  await game.click("Close");
  await expect(game.button("Start")).toBeVisible();
  await expect(page).not.toHaveURL(/editor/);
});
