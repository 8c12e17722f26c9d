import type { Phase } from "./support/board.js";
import { centreOf } from "./support/finger.js";
import type { Game } from "./support/game.js";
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

for (const [what, leave] of Object.entries({
  "hiding the tab": (game: Game) => game.setHidden(true),
  "leaving the window": (game: Game) => game.loseFocus(),
})) {
  test(`${what} pauses`, async ({ game }) => {
    await game.setOff();
    await leave(game);
    await game.clock.advance(10_000);
    await game.setHidden(false);
    await game.expectBoard({ phase: "paused", step: 1 });
  });
}

test("keys mashed at the moment of death do not dismiss the result", async ({ game }) => {
  await game.setOff("?board=6x6");
  await game.runWhile("running");
  await game.press("ArrowUp", "Space", "Enter", "KeyW", "Escape", "ArrowDown", "Space");
  await game.expectPhase("over");
  await game.clock.advance(1000);
  await game.press("Enter");
  await game.expectPhase("ready");
});

test("Exit returns to the menu from a running, paused or finished game", async ({ game }) => {
  await game.open("?board=6x6");
  for (const reach of [async () => {}, () => game.click("Pause"), () => game.runToEnd()]) {
    await game.start();
    await game.move("Right");
    await reach();
    await game.click("Exit");
    await game.expectBoard({ phase: "menu", step: 0 });
  }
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

const KEYS = ["ArrowUp", "Space", "KeyP", "Enter", "Escape", "KeyV", "KeyM", "KeyR", "KeyX"];
/** Where each key leads. Every other one leaves the phase alone. */
const OUTCOMES: Partial<Record<Phase, Record<string, Phase>>> = {
  menu: { Space: "ready", Enter: "ready" },
  ready: { ArrowUp: "running", Space: "paused", KeyP: "paused", Escape: "menu" },
  running: { Space: "paused", KeyP: "paused", Escape: "menu" },
  paused: {
    Space: "countdown",
    KeyP: "countdown",
    Enter: "countdown",
    KeyR: "ready",
    Escape: "menu",
  },
  countdown: { Space: "paused", KeyP: "paused", Escape: "menu" },
  over: { Enter: "ready", Space: "ready", KeyR: "ready", Escape: "menu" },
};
const ROUTES: Record<string, string[]> = {
  menu: [],
  ready: ["Enter"],
  running: ["Enter", "ArrowRight"],
  paused: ["Enter", "ArrowRight", "Space"],
  countdown: ["Enter", "ArrowRight", "Space", "Space"],
  over: ["Enter", "ArrowRight"],
};

for (const [phase, outcomes] of Object.entries(OUTCOMES)) {
  test(`in the phase ${phase}, each key does the sensible thing or nothing`, async ({ game }) => {
    await game.open("?board=6x6");
    for (const key of KEYS) {
      await test.step(key, async () => {
        await game.press(...ROUTES[phase]);
        if (phase === "over") await game.runToEnd();
        await game.expectPhase(phase as Phase);
        await game.press(key);
        await game.expectPhase(outcomes[key] ?? phase);
        await game.press("Escape");
        await expect(game.button("Start")).toBeFocused();
      });
    }
  });
}
