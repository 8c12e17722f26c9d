import { type Board, readBoard } from "../support/board.js";
import { test as base, expect } from "../support/test.js";
import { WebKit } from "../support/webkit.js";

const test = base.extend<{ webKit: WebKit }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  webKit: async ({}, use) => {
    const webKit = new WebKit();
    await use(webKit);
    webKit.stop();
  },
});

test.skip(process.platform !== "linux", "WebKitWebDriver exists only on Linux");

/** Runs in the page. */
function readLooks() {
  const board = document.querySelector<HTMLElement>("[data-board]")!;
  const head = document.querySelector("[data-cell=head]")!.getBoundingClientRect();
  return { view: board.dataset.view, isHeadDrawn: head.width > 0 && head.height > 0 };
}

test("WebKit plays, dies, restarts, draws 3D and continues", async ({ webKit, server }) => {
  // There is no board to read until the wasm has started.
  const read = () => webKit.evaluate(readBoard).catch(() => ({}));
  const reach = (board: Partial<Board>) => expect.poll(read).toMatchObject(board);

  await webKit.start();
  await webKit.open(`${server.url}?lang=en&difficulty=hell&seed=1`);
  await reach({ phase: "menu" });
  await webKit.click("Start");
  await reach({ phase: "ready" });
  expect(await webKit.evaluate(readLooks)).toEqual({ view: "2d", isHeadDrawn: true });
  await webKit.press("ArrowUp");
  await reach({ phase: "over", head: "6,0", step: 11 });

  // A result ignores presses for a moment.
  await expect(async () => {
    await webKit.click("Restart");
    expect(await read()).toMatchObject({ phase: "ready", step: 0 });
  }).toPass({ timeout: 30_000 });

  // With no walls, the snake lives however slow the machine is.
  await webKit.open(`${server.url}?lang=en&view=3d&twists=wrap`);
  await webKit.click("Start");
  await reach({ phase: "ready" });
  expect(await webKit.evaluate(readLooks)).toEqual({ view: "3d", isHeadDrawn: true });
  await webKit.press("ArrowRight");
  await reach({ phase: "running" });
  await webKit.click("Pause");
  await reach({ phase: "paused" });
  const { head, step } = await webKit.evaluate(readBoard);

  await webKit.reload();
  await webKit.click("Continue");
  await reach({ phase: "paused", head, step });
  await webKit.click("Resume");
  await reach({ phase: "running" });
});
