import { GOLDEN } from "./support/fixture-files.js";
import type { Game } from "./support/game.js";
import { LOOKS } from "./support/looks.js";
import { expect, test } from "./support/test.js";

// Animations stand still, so that none is over before a slow machine has looked at it.
test.beforeEach(async ({ context, page }) => {
  const session = await context.newCDPSession(page);
  await session.send("Animation.enable");
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
});

/** Takes a step, and says how many cells the head's picture still has to go at parts of it. */
function lagDuringStep(game: Game) {
  return game.page.evaluate(async (sprite) => {
    await testClock.fireNext();
    const middle = (selector: string) => {
      const { x, width } = document.querySelector(selector)!.getBoundingClientRect();
      return { x: x + width / 2, width };
    };
    const [animations, normalStepMs] = [document.getAnimations(), 300];
    return [0.25, 0.5, 0.75].map((share) => {
      for (const animation of animations) {
        animation.currentTime = share * normalStepMs;
      }
      const cell = middle("[data-cell=head]");
      return Math.abs(Math.round((20 * (cell.x - middle(sprite).x)) / cell.width) / 20);
    });
  }, LOOKS.headSprite);
}

/** Notes which effects become visible from now on, however briefly. */
async function watchEffects(game: Game) {
  const effects = { bite: LOOKS.biteEffect, level: LOOKS.levelEffect };
  const seen = await game.page.evaluateHandle((effects) => {
    const seen = new Set<string>();
    new MutationObserver(() => {
      for (const [name, selector] of Object.entries(effects)) {
        if (document.querySelector(selector)?.getAnimations().length) seen.add(name);
      }
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return seen;
  }, effects);
  return () => seen.evaluate((seen) => [...seen]);
}

function animationsAtDeath(game: Game) {
  return game.board.evaluate(async (board) => {
    while (board.dataset.phase === "running") await testClock.fireNext();
    return board.getAnimations({ subtree: true }).filter((it) => it instanceof CSSAnimation).length;
  });
}

test("the head glides evenly from cell to cell", async ({ game }) => {
  await game.setOff();
  expect(await lagDuringStep(game)).toEqual([0.75, 0.5, 0.25]);
});

test("while a step is late, the head carries on towards its turn, joined, for half a cell", async ({
  game,
}) => {
  await game.setOff();
  await game.clock.tick(1);
  const reachAt = (ms: number) =>
    game.page.evaluate(
      ({ ms, looks }) => {
        for (const animation of document.getAnimations()) animation.currentTime = ms;
        const [cell, head] = ["[data-cell=head]", looks.headSprite].map((it) =>
          document.querySelector(it)!.getBoundingClientRect(),
        );
        const cells = (px: number) => Math.round((20 * px) / cell.width) / 20 + 0;
        const nape = document.querySelector(looks.nape);
        const opacity = nape ? Number(getComputedStyle(nape).opacity) : 0;
        return [cells(head.x - cell.x), cells(head.y - cell.y), opacity];
      },
      { ms, looks: LOOKS },
    );
  expect(await reachAt(150)).toEqual([-0.5, 0, 0]);
  expect(await reachAt(375)).toEqual([0.25, 0, 1]);
  // It brakes, where it might have stopped dead.
  expect(await reachAt(450)).toEqual([0.45, 0, 1]);
  await game.press("ArrowUp");
  expect(await reachAt(500)).toEqual([0, -0.5, 1]);
  await game.press("Space");
  expect(await reachAt(500)).toEqual([0, 0, 0]);
});

for (const [name, open] of Object.entries({
  "a square snake": (game: Game) => game.begin("?classic=plain"),
  "a ghost": (game: Game) => game.open(`#race=${GOLDEN.long.code}`),
})) {
  test(`no hidden part of ${name} glides, which would cost the main thread`, async ({ game }) => {
    await open(game);
    await game.press("ArrowDown");
    await game.runWhile("countdown");
    await game.clock.tick(1);
    await game.expectBoard({ phase: "running", step: 2 });
    const areShown = await game.page.evaluate(() =>
      document.getAnimations().map((it) => (it.effect as KeyframeEffect).target!.checkVisibility()),
    );
    expect(new Set(areShown)).toEqual(new Set([true]));
  });
}

test("an accepted turn shows in the eyes before the next step", async ({ game, page }) => {
  await game.setOff("?difficulty=easy");
  const pupils = page.locator(LOOKS.pupils);
  const gaze = () => pupils.evaluate((it) => getComputedStyle(it).translate);
  const ahead = await gaze();
  await game.press("ArrowLeft");
  expect(await gaze()).toBe(ahead);
  await game.press("ArrowUp");
  await game.nextFrame();
  expect(await gaze()).not.toBe(ahead);
  await game.expectBoard({ step: 1 });
});

test("eating, a new level and dying each get an effect", async ({ game }) => {
  await game.begin("?board=10x10");
  const effects = await watchEffects(game);
  await game.eat();
  expect(await effects()).toEqual(["bite"]);
  await game.eat(4);
  expect(await effects()).toEqual(["bite", "level"]);
  await game.finishAnimations();
  expect(await animationsAtDeath(game)).toBeGreaterThan(0);
});

for (const [cause, calmDown] of Object.entries({
  "reduced motion": (game: Game) => game.page.emulateMedia({ reducedMotion: "reduce" }),
  "the setting": (game: Game) =>
    game.inDialog("Settings", () => game.toggle("Smooth motion").uncheck()),
})) {
  test(`${cause} gives plain cell steps and no effects`, async ({ game }) => {
    await game.open("?board=10x10");
    await calmDown(game);
    await game.start();
    const effects = await watchEffects(game);
    await game.move("Right");
    expect(await lagDuringStep(game)).toEqual([0, 0, 0]);
    await game.eat();
    expect(await effects()).toEqual([]);
    expect(await animationsAtDeath(game)).toBe(0);
  });
}
