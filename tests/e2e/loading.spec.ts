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

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("./");
    expect(await page.locator("body").innerText()).toContain("Snake needs JavaScript.");
  });
});
