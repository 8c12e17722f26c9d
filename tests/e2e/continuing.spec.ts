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

test("a party goes on with the rounds already won", async ({ game, page }) => {
  await game.begin("?players=2");
  await game.press("ArrowUp");
  await game.runToEnd();
  await game.reload();
  await game.click(OFFER);
  await expect(page.getByRole("img", { name: "Rounds won: 1" })).toHaveCount(1);
});
