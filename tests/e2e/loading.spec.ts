import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { SITE } from "./support/server.js";
import type { StaticHost } from "./support/static-host.js";
import { expect, test } from "./support/test.js";

const FAILED = "Snake failed to load or has stopped.";

test("the page says that it is loading until the game is there", async ({ game, page }) => {
  const held = new Promise<() => Promise<void>>((hold) => {
    void page.route("**/*.wasm", (route) => hold(() => route.continue()));
  });
  await page.goto("./", { waitUntil: "commit" });
  const release = await held;
  await expect(game.text("Loading…")).toBeVisible();
  await expect(game.text(FAILED)).toBeHidden();
  await release();
  await expect(game.button("Start")).toBeVisible();
  await expect(game.text("Loading…")).toBeHidden();
});

for (const [file, pattern] of Object.entries({
  wasm: "**/*.wasm",
  loader: "**/boot-*.js",
  "wasm's script": "**/snake-*.js",
})) {
  test(`a failure to fetch the ${file} shows a message`, async ({ game, page }) => {
    await page.route(pattern, (route) => route.abort());
    await page.goto("./");
    await expect(game.text(FAILED)).toBeVisible();
    await expect(game.text("Loading…")).toBeHidden();
  });
}

test("a damaged wasm shows a message", async ({ game, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "<h1>Sign in first</h1>" }));
  await page.goto("./");
  await expect(game.text(FAILED)).toBeVisible();
});

test("a crash during a game shows a message", async ({ game, page, faults }) => {
  await game.setOff();
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("Out of elements");
    };
    Node.prototype.cloneNode = document.createElement as () => never;
  });
  await game.press("Escape");
  await expect(game.text(FAILED)).toBeVisible();
  await page.close();
  expect(faults.splice(0)).not.toEqual([]);
});

test("a first visit fetches each file once, and logs no error", async ({ game, page, host }) => {
  const site = await host();
  const logged: string[] = [];
  page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
  await game.open(site.url);
  const programs = site.asked.filter((name) => /\.(js|wasm)$/.test(name));
  expect(programs).toEqual([...new Set(programs)]);
  expect(logged).toEqual([]);
});

test("Dark Reader is asked to leave the colours alone", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("head meta[name=darkreader-lock]")).toBeAttached();
});

/** Checks that the page says this, and not that it is loading. */
async function expectMessage(body: Locator, english: string) {
  await expect.poll(() => body.innerText()).toContain(english);

  expect(await body.innerText()).not.toContain("Loading…");
}

test("opened from disk, the page says that it needs a server", async ({ page }) => {
  await page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await expectMessage(page.locator("body"), "Snake needs a web server");
});

const LACKS: Record<string, [() => unknown, string]> = {
  "container query units": [() => (CSS.supports = () => false), "This browser is too old"],
  dialogs: [() => Reflect.deleteProperty(window, "HTMLDialogElement"), "This browser is too old"],
  WebAssembly: [() => Reflect.deleteProperty(window, "WebAssembly"), "Snake needs WebAssembly"],
};

for (const [feature, [remove, message]] of Object.entries(LACKS)) {
  test(`a browser without ${feature} is told so`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("./");
    await expectMessage(page.locator("body"), message);
  });
}

test.describe("in a frame of another origin", () => {
  // Playwright's way of blocking them throws in a sandbox.
  test.use({ serviceWorkers: "allow" });

  async function embed(page: Page, site: StaticHost, attributes: string, url = site.url) {
    const frame = `<iframe src="${url}" width="900" height="640" ${attributes}></iframe>`;
    site.files.set("outer.html", Buffer.from(frame));
    await page.goto(`${site.url.replace("127.0.0.1", "localhost")}outer.html`);
    return page.frameLocator("iframe");
  }

  for (const [kind, attributes, headers] of [
    ["plain frame", "", {}],
    ["sandbox that keeps its origin", 'sandbox="allow-scripts allow-same-origin"', {}],
    [
      "sandbox, from a host open to all",
      'sandbox="allow-scripts"',
      { "access-control-allow-origin": "*" },
    ],
  ] as const) {
    test(`it plays in a ${kind}`, async ({ page, host }) => {
      const site = await host();
      site.headers = headers;
      const frame = await embed(page, site, attributes);
      await frame.getByRole("button", { name: "Start", exact: true }).click();
      await expect(frame.locator("[data-board]")).toHaveAttribute("data-phase", "ready");
      await page.keyboard.press("ArrowUp");
      await expect(frame.locator("[data-board]")).toHaveAttribute("data-phase", "over");
    });
  }

  test("a sandbox that keeps it from loading is named", async ({ page, host }) => {
    const site = await host();
    const frame = await embed(page, site, 'sandbox="allow-scripts"');
    await expectMessage(frame.locator("body"), "Open Snake in a tab of its own.");
    await expect(frame.getByText(site.url)).toBeVisible();
  });

  test("a sandbox without scripts is told what is missing", async ({ page, host }) => {
    const frame = await embed(page, await host(), "sandbox");
    await expectMessage(frame.locator("body"), "Snake needs JavaScript.");
  });

  test("snake-server says that it allows no frames, even after a visit", async ({
    game,
    page,
    host,
    server,
  }) => {
    const url = server.url.replace("127.0.0.1", "localhost");
    await game.open(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const frame = await embed(page, await host(), "", url);
    await expectMessage(frame.locator("body"), "does not let other pages embed Snake");
    await expect(frame.getByRole("link").first()).toHaveJSProperty("href", url);
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("./");
    await expectMessage(page.locator("body"), "Snake needs JavaScript.");
    expect(await page.locator("body").innerText()).toContain("贪吃蛇");
  });
});

test("a trap in the wasm is said, also over a dialog, with a way to reload", async ({
  game,
  page,
  faults,
}) => {
  await game.open();
  await game.click("Settings");
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await expect(game.text(FAILED)).toBeVisible();
  await game.click(/^Reload/);
  await game.start();
  expect(faults.splice(0)).toHaveLength(1);
});
