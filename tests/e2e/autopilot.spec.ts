import { coordinates } from "./support/board.js";
import { LOOKS } from "./support/looks.js";
import { expect, test } from "./support/test.js";

test("the planned path can be shown", async ({ game, page }) => {
  await game.begin("?autopilot=on&seed=1");
  const path = page.locator(LOOKS.plannedPath);
  await expect(path).toHaveAttribute("points", "");
  await game.toggle("Show path").check();
  const [x, y] = coordinates((await game.read()).food[0]);
  await expect(path).toHaveAttribute("points", new RegExp(`${x}\\.5,${y}\\.5`));
});

test("length=N plays ahead, showing progress and answering the player", async ({ game }) => {
  await game.begin("?autopilot=on&board=30x30&length=300&seed=1");
  await expect(game.text(/^Skipping ahead: length \d+ of 300$/)).toBeVisible();
  await game.press("Space");
  await game.expectPhase("paused");
  await game.press("Space");
  const { phase, body } = await game.runWhile("ready");
  expect(phase).toBe("running");
  expect([299, 300]).toContain(body.length);
  await expect(game.text("Skipping ahead")).toBeHidden();
});
