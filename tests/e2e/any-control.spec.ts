import { goldenAddress } from "./support/fixture-files.js";
import { expect, test } from "./support/test.js";

const ACTIONS = 200;
const KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "KeyA", "Space", "KeyV", "Escape"];
const STARTS = {
  "the menu": "?board=6x6",
  "a party": "?board=8x8&players=1&bots=3&twists=portals,bricks",
  "the autopilot": "?board=6x6&autopilot=on&length=20",
  "a replay": goldenAddress("win"),
};

/** Runs in the page. The same `seed` gives the same walk. */
async function walk({ seed, actions, keys }: { seed: number; actions: number; keys: string[] }) {
  const roll = (sides: number) => (seed = (seed * 48_271) % 2_147_483_647) % sides;

  /** Any that a pointer could reach, other than those that leave the page or English. */
  function useControl() {
    const front = document.querySelector("dialog[open]") ?? document;
    const controls = [...front.querySelectorAll<HTMLElement>("button, input, select, a")]
      .filter(
        (it) => it.checkVisibility() && !it.matches(":disabled, form *, [target], .language *"),
      )
      .filter((it) => !/Full screen|Import/.test(it.ariaLabel ?? it.textContent));
    const control = controls[roll(controls.length)];
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = roll(control.length);
    } else if (control instanceof HTMLInputElement && control.type === "text") {
      // As a person types: the field hears of it only when something else takes the focus.
      control.focus();
      control.select();
      const typed = ["16x12", "250ms", "7", "", "１２×９", "<b>"][roll(6)];
      return void document.execCommand("insertText", false, typed);
    } else if (control instanceof HTMLInputElement && control.type !== "checkbox") {
      control.value = `${roll(200)}`;
    } else {
      return control.click();
    }
    for (const type of ["input", "change"]) {
      control.dispatchEvent(new Event(type, { bubbles: true }));
    }
  }

  function press(code: string) {
    const key = code === "Space" ? " " : code.replace("Key", "");
    for (const type of ["keydown", "keyup"]) {
      const event = new KeyboardEvent(type, { key, code, bubbles: true, cancelable: true });
      document.activeElement!.dispatchEvent(event);
    }
    // The browser does this only for a real key.
    if (code === "Escape") document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
  }

  for (let done = 0; done < actions; done++) {
    const action = roll(10);
    if (action < 5) useControl();
    else if (action < 7) press(keys[roll(keys.length)]);
    else await testClock.advance(roll(2500));
    await testClock.settle();
  }
}

for (const [index, [start, address]] of Object.entries(STARTS).entries()) {
  test(`from ${start}, no run of controls breaks the page or strands the player`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => (window.close = () => {}));
    // No room answers: its match would run on the server's clock, and Esc does not forfeit one.
    await page.routeWebSocket(/ws\/play/, () => {});
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await game.open(address);
    await game.press("Enter");
    await page.evaluate(walk, { seed: 1234 + index, actions: ACTIONS, keys: KEYS });

    await game.clock.advance(1000);
    await game.press("Escape", "Escape", "Escape");
    await game.expectPhase("menu");
    await expect(game.button(/^(Start|Back to the game)$/)).toBeVisible();
    expect(errors).toEqual([]);
  });
}
