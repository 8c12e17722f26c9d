import type { Game } from "./support/game.js";
import { expect, test } from "./support/test.js";

declare global {
  var notesPlayed: number;
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.notesPlayed = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      notesPlayed += 1;
      start.call(this, when);
    };
  }),
);

async function notesDuring(game: Game, play: () => Promise<unknown>) {
  const before = await game.page.evaluate(() => notesPlayed);
  await play();
  return (await game.page.evaluate(() => notesPlayed)) - before;
}

test("eating, a new level and dying are heard, and plain steps are not", async ({ game }) => {
  await game.begin("?board=10x10");
  expect(await notesDuring(game, () => game.move("Right"))).toBe(0);
  const bite = await notesDuring(game, () => game.eat());
  expect(bite).toBeGreaterThan(0);
  await game.eat(3);
  expect(await notesDuring(game, () => game.eat())).toBeGreaterThan(bite);
  expect(await notesDuring(game, () => game.runToEnd())).toBeGreaterThan(0);
});

test("M mutes, that is remembered, and the button brings sound back", async ({ game }) => {
  await game.open("?board=10x10");
  await game.press("KeyM");
  await game.reload();
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await game.start();
  expect(await notesDuring(game, () => game.eat())).toBe(0);
  await game.click("Sound");
  expect(await notesDuring(game, () => game.eat())).toBeGreaterThan(0);
});

test("a browser without Web Audio plays in silence", async ({ game, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "AudioContext"));
  await game.begin("?board=10x10");
  expect(await notesDuring(game, () => game.scoreAndCrash())).toBe(0);
  await game.expectPhase("over");
});

test("a key and a push are heard before any meal", async ({ game }) => {
  for (const [twist, kind] of [
    ["keys", "key"],
    ["crates", "crate"],
  ] as const) {
    await game.begin(`?board=12x12&twists=${twist}`);
    const [goal] = await game.places(kind);
    const reach = () =>
      game.playUntil(
        (board) => board.head === goal,
        () => "Right",
        { goal },
      );
    expect(await notesDuring(game, reach)).toBeGreaterThan(0);
    await game.expectBoard({ score: 0 });
  }
});
