import { expect, test } from "./support/test.js";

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

test("a party goes on with its rules and the rounds already won", async ({ game, page }) => {
  await game.begin("?players=2&board=12x12");
  await game.press("ArrowUp");
  await game.runToEnd();
  await game.open();
  await game.click("Continue your match");
  await game.expectBoard({ phase: "paused", cols: 12, step: 0 });
  await expect(page.getByRole("img", { name: "Rounds won: 1" })).toHaveCount(1);
});
