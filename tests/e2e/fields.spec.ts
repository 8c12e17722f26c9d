import type { Game } from "./support/game.js";
import { MockGamepad } from "./support/gamepad.js";
import { expect, test } from "./support/test.js";

const SIZE = "Columns × rows";

async function openRules(game: Game) {
  await game.open();
  await game.openAdvanced();
}

const WAYS_OUT = {
  Close: (game: Game) => game.click("Close"),
  Done: (game: Game) => game.click("Done"),
  Esc: (game: Game) => game.press("Escape"),
  "a gamepad's Start": async (game: Game) => {
    await (await MockGamepad.plugInto(game.page)).press("A");
    await game.expectPhase("ready");
    await game.click("Exit");
  },
};

test("a size typed without Enter is kept, however the dialog is closed", async ({ game }) => {
  await game.open();
  for (const [index, [way, leave]] of Object.entries(WAYS_OUT).entries()) {
    await test.step(way, async () => {
      await game.openAdvanced();
      await game.field(SIZE).fill(`16x${12 + index}`);
      await leave(game);
      await game.expectBoard({ phase: "menu", cols: 16, rows: 12 + index });
      await expect(game.field(SIZE)).toBeHidden();
    });
  }
});

test("refused text holds Done back, and is named if the dialog is closed", async ({ game }) => {
  await openRules(game);
  await game.field(SIZE).fill("<b>3x3");
  await game.click("Done");
  await expect(game.field(SIZE)).toBeFocused();
  await game.click("Close");
  await expect(game.notices).toContainText("“<b>3x3” was not used. Write two numbers");
});

test("a complaint stays while another field changes, and goes with its value", async ({ game }) => {
  await openRules(game);
  await game.toggle("Custom pace").check();
  await game.field("First step (ms)").fill("29");
  await game.field("Top level").fill("4");
  await game.press("Enter");
  await expect(game.field("First step (ms)")).toHaveValue("29");
  await expect(game.notices).toHaveText("Write a whole number from 30 to 2000.");

  for (const [typed, read] of Object.entries({ "250ms": "250", "1,000": "1000", "９０": "90" })) {
    await game.field("First step (ms)").fill(typed);
    await game.press("Enter");
    await expect(game.field("First step (ms)")).toHaveValue(read);
    await expect(game.notices).toHaveCount(0);
  }
});

test("a custom pace is named in the menu, and comes back after a difficulty", async ({ game }) => {
  await openRules(game);
  await game.toggle("Custom pace").check();
  await game.field("First step (ms)").fill("250");
  await game.click("Done");
  await expect(game.text("250 ms, 20 less every 5 foods, to level 10")).toBeVisible();
  await game.choose("Difficulty", "Hard");
  await game.openAdvanced();
  await game.toggle("Custom pace").check();
  await expect(game.field("First step (ms)")).toHaveValue("250");
});

test("the list and the panel agree on a custom pace that equals a difficulty", async ({ game }) => {
  await openRules(game);
  await game.toggle("Custom pace").check();
  await game.click("Done");
  await expect(game.chosen("Difficulty")).toHaveText("Custom");
  await expect(game.page.getByRole("definition").filter({ hasText: "Custom" })).toBeVisible();
});

test("Settings says why a theme does not show during a classic", async ({ game }) => {
  await game.open("?classic=ladder");
  await game.click("Settings");
  await game.choose("Theme", "Dark");
  await expect(game.text("Ladder has a look of its own.")).toBeVisible();
});

test("an invitation that is pasted in place of a code joins its room", async ({ game, page }) => {
  await game.open();
  await game.click("Friends");
  await game.text("Have a friend's code?").click();
  await game.field("Room code").fill("Come and play (https://snake.example/?lang=en&join=ABC234).");
  await game.press("Enter");
  await expect(page).toHaveURL(/\?join=ABC234$/);
});
