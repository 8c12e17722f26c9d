import { PORTRAIT } from "./support/devices.js";
import { Finger, tapAt } from "./support/finger.js";
import type { Game } from "./support/game.js";
import { LOOKS } from "./support/looks.js";
import { Picture } from "./support/picture.js";
import { fillStorage } from "./support/storage.js";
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
  for (let taps = 0; taps < 3; taps++) await tapAt(game.page, { x, y });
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

test("pasted text is the draft, or its mistake is named and selected", async ({ game }) => {
  await game.text("As text").click();
  const rows = ["..>..*", ...Array<string>(5).fill("......")];
  await text(game).fill(`title: 🐍\n\n${rows.join("\n").replace("*", "?")}`);
  await expect(game.notices).toHaveText("Line 3, column 6: no tile is written “?”.");
  await expect(game.button("Test")).toBeDisabled();
  await game.page.keyboard.type("*");
  await expectTopRow(game, "..>..*");

  const fields = "\ufeffTitle： Six \r\nseed: 20261229\r\ngoal: foods 4\r\n";
  await text(game).fill(`${fields}\r\n${rows.join("  \r\n")}\r\n\r\n`);
  await expect(game.chosen("Drafts")).toHaveText("Six · 6×6");
  await expect(game.text(/^The goal cannot be reached/)).toBeVisible();
  await game.text("Speed, random food and twists").click();
  await expect(game.field("Seed")).toHaveValue("20261229");
  await game.field("Foods").fill("1");
  await game.press("Enter");
  await expect(text(game)).toHaveValue(/goal: foods 1/);
});

test("there can be many drafts, and Undo brings back one that is deleted", async ({
  game,
  page,
}) => {
  await paint(game, 0, 0);
  for (const number of ["1", "2"]) await game.select("Remix").selectOption(number);
  await game.field("Columns × rows").fill("２０ X 20");
  await game.press("Enter");
  const drafts = game.select("Drafts").locator("option");
  await expect(drafts).toHaveText([/20×20/, /12×12/]);
  await game.button("Delete").focus();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(game.text(/Undo brings it back/)).toBeVisible();
  await expectTopRow(game, "#...........");
  await game.click("Undo");
  await expect(drafts).toHaveText([/20×20/, /12×12/]);
  await game.click("Close");
  await expect(game.button("Start")).toBeVisible();
  await expect(page).not.toHaveURL(/editor/);
});

test("a stroke that leaves the board paints nothing at its edge", async ({ game, page }) => {
  const [from, edge] = [await middleOf(game, 10, 2), await middleOf(game, 11, 0)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(edge.x + 200, from.y);
  await page.mouse.move(edge.x + 200, edge.y);
  await page.mouse.up();
  await expect(text(game)).toHaveValue(/^[^#]*#[^#]*$/);
});

test("two fingers zoom and pan without painting, and a tap then finds its cell", async ({
  newVisitor,
}) => {
  const game = await newVisitor(PORTRAIT);
  await game.open("?editor=on");
  const [before, middle] = [await canvas(game).boundingBox(), await middleOf(game, 5.5, 5.5)];
  const session = await game.page.context().newCDPSession(game.page);
  const touch = (type: "touchStart" | "touchMove", apart: number, moved = 0) => {
    const at = (side: number) => ({ x: middle.x + side * apart + moved, y: middle.y + moved });
    return session.send("Input.dispatchTouchEvent", { type, touchPoints: [at(-1), at(1)] });
  };
  await touch("touchStart", 30);
  await touch("touchMove", 90);
  for (let moved = 5; moved <= 100; moved += 5) await touch("touchMove", 90, moved);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const width = async () => (await canvas(game).boundingBox())!.width;
  await expect.poll(width).toBeGreaterThan(before!.width * 1.4);
  const { x, y } = await middleOf(game, 1, 0);
  await tapAt(game.page, { x, y });
  await expectTopRow(game, ".#..........");
  await expect(text(game)).toHaveValue(/^[^#]*#[^#]*$/);
});

test("with storage full it says so over the dialog, and under the board", async ({ game }) => {
  await fillStorage(game);
  await paint(game, 0, 0);
  await expect(game.text(/^Not saved/)).toBeVisible();
  await game.click("Dismiss");
});

test("the link goes with the win, whichever way another board comes", async ({ game, page }) => {
  const link = page.locator("a[data-challenge-link]");
  await game.open("?editor=on");
  await game.click("Test");
  await game.eat();
  await game.click("Back to the editor");
  const won = (await link.getAttribute("href"))!;
  for (const change of [
    () => canvas(game).click(),
    () => game.click("New draft"),
    () => game.choose("Remix", "5 · Just Passing"),
  ]) {
    await change();
    await expect(page.locator(`a[href="${won}"]`)).toHaveCount(0);
    if (await game.button("Undo").isEnabled()) await game.click("Undo");
    else await game.choose("Drafts", "Untitled · 12×12");
    await expect(link).toHaveAttribute("href", won);
  }
});

test("a pasted challenge is a new draft, and a double click deletes one", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?editor=on");
  await game.field("Title").fill("Mine");
  await game.text("As text").click();
  const theirs = (await text(game).inputValue()).replace("Mine", "Theirs").replace("200", "turns");
  await page.evaluate((theirs) => navigator.clipboard.writeText(theirs), theirs);
  await text(game).press("Control+v");
  await expect(text(game)).toHaveValue(theirs);
  await expect(page.getByRole("radio", { name: "Gold" })).toBeHidden();
  await game.button("Delete").dblclick();
  await expect(game.select("Drafts").getByRole("option")).toHaveText(["Mine · 12×12"]);
});
