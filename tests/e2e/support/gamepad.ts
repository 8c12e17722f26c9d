import type { Page } from "@playwright/test";

declare global {
  var testGamepads: { slots: (MockState | null)[]; polls: number };
}

interface MockState {
  index: number;
  connected: boolean;
  mapping: string;
  axes: number[];
  buttons: { pressed: boolean }[];
}

/** By their place in the standard mapping. */
const BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  Select: 8,
  Start: 9,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15,
};

/** A gamepad behind a mocked `navigator.getGamepads`. */
export class MockGamepad {
  private constructor(
    private readonly page: Page,
    private readonly index: number,
  ) {}

  static async plugInto(page: Page, index = 0, mapping = "standard") {
    await page.evaluate(
      ({ index, mapping }) => {
        window.testGamepads ??= { slots: [null, null, null, null], polls: 0 };
        navigator.getGamepads = () => {
          testGamepads.polls += 1;
          return testGamepads.slots as (Gamepad | null)[];
        };
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        const gamepad = { index, connected: true, mapping, axes: [0, 0, 0, 0], buttons };
        testGamepads.slots[index] = gamepad;
        dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
      },
      { index, mapping },
    );
    return new MockGamepad(page, index);
  }

  unplug() {
    return this.page.evaluate((index) => {
      const gamepad = { ...testGamepads.slots[index], connected: false };
      testGamepads.slots[index] = null;
      dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
    }, this.index);
  }

  async press(name: keyof typeof BUTTONS) {
    await this.hold(name);
    await this.hold();
  }

  /** Holds one button, or with no name lets go. */
  hold(name?: keyof typeof BUTTONS) {
    const isHeld = (place: number) => name !== undefined && place === BUTTONS[name];
    return this.set({ buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: isHeld(at) })) });
  }

  tilt(x: number, y: number) {
    return this.set({ axes: [x, y, 0, 0] });
  }

  setHat(value: number) {
    return this.set({ axes: [...Array(9).fill(0), value] });
  }

  /** Returns once the page has looked at the change. */
  private async set(change: Partial<MockState>) {
    const polls = await this.page.evaluate(
      ({ index, change }) => {
        Object.assign(testGamepads.slots[index]!, change);
        return testGamepads.polls;
      },
      { index: this.index, change },
    );
    await this.page.waitForFunction((polls) => testGamepads.polls > polls, polls);
  }
}
