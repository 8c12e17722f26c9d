import type { Game } from "./support/game.js";
import { expect, test } from "./support/test.js";

const STEP_MS = { easy: 500, normal: 300, brisk: 160, hard: 200, expert: 120, hell: 50 };

for (const [difficulty, stepMs] of Object.entries(STEP_MS)) {
  test(`${difficulty} keeps its pace within 2% though every timer is late`, async ({ game }) => {
    await game.setOff(`?difficulty=${difficulty}&twists=wrap`);
    const elapsed = await game.clock.tick(50, 8);
    await game.expectBoard({ step: 51, level: 1 });
    expect(Math.abs(elapsed / 50 / stepMs - 1)).toBeLessThan(0.02);
  });
}

test("a level shortens the step", async ({ game }) => {
  await game.begin("?board=10x10&twists=wrap");
  await game.eat(4);
  expect(await game.clock.tick()).toBe(300);
  await game.eat();
  expect(await game.clock.tick()).toBe(280);
});

for (const hertz of [60, 144, 240]) {
  test(`a screen of ${hertz} Hz gets the same pace`, async ({ game, page }) => {
    await page.addInitScript((frameMs) => {
      const request = (run: FrameRequestCallback) =>
        setTimeout(() => run(performance.now()), frameMs);
      Object.assign(window, { requestAnimationFrame: request });
    }, 1000 / hertz);
    await game.setOff("?twists=wrap");
    await game.clock.advance(6100);
    await game.expectBoard({ step: 21 });
  });
}

test("a stall of two seconds is followed by one step, not a burst", async ({ game }) => {
  await game.setOff();
  await game.clock.tick(1, 2000);
  await game.clock.advance(290);
  await game.expectBoard({ step: 2 });
  await game.clock.advance(10);
  await game.expectBoard({ step: 3 });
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

test.describe("holding the key of the heading", () => {
  async function stepTimeWhileHeld(game: Game) {
    await game.page.keyboard.down("ArrowRight");
    await game.clock.advance(1000);
    await game.clock.tick();
    return game.clock.tick();
  }

  test("dashes after 300 ms, until it is let go", async ({ game, page }) => {
    await game.begin("?difficulty=hard&twists=wrap");
    await page.keyboard.down("ArrowRight");
    const times = [await game.clock.tick(), await game.clock.tick(), await game.clock.tick()];
    expect(times).toEqual([200, 200, 100]);
    await page.keyboard.up("ArrowRight");
    await game.clock.tick();
    expect(await game.clock.tick()).toBe(200);
  });

  for (const [difficulty, dashMs] of Object.entries({ easy: 250, expert: 80, hell: 50 })) {
    test(`gives steps of ${dashMs} ms on ${difficulty}`, async ({ game }) => {
      await game.begin(`?difficulty=${difficulty}&twists=wrap`);
      expect(await stepTimeWhileHeld(game)).toBe(dashMs);
    });
  }

  test("does nothing with the setting off", async ({ game }) => {
    await game.open("?twists=wrap");
    await game.inDialog("Settings", () => game.toggle("Dash").uncheck());
    await game.start();
    expect(await stepTimeWhileHeld(game)).toBe(300);
  });

  test("does nothing in a party", async ({ game }) => {
    await game.begin("?players=2&twists=wrap");
    await game.runWhile("countdown");
    expect(await stepTimeWhileHeld(game)).toBe(300);
  });
});

test("on the real clock the snake moves by itself until it hits the wall", async ({ page }) => {
  await page.goto("?difficulty=hell");
  await page.getByRole("button", { name: "Start" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("dialog", { name: "Game over" })).toBeVisible();
  await expect(page.locator("[data-board]")).toHaveAttribute("data-step", "14");
});
