import type { Frame, Page } from "@playwright/test";
import { expect, test } from "./support/test.js";

/** Says whether the page kept the key from the browser. */
function isClaimed(page: Page | Frame, key: { key: string; code: string }) {
  return page.evaluate((key) => {
    const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
    return !document.activeElement!.dispatchEvent(event);
  }, key);
}

const LAYOUTS = { QWERTY: "wasd", "Caps Lock": "WASD", AZERTY: "zqsd", Russian: "цфыв" };

test("the keys in the places of WASD steer on any layout", async ({ game, page }) => {
  await game.open();
  for (const letters of Object.values(LAYOUTS)) {
    await game.start();
    game.steer = async (direction) => {
      const index = ["Up", "Left", "Down", "Right"].indexOf(direction);
      await isClaimed(page, { key: letters[index], code: `Key${"WASD"[index]}` });
    };
    await game.move("Up", "Up", "Left", "Left", "Down", "Right");
    await game.expectBoard({ head: "5,9", phase: "running" });
    await game.press("Escape");
  }
});

test("P pauses on a Russian layout too", async ({ game, page }) => {
  await game.setOff();
  await isClaimed(page, { key: "з", code: "KeyP" });
  await game.expectPhase("paused");
});

test("arrows and Space do not scroll a tall page during play", async ({ game, page }) => {
  await game.setOff();
  await game.makeTallEnoughToScroll();
  await page.evaluate(() => {
    addEventListener("keydown", (event) => {
      if (!event.defaultPrevented) document.title = `${event.code} was left to the browser`;
    });
  });
  await game.press("ArrowDown", "ArrowDown", "Space", "Space", "ArrowDown");
  await game.expectPhase("countdown");
  await expect(page).toHaveTitle("Snake");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("shortcuts and other keys are left to the browser", async ({ game, page }) => {
  await game.setOff();
  for (const key of [
    { key: "s", code: "KeyS", ctrlKey: true },
    { key: "p", code: "KeyP", metaKey: true },
    { key: "ArrowUp", code: "ArrowUp", altKey: true },

    { key: "F5", code: "F5" },
    { key: "Tab", code: "Tab" },
  ]) {
    expect(await isClaimed(page, key), key.code).toBe(false);
  }
  await game.clock.tick();
  await game.expectBoard({ phase: "running", head: "8,10" });
});

test("a held Space pauses once, however often it repeats", async ({ game, page }) => {
  await game.setOff();
  await page.keyboard.down("Space");
  await page.keyboard.down("Space");
  await game.expectPhase("paused");
});

test("keys typed into a control belong to that control", async ({ game, page }) => {
  await game.open();
  await game.select("Difficulty").focus();
  await game.press("ArrowDown");
  await expect(game.chosen("Difficulty")).toHaveText("Fast");

  await game.openAdvanced();
  await game.field("Columns × rows").clear();
  await page.keyboard.type("wasd vmp");
  await expect(game.field("Columns × rows")).toHaveValue("wasd vmp");
  await game.press("Enter");
  await expect(game.board).toHaveAttribute("data-view", "2d");
  await game.expectPhase("menu");
});

test("Space still pauses after a toolbar button was clicked", async ({ game }) => {
  await game.setOff();
  await game.click("Sound");
  await game.press("Space");
  await game.expectPhase("paused");
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
});

test("after changing the difficulty on the result, Enter restarts", async ({ game }) => {
  await game.setOff("?board=6x6");
  await game.runToEnd();
  await game.press("Tab");
  await expect(game.select("Difficulty")).toBeFocused();
  await game.press("ArrowDown", "ArrowDown", "Tab", "Enter", "ArrowUp");
  await game.expectBoard({ phase: "running", head: "2,2" });
  expect(await game.clock.tick()).toBe(200);
});

test.describe("rebinding", () => {
  test.beforeEach(async ({ game }) => {
    await game.open();
    await game.click("Settings");
    await game.click("Set 2, Up: W");
  });

  test("makes the new key steer in place of the old, also after a reload", async ({ game }) => {
    await game.press("KeyI");
    await expect(game.button("Set 2, Up: I")).toBeVisible();
    await game.reload();
    await expect(game.text(/Steer with .* IASD/)).toBeVisible();
    await game.start();
    await game.press("KeyW");
    await game.expectPhase("ready");
    await game.press("KeyI");
    await game.expectBoard({ head: "6,9" });
  });

  test("names a key as it is printed", async ({ game, page }) => {
    await isClaimed(page, { key: "z", code: "KeyW" });
    await game.click("Set 2, Left: A");
    await game.press("Numpad4");
    await game.reload();
    await expect(game.text("Z Num4 S D")).toBeVisible();
  });

  test("refuses a key with another job, and Esc keeps the old one", async ({ game }) => {
    await game.press("KeyP");
    await expect(game.text("That key has another job.")).toBeVisible();
    await game.press("Escape");
    await expect(game.button("Set 2, Up: W")).toBeFocused();
  });

  test("swaps with a key in use, and can be reset", async ({ game }) => {
    await game.press("ArrowDown");
    await expect(game.button("Set 1, Down: W")).toBeVisible();
    await game.click("Reset keys");
    await expect(game.button("Set 2, Up: W")).toBeVisible();
  });
});

test("the number pad steers, with Num Lock on or off", async ({ game, page }) => {
  await game.begin();
  await isClaimed(page, { key: "8", code: "Numpad8" });
  await isClaimed(page, { key: "ArrowLeft", code: "Numpad4" });
  await game.clock.tick();
  await game.expectBoard({ head: "5,9" });
});

test("in a frame, the arrows of a paused game stay from the page around it", async ({
  game,
  page,
  host,
}) => {
  const site = await host();
  site.files.set("around.html", Buffer.from('<iframe src="./" width="800" height="600"></iframe>'));
  await page.goto(`${site.url}around.html`);
  await page.frameLocator("iframe").getByRole("button", { name: "Start" }).click();
  await game.press("ArrowUp", "Space");
  await expect(page.frameLocator("iframe").getByRole("heading", { name: "Paused" })).toBeVisible();
  expect(await isClaimed(page.frames()[1], { key: "ArrowDown", code: "ArrowDown" })).toBe(true);
});

test("after a dialog that the mouse opened, Enter starts the game", async ({ game }) => {
  await game.open();
  await game.inDialog("Records", async () => {});
  await game.press("Enter");
  await game.expectPhase("ready");
});

test("the Esc with which Safari ends a composition does nothing else", async ({ game }) => {
  await game.setOff("?board=6x6");
  await game.runToEnd();
  await game.click("Copy link");
  const escape = { key: "Escape", code: "Escape", keyCode: 229, isComposing: false };
  await game.field("Your name").dispatchEvent("keydown", escape);
  await game.expectPhase("over");
  await game.field("Your name").dispatchEvent("keydown", { ...escape, keyCode: 27 });
  await game.expectPhase("menu");
});
