import { expect, type Page } from "@playwright/test";

declare global {
  var testClock: ReturnType<typeof installClock>;
  var scheduler: { postTask(task: () => void, options: { priority: string }): Promise<void> };
}

/** Runs in the page. */
function installClock() {
  const { setTimeout, clearTimeout, setInterval, clearInterval, requestAnimationFrame } = window;
  const timeouts = new Map<number, { at: number; run: () => void }>();
  const intervals = new Map<number, () => void>();
  // Ahead of the browser's own ids and time, so that an animation pinned to this clock starts afresh.
  let [lastId, now] = [1e9, 1e8];
  const earliest = () => [...timeouts].sort(([, a], [, b]) => a.at - b.at).at(0);
  // The page's effects are microtasks, so any task comes after them. This one also comes before
  // drawing, or a long game would wait for a frame after every step.
  const afterEffects = () => scheduler.postTask(() => {}, { priority: "user-blocking" });

  const clock = {
    bypassed: false,
    frameRequests: 0,
    settle: afterEffects,
    timers: () => timeouts.size + intervals.size,
    timeouts: () => timeouts.size,
    async fireNext(lateMs = 0) {
      const next = earliest();
      if (!next) throw new Error("The page has no timer running.");
      const [id, { at, run }] = next;
      const before = now;
      now = Math.max(now, at + lateMs);
      timeouts.delete(id);
      run();
      await afterEffects();
      return now - before;
    },
    async fireIntervals() {
      for (const [id, run] of [...intervals]) if (intervals.has(id)) run();
      await afterEffects();
    },
    async advance(ms: number) {
      const until = now + ms;
      while ((earliest()?.[1].at ?? Infinity) <= until) await clock.fireNext();
      now = until;
    },
  };

  performance.now = () => now;
  Object.assign(window, {
    testClock: clock,
    setTimeout(run: () => void, ms = 0) {
      if (clock.bypassed) return setTimeout(run, ms);
      timeouts.set(++lastId, { at: now + Math.max(0, ms), run });
      return lastId;
    },
    clearTimeout: (id: number) => timeouts.delete(id) || clearTimeout(id),
    setInterval(run: () => void, ms: number) {
      const id = setInterval(run, ms);
      intervals.set(id, run);
      return id;
    },
    clearInterval(id: number) {
      intervals.delete(id);
      clearInterval(id);
    },
    requestAnimationFrame(run: FrameRequestCallback) {
      clock.frameRequests += 1;
      return requestAnimationFrame(run);
    },
  });
  return clock;
}

/**
 * Holds `setTimeout` and `performance.now` still until a test moves them. Unlike `page.clock` it
 * can fire exactly the next timer, and intervals stay real, so heartbeats and gamepads live on.
 */
export class Clock {
  constructor(private readonly page: Page) {}

  async install() {
    await this.page.addInitScript(installClock);
  }

  async setDate(isoMoment: string) {
    await this.page.addInitScript((ms) => (Date.now = () => ms), Date.parse(isoMoment));
  }

  /** Fires the next `count` timers, each `lateMs` late, and returns the time that took. */
  tick(count = 1, lateMs = 0) {
    return this.page.evaluate(
      async ([count, lateMs]) => {
        let elapsed = 0;
        for (let fired = 0; fired < count; fired++) elapsed += await testClock.fireNext(lateMs);
        return elapsed;
      },
      [count, lateMs],
    );
  }

  advance(ms: number) {
    return this.page.evaluate((ms) => testClock.advance(ms), ms);
  }

  /** Fires every interval, again and again, until `check` passes. */
  hurryUntil(check: () => Promise<unknown>) {
    return expect(async () => {
      await this.page.evaluate(() => testClock.fireIntervals());
      await check();
    }).toPass({ intervals: [20] });
  }

  /** How many timeouts and intervals are set. */
  timers() {
    return this.page.evaluate(() => testClock.timers());
  }

  timeouts() {
    return this.page.evaluate(() => testClock.timeouts());
  }

  /** For tools that run in the page and need timers of their own. */
  async bypass<T>(work: () => Promise<T>) {
    await this.page.evaluate(() => (testClock.bypassed = true));
    const result = await work();
    await this.page.evaluate(() => (testClock.bypassed = false));
    return result;
  }
}
