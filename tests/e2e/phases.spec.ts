// The session's tests have every control in every phase.

import type { Phase } from "./support/board.js";
import { centreOf } from "./support/finger.js";
import { LOOKS } from "./support/looks.js";
import { expect, test } from "./support/test.js";

test("pausing holds the game, and resuming counts down first", async ({ game }) => {
  await game.setOff();
  await game.click("Pause");
  await game.clock.advance(10_000);
  await game.expectBoard({ phase: "paused", step: 1 });
  await game.click("Resume");
  await expect(game.text(/^3$/)).toBeVisible();
  await game.clock.advance(1000);
  await game.expectBoard({ phase: "countdown", step: 1 });
  await game.press("ArrowUp");
  expect(await game.runWhile("countdown")).toMatchObject({ phase: "running", head: "7,9" });
});

for (const view of ["2d", "3d"]) {
  test(`the head and its heading stay visible while paused in ${view}`, async ({ game, page }) => {
    await game.setOff(`?view=${view}&twists=wrap`);
    await game.move("Down");
    for (let place = 0; place < 5; place++) {
      await game.press("Space");
      await expect(page.locator(LOOKS.headingArrow)).toBeVisible();
      const head = await centreOf(game.cell("head"));
      const card = (await game.dialog("Paused").boundingBox())!;
      expect(head.y < card.y || head.y > card.y + card.height).toBe(true);
      await game.press("Space");
      await game.runWhile("countdown");
      await game.clock.tick(3);
    }
  });
}

test("hiding the tab pauses, and so does leaving the window", async ({ game }) => {
  await game.setOff();
  await game.setHidden(true);
  await game.setHidden(false);
  await game.expectPhase("paused");
  await game.press("Space");
  await game.loseFocus();
  await game.expectBoard({ phase: "paused", step: 1 });
});

test("keys mashed at the moment of death do not dismiss the result", async ({ game }) => {
  await game.setOff("?board=6x6");
  await game.runWhile("running");
  await game.press("ArrowUp", "Space", "Enter", "KeyW", "Escape", "ArrowDown", "Space");
  await game.expectPhase("over");
  await game.clock.advance(1000);
  await game.press("Enter");
  await game.expectPhase("ready");
});

test("Exit in the menu says goodbye, with a way back", async ({ game }) => {
  await game.open("?lang=en");
  await game.open();
  await game.click("Exit");
  await expect(game.text("Thanks for playing")).toBeVisible();
  await game.click("Back to the game");
  await game.start();
  await game.expectPhase("ready");
});

test("Exit in the menu closes a tab that the browser lets it close", async ({ game, page }) => {
  await game.open();
  const opening = page.waitForEvent("popup");
  await page.evaluate(() => void open(location.href));
  const popup = await opening;
  const exit = popup.getByRole("button", { name: "Exit" });
  await exit.waitFor();
  // From the opener, since a click would fail if its page closed before it had returned.
  await exit.evaluate((button: HTMLElement) => opener.setTimeout(() => button.click()));
  await game.clock.tick();
  await expect.poll(() => popup.isClosed()).toBe(true);
});

test("each key stands for its control, and Space for whichever goes on", async ({ game }) => {
  const press = async (...steps: [string, Phase][]) => {
    for (const [key, phase] of steps) {
      await game.press(key);
      expect((await game.read()).phase, key).toBe(phase);
    }
  };
  await game.open("?board=6x6");
  await press(["KeyP", "menu"], ["Escape", "menu"], ["ArrowUp", "menu"], ["Space", "ready"]);
  await press(["KeyX", "ready"], ["Space", "paused"], ["KeyR", "ready"], ["ArrowUp", "running"]);
  await press(
    ["KeyP", "paused"],
    ["Enter", "countdown"],
    ["KeyV", "countdown"],
    ["KeyM", "countdown"],
  );
  for (const again of ["Space", "Enter", "KeyR"]) {
    await game.runToEnd();
    await press(["KeyP", "over"], [again, "ready"], ["ArrowUp", "running"]);
  }
  await press(["Escape", "menu"]);
  await expect(game.button("Start")).toBeFocused();
});
