import { expect, test } from "./support/test.js";

const OFFER = /^Continue your game/;

test("after a reload the game is offered again, paused where it stood", async ({ game }) => {
  await game.begin("?board=10x10&twists=bricks,wrap");
  await game.eat(2);
  await game.clock.tick();
  const before = await game.read();
  await game.reload();
  await game.click(`Continue your game · score ${before.score}`);
  await game.expectBoard({ ...before, phase: "paused" });
  await game.click("Resume");
  expect(await game.runWhile("countdown")).toMatchObject({ step: before.step + 1 });
});

test("a closed tab's game goes on in a new one, and can set a best", async ({ game, newTab }) => {
  await game.begin("?board=10x10");
  await game.eat();
  const before = await game.read();
  await game.page.close();

  const next = await newTab();
  await next.open();
  await next.click(OFFER);
  await next.expectBoard({ ...before, phase: "paused" });
  await next.click("Resume");
  await next.runToEnd();
  await expect(next.text("New best!")).toBeVisible();
});

test("a game that ended or was left is not offered", async ({ game }) => {
  await game.open("?board=10x10");
  for (const end of [() => game.runToEnd(), () => game.click("Exit")]) {
    await game.start();
    await game.eat();
    await end();
    await game.reload();
    await expect(game.button("Start")).toBeVisible();
    await expect(game.button(OFFER)).toBeHidden();
  }
});

test("the points of a game that a new one replaces still count", async ({ game }) => {
  await game.begin("?board=10x10");
  await game.eat(2);
  await game.reload();
  await game.start();
  await game.move("Up");
  await game.press("Space");
  await game.click("Exit");
  await expect(game.button(OFFER)).toBeHidden();
  await game.click("Records");
  await expect(game.recordedScores).toHaveText(["2"]);
});

test("a game that another tab played on is recorded only once", async ({ game, newTab }) => {
  await game.begin("?board=10x10");
  await game.eat();
  const other = await newTab();
  await other.open("?board=10x10");
  await expect(other.button(OFFER)).toBeVisible();
  const { score } = await game.scoreAndCrash();
  await other.start();
  await other.move("Up");
  await other.press("Space");
  await other.click("Exit");
  await other.click("Records");
  await expect(other.recordedScores).toHaveText([`${score}`]);
});

test("a party goes on with its rules and the rounds already won", async ({ game, page }) => {
  await game.begin("?players=2&board=12x12");
  await game.press("ArrowUp");
  await game.runToEnd();
  await game.open();
  await game.click("Continue your match");
  await game.expectBoard({ phase: "paused", cols: 12, step: 0 });
  await expect(page.getByRole("img", { name: "Rounds won: 1" })).toHaveCount(1);
});
