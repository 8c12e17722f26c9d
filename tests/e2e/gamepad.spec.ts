import { MockGamepad } from "./support/gamepad.js";
import { expect, test } from "./support/test.js";

test("a gamepad alone starts, steers, pauses, restarts and leaves", async ({ game, page }) => {
  await game.open();
  const gamepad = await MockGamepad.plugInto(page);
  await expect(game.text("Steer with the D-pad or the stick.")).toBeVisible();
  game.steer = (direction) => gamepad.press(direction);
  await gamepad.press("A");
  await game.move("Up", "Left", "Left", "Down", "Right");
  await game.expectBoard({ phase: "running", head: "5,10" });
  await gamepad.press("Start");
  await game.expectPhase("paused");
  await gamepad.press("Start");
  await game.runToEnd();
  await gamepad.press("X");
  await game.expectBoard({ phase: "ready", step: 0 });
  await gamepad.press("Y");
  await expect(game.board).toHaveAttribute("data-view", "3d");
  await gamepad.press("Select");
  await game.expectPhase("menu");
});

test("the stick steers by its stronger axis, and not by drifting", async ({ game, page }) => {
  await game.begin();
  const gamepad = await MockGamepad.plugInto(page);
  await gamepad.tilt(0.2, -0.3);
  await game.expectPhase("ready");
  await gamepad.tilt(0.4, -0.9);
  await game.expectBoard({ head: "6,9" });
  await gamepad.tilt(-0.9, -0.4);
  await game.clock.tick();
  await game.expectBoard({ head: "5,9" });
});

test("holding the D-pad dashes", async ({ game, page }) => {
  await game.begin();
  const gamepad = await MockGamepad.plugInto(page);
  await gamepad.hold("Right");
  await game.clock.tick(2);
  expect(await game.clock.tick()).toBe(150);
});

test("plugging in leaves a game running, and unplugging pauses it", async ({ game, page }) => {
  await game.setOff();
  const gamepad = await MockGamepad.plugInto(page, 1);
  await gamepad.press("Up");
  await game.clock.tick();
  await game.expectBoard({ phase: "running", head: "7,9" });
  await gamepad.unplug();
  await game.expectPhase("paused");
  await expect(game.notices).toContainText("A gamepad was unplugged");
  expect(await game.clock.timers()).toBe(0);

  await (await MockGamepad.plugInto(page, 1)).press("A");
  await game.expectPhase("countdown");
});

test("the notice of an unplugged gamepad goes when play goes on", async ({ game, page }) => {
  await game.setOff();
  await (await MockGamepad.plugInto(page)).unplug();
  await expect(game.notices).toBeVisible();
  await game.press("Space");
  await game.runWhile("countdown");
  await expect(game.notices).toHaveCount(0);
});

test("two gamepads each steer their own snake in a party", async ({ game, page }) => {
  await game.open("?players=2");
  const first = await MockGamepad.plugInto(page, 0);
  const second = await MockGamepad.plugInto(page, 1);
  await second.press("A");
  await game.expectHeadings(["Up", "Down"], async () => {
    await first.press("Up");
    await second.press("Down");
  });
});

test("an unknown gamepad steers by its hat, and none of its buttons exits", async ({ game }) => {
  await game.begin();
  const gamepad = await MockGamepad.plugInto(game.page, 0, "");
  const HAT = { Up: -1, Right: -3 / 7, Down: 1 / 7, Left: 5 / 7 };
  game.steer = async (direction) => {
    await gamepad.setHat(HAT[direction]);
    await gamepad.setHat(9 / 7);
  };
  await game.move("Up", "Left", "Left", "Down", "Right");
  await gamepad.press("Select");
  await game.expectBoard({ phase: "running", head: "5,10" });
});
