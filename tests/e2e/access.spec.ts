import type { Locator } from "@playwright/test";
import type { Game } from "./support/game.js";
import { expect, test } from "./support/test.js";

const MOST_TAB_STOPS = 30;

async function tabTo(game: Game, control: Locator) {
  const hasFocus = () => control.evaluate((it) => it === document.activeElement);
  for (let stops = 0; stops < MOST_TAB_STOPS && !(await hasFocus()); stops++) {
    await game.press("Tab");
  }
  await expect(control).toBeFocused();
  await expect(control).not.toHaveCSS("outline-style", "none");
}

test("every dialog opens by keyboard, takes the focus and gives it back", async ({ game }) => {
  await game.open();
  await expect(game.button("Start")).toBeFocused();
  for (const name of ["Friends", "Modes", "Records", "Use phone", "Settings"]) {
    await tabTo(game, game.button(name));
    await game.press("Enter");
    await expect(game.dialog(name).locator(":focus")).toBeVisible();
    await game.press("Escape");
    await expect(game.dialog(name)).toBeHidden();
    await expect(game.button(name)).toBeFocused();
  }
  await game.expectPhase("menu");
});

test("a party is set up and started by keyboard alone", async ({ game }) => {
  await game.open();
  await tabTo(game, game.button("Modes"));
  await game.press("Enter");
  await tabTo(game, game.toggle("Wrap"));
  await game.press("Space");
  await expect(game.toggle("Wrap")).toBeChecked();
  await game.press("Escape");
  await tabTo(game, game.button("Friends"));
  await game.press("Enter");
  await expect(game.dialog("Friends").locator(":focus")).toBeVisible();
  await tabTo(game, game.button("Play"));
  await game.press("Enter");
  await game.expectHeadings(["Up"], () => game.press("ArrowUp"));
});

for (const mode of ["Daily", "Watch"]) {
  test(`${mode}, started by a click, leaves the keys with the game`, async ({ game }) => {
    await game.clock.setDate("2027-01-01T12:00Z");
    await game.open();
    if (mode === "Watch") await game.click("Modes");
    await game.click(new RegExp(`^${mode}`));
    if (mode === "Daily") await game.click("Play");
    await expect(game.board).toBeFocused();
    await game.press("Space");
    await game.expectPhase("paused");
  });
}

test("the pause card takes the focus, and gives it back to the board", async ({ game }) => {
  await game.setOff();
  await game.press("Space");
  await expect(game.dialog("Paused")).toBeFocused();
  await tabTo(game, game.button("Settings"));
  await game.press("Enter", "Escape");
  await game.expectPhase("paused");
  await expect(game.button("Settings")).toBeFocused();
  await tabTo(game, game.button("Resume"));
  await game.press("Enter");
  await game.expectPhase("countdown");
  await expect(game.board).toBeFocused();
});

test("a live region announces score, level and the end", async ({ game, page }) => {
  const news = page.locator("[aria-live=polite]");
  await game.begin("?board=10x10");
  await game.eat();
  await expect(news).toHaveText("Score 1. Level 1.");
  await game.eat(4);
  await expect(news).toHaveText("Score 5. Level 2.");
  await game.runToEnd();
  await expect(news).toHaveText(/^Game over.* hit a wall\. Score \d+\. Level 2\.$/);
});
