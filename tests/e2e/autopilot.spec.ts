import { coordinates } from "./support/board.js";
import { LOOKS } from "./support/looks.js";
import { expect, test } from "./support/test.js";

test("Watch fills 20×20 within a minute of game time, and sets no record", async ({ game }) => {
  await game.open();
  await game.click("More");
  await game.click(/^Watch/);
  await game.choose("Speed", "256×");
  await game.clock.advance(60_000);
  await game.expectBoard({ phase: "won", score: 397 });
  await expect(game.best).toHaveText("0");
});

test("the planned path can be shown", async ({ game, page }) => {
  await game.begin("?autopilot=on&seed=1");
  const path = page.locator(LOOKS.plannedPath);
  await expect(path).toHaveAttribute("points", "");
  await game.toggle("Show path").check();
  const [x, y] = coordinates((await game.read()).food[0]);
  await expect(path).toHaveAttribute("points", new RegExp(`${x}\\.5,${y}\\.5`));
});

test("a steering key takes over, and the run still sets no record", async ({ game }) => {
  await game.begin("?autopilot=on&board=10x10");
  await game.select("Speed").focus();
  await game.choose("Speed", "2×");
  await game.press("KeyW");
  await expect(game.select("Speed")).toBeHidden();
  await game.clock.tick();
  expect(await game.clock.tick()).toBe(300);
  expect(await game.scoreAndCrash()).toMatchObject({ phase: "over" });
  await expect(game.best).toHaveText("0");
});

test("on a board with twists or odd sides, the bot plays", async ({ game }) => {
  await game.begin("?autopilot=on&board=15x11&twists=maze&seed=1");
  await game.clock.tick(100);
  const { phase, score } = await game.read();
  expect(phase).toBe("running");
  expect(score).toBeGreaterThan(3);
});

test("length=N plays ahead, showing progress and answering the player", async ({ game }) => {
  await game.begin("?autopilot=on&board=30x30&length=300&seed=1");
  await expect(game.text(/^Playing ahead: length \d+ of 300$/)).toBeVisible();
  await game.press("Space");
  await game.expectPhase("paused");
  await game.press("Space");
  const { phase, body } = await game.runWhile("ready");
  expect(phase).toBe("running");
  expect([299, 300]).toContain(body.length);
  await expect(game.text("Playing ahead")).toBeHidden();
});

test("length=N is refused on a board larger than 50×30", async ({ game }) => {
  await game.open("?autopilot=on&board=60x60&length=300");
  await expect(game.notices).toContainText("“length” in the address was ignored");
});
