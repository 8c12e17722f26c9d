import { expect } from "@playwright/test";
import { tap } from "./finger.js";
import type { Game } from "./game.js";
import { Tab } from "./tab.js";

declare global {
  var inputsHeard: number;
}

/** The page that makes a phone the gamepad. */
export class Phone extends Tab {
  readonly status = this.page.getByRole("status");
  readonly score = this.page.locator("[data-score]");

  async join(link: string) {
    await this.page.goto(link);
    await this.expectSeated();
  }

  /** Waits for a status that takes the phone several heartbeats to reach. */
  hurryTo(status: string) {
    return this.clock.hurryUntil(async () =>
      expect(await this.status.innerText()).toContain(status),
    );
  }

  async expectSeated() {
    const seated = ["You are steering", "Connected, with no snake to steer"];
    await expect(this.status).toHaveText(
      new RegExp(seated.map((it) => this.beginning(it).source).join("|")),
    );
  }

  /** Taps a button, and waits until `screen` has heard of it. */
  tap(name: string, screen: Game) {
    return delivered(screen, () => tap(this.button(name)));
  }
}

/** Runs in the page. Counts what pads ask for, so that a test can step once it has arrived. */
export function countInputs() {
  window.inputsHeard = 0;
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const input = JSON.parse(data).input?.input;
        if (input && !input.release) inputsHeard += 1;
      });
    }
  };
}

export async function delivered(screen: Game, send: () => unknown) {
  const heard = () => screen.page.evaluate(() => inputsHeard);
  const before = await heard();
  await send();
  await expect.poll(heard, { intervals: [10] }).toBeGreaterThan(before);
}

/** Presses "Use phone", and returns the room's link and code. */
export async function invite(screen: Game) {
  await screen.button("Use phone").last().click();
  return {
    link: (await screen.page.locator("a[data-pad-link]").getAttribute("href"))!,
    code: await screen.page.locator("[data-room-code]").innerText(),
  };
}
