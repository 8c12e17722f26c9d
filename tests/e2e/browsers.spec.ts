// What browsers and their extensions do to a page, with fakes that follow the documented behaviour.

import { PORTRAIT } from "./support/devices.js";
import { centreOf } from "./support/finger.js";
import { invite } from "./support/phone.js";
import { Picture } from "./support/picture.js";
import { expect, test } from "./support/test.js";

declare global {
  var wakeLocks: { released: boolean }[];
  var fakeAudio: { state: string; notes: number };
}

test("the figures go on after a translator has replaced every text node", async ({ game }) => {
  await game.begin("?board=10x10");
  await game.page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    for (const node of nodes) {
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
  });
  expect(await game.eat(5)).toMatchObject({ score: 5, level: 2 });
  const { score } = await game.runToEnd();
  await game.click("Restart");
  await game.expectBoard({ phase: "ready", score: 0 });
  await expect(game.best).toHaveText(`${score}`);
});

for (const view of ["2d", "3d"]) {
  test(`under forced colours the snake shows in ${view}`, async ({ game, page }) => {
    await game.setOff(`?board=10x10&view=${view}`);
    await game.finishAnimations();
    const colour = async () =>
      (await Picture.of(page)).colourAt(await centreOf(game.cell("body").first()));
    const usual = await colour();
    await page.emulateMedia({ forcedColors: "active" });
    expect(await colour()).toEqual(usual);
  });
}

test("the page uses nothing that iOS 16 lacks without a fallback", async ({ game, page }) => {
  await game.setOff();
  const { rules, easings } = await page.evaluate(() => ({
    rules: [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => !(rule instanceof CSSSupportsRule))
      .map((rule) => rule.cssText),
    easings: document.getAnimations().map((it) => it.effect!.getTiming().easing),
  }));
  expect(rules.length).toBeGreaterThan(100);
  const isTooNew = (css?: string) => /\b(light-dark|linear|round|color-mix)\(/.test(css ?? "");
  expect([...rules, ...easings].filter(isTooNew)).toEqual([]);
});

test("a double tap on Continue leaves the game paused", async ({ newVisitor }) => {
  const game = await newVisitor({ ...PORTRAIT, viewport: { width: 375, height: 553 } });
  await game.begin("?board=10x10");
  await game.eat();
  await game.reload();
  // Whatever lies there, the second half lands on the button that would cost the most.
  await game.button(/^Continue/).evaluate(async (button) => {
    const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 });
    const again = new MouseEvent("click", tap);
    button.dispatchEvent(tap);
    await testClock.settle();
    [...document.querySelectorAll("button")]
      .find((it) => it.textContent === "Restart")!
      .dispatchEvent(again);
  });
  await game.expectBoard({ phase: "paused", score: 1 });
});

/** Runs in the page. As in WebKit, a lock is granted only while a gesture is being handled. */
function grantLocksOnlyInGestures() {
  window.wakeLocks = [];
  navigator.wakeLock.request = async () => {
    if (!/pointerup|keydown|click/.test(window.event?.type ?? "")) {
      throw new DOMException("No gesture", "NotAllowedError");
    }
    const lock = { released: false, release: async () => (lock.released = true) };
    wakeLocks.push(lock);
    return lock as never;
  };
}

test("a phone that is refused a wake lock gets one at its first tap", async ({
  game,
  newPhone,
}) => {
  await game.open();
  const phone = await newPhone();
  await phone.page.addInitScript(grantLocksOnlyInGestures);
  await phone.join((await invite(game)).link);
  await phone.tap("Start", game);
  await phone.tap("Up", game);
  expect(await phone.page.evaluate(() => wakeLocks.length)).toBe(1);
});

test("the screen stays awake while it is watched, and no longer", async ({ game, page }) => {
  await page.addInitScript(grantLocksOnlyInGestures);
  const locks = () => page.evaluate(() => wakeLocks.map((lock) => lock.released));
  await game.begin("?autopilot=on");
  await game.press("KeyX");
  expect(await locks()).toEqual([false]);
  await game.click("Exit");
  await expect.poll(locks).toEqual([true]);
});

test("interrupted sound queues nothing, and returns with a gesture", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.fakeAudio = { state: "suspended", notes: 0 };
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => fakeAudio.state });
    AudioContext.prototype.resume = async () => {
      if (/click|keydown|touchend/.test(window.event?.type ?? "")) fakeAudio.state = "running";
    };
    AudioBufferSourceNode.prototype.start = () => void (fakeAudio.notes += 1);
  });
  const notes = () => page.evaluate(() => fakeAudio.notes);
  await game.begin("?autopilot=on&board=10x10");
  await page.evaluate(() => Object.assign(fakeAudio, { state: "interrupted", notes: 0 }));
  await game.clock.tick(40);
  expect((await game.read()).score).toBeGreaterThan(0);
  expect(await notes()).toBe(0);
  await game.press("KeyX");
  await game.clock.tick(40);
  expect(await notes()).toBeGreaterThan(0);
});
