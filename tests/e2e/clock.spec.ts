// The session's tests have each pace, stall and dash.

import type { Game } from "./support/game.js";
import { expect, test } from "./support/test.js";

test("late timers add up to no drift, and no step waits for a frame", async ({ game, page }) => {
  await game.setOff("?difficulty=hell&twists=wrap&seed=1");
  const frameRequests = () => page.evaluate(() => testClock.frameRequests);
  const before = await frameRequests();
  expect(await game.clock.tick(50, 8)).toBe(50 * 50 + 8);
  expect(await frameRequests()).toBe(before);
  await game.expectBoard({ step: 51 });
});

async function expectIdle(game: Game) {
  expect(await game.clock.timers()).toBe(0);
  const framesAskedFor = await game.page.evaluate(async () => {
    const before = testClock.frameRequests;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return testClock.frameRequests - before - 2;
  });
  expect(framesAskedFor).toBe(0);
  const animations = () => document.getAnimations().filter((it) => it.playState === "running");
  await expect.poll(() => game.page.evaluate(animations)).toHaveLength(0);
}

test("no timer, frame or animation runs while nothing moves", async ({ game }) => {
  await game.open("?board=10x10");
  await expectIdle(game);
  await game.start();
  await expectIdle(game);
  await game.move("Right");
  expect(await game.clock.timers()).toBe(1);
  await game.press("Space");
  await expectIdle(game);
  await game.press("Space");
  await game.runWhile("countdown", "running");
  await expectIdle(game);
  await game.click("Exit");
  await game.inDialog("Use phone", () => game.page.locator("[data-room-code]").waitFor());
  await expectIdle(game);
});

test("a held key dashes until it is let go, unless Settings says no", async ({ game, page }) => {
  const stepsWhileHeld = async () => {
    await game.start();
    await page.keyboard.down("ArrowRight");
    return [await game.clock.tick(), await game.clock.tick(), await game.clock.tick()];
  };
  await game.open("?difficulty=hard&twists=wrap");
  expect(await stepsWhileHeld()).toEqual([200, 200, 100]);
  await page.keyboard.up("ArrowRight");
  expect(await game.clock.tick(2)).toBe(100 + 200);
  await game.click("Exit");
  await game.inDialog("Settings", () => game.toggle("Dash").uncheck());
  expect(await stepsWhileHeld()).toEqual([200, 200, 200]);
});

test("on the real clock the snake moves by itself until it hits the wall", async ({ page }) => {
  await page.goto("?difficulty=hell");
  await page.getByRole("button", { name: "Start" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("dialog", { name: "Game over" })).toBeVisible();
  await expect(page.locator("[data-board]")).toHaveAttribute("data-step", "14");
});
