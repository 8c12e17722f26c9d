import puppeteer from "puppeteer-core";
import { readBoard } from "../support/board.js";
import { firefoxPath } from "../support/browsers.js";
import { GOLDEN, goldenAddress } from "../support/fixture-files.js";
import { expect, test } from "../support/test.js";

// Playwright drives only its own patched Firefox, so the one that people have goes through BiDi.
test("Firefox plays a game, draws it, and ends a golden one alike", async ({ server, faults }) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    timeout: 0,
    // Keeps Firefox from looking up its maker's hosts.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
  });
  try {
    const page = await browser.newPage();
    page.on("pageerror", (error) => faults.push(String(error)));
    const reach = (phase: string) => page.waitForSelector(`[data-phase=${phase}]`, { timeout: 0 });

    await page.goto(`${server.url}?lang=en&difficulty=hell&seed=1`);
    await page.locator("button::-p-text(Start)").click();
    await reach("ready");
    await page.keyboard.press("ArrowUp");
    await reach("over");
    expect(await page.evaluate(readBoard)).toMatchObject({ head: "6,0", step: 11 });

    const [board, body] = await page.$$eval("[data-board], [data-cell=body]", (elements) =>
      elements.map((element) => element.getBoundingClientRect().width),
    );
    expect(board).toBeGreaterThan(300);
    // A body cell overlaps each neighbour by a pixel, to leave no seam.
    expect(body).toBeCloseTo(board / 20 + 2);

    await page.evaluate((address) => (location.hash = address), goldenAddress("win"));
    await page.locator("select[aria-label=Speed]").fill("256");
    await reach("won");
    const { steps, snakes } = GOLDEN.win.end;
    expect(await page.evaluate(readBoard)).toMatchObject({ step: steps, head: snakes[0].head });
  } finally {
    await browser.close();
  }
});
