// The wiring of languages. Native tests have the matching of tags, and the files' keys.

import type { Page } from "@playwright/test";
import { fixtureFile } from "./support/fixture-files.js";
import { asFile, messagesOf, translator } from "./support/languages.js";
import { invite } from "./support/phone.js";
import { openWithStored } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const FILES = "**/language-*.txt*";
const inLanguage = (id: string, key: string) => messagesOf(id).get(key)!.trim();
const html = (page: Page) => page.locator("html");

/** Runs in the page. Notes every text that a frame could have shown. */
function watchTexts() {
  const seen = new Set<string>();
  Object.assign(window, { seen });
  const options = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => {
    seen.add(document.querySelector<HTMLElement>(".game")?.innerText ?? "");
  }).observe(document, options);
}

for (const [languages, address, id, tag] of [
  [["ko", "zh-CN", "en"], "", "zh", "zh-CN"],
  [["zh-TW"], "", "zh-hant", "zh-Hant"],
  [["de"], "?lang=%20PT_br", "pt", "pt-BR"],
  [["ar-EG"], "", "ar", "ar"],
] as const) {
  test(`a browser in ${languages} that opens “${address}” gets only ${id}, from the start`, async ({
    game,
    page,
    host,
  }) => {
    const site = await host();
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "languages", { value }),
      languages,
    );
    await page.addInitScript(watchTexts);
    const held = new Promise<() => Promise<void>>((hold) => {
      void page.route("**/*.wasm", (route) => hold(() => route.continue()));
    });
    await page.goto(site.url + address, { waitUntil: "commit" });
    await expect(page.locator("#boot")).toHaveText(inLanguage(id, "loading-progress"), {
      useInnerText: true,
    });
    await expect(page).toHaveTitle(inLanguage(id, "page-title"));
    await expect.poll(() => site.asked).toContain(`language-${id}.txt`);
    await (
      await held
    )();

    await expect(game.button(inLanguage(id, "button-start"))).toBeVisible();
    await expect(html(page)).toHaveAttribute("lang", tag);
    await expect(html(page)).toHaveAttribute("dir", id === "ar" ? "rtl" : "ltr");
    expect(await page.evaluate("[...seen].join()")).not.toContain("Difficulty");
    expect(site.asked.filter((name) => name.endsWith(".txt"))).toEqual([`language-${id}.txt`]);
  });
}

test("the globe changes the language, also in mid-game, and that is remembered", async ({
  game,
  page,
}) => {
  await game.open();
  await game.choose("Language", "Русский");
  game.translate = translator(messagesOf("ru"));
  await game.start();
  await game.move("Right");
  await game.click("Pause");
  const before = await game.read();
  await game.click("Settings");
  await game.choose("Language", "简体中文");
  game.translate = translator(messagesOf("zh"));
  await expect(page).toHaveTitle("贪吃蛇");
  await game.click("Close");
  await expect(game.dialog("Paused")).toBeVisible();
  expect(await game.read()).toEqual(before);
  await game.reload();
  await expect(game.button("Start")).toBeVisible();
  await game.choose("Language", "English");
  await expect(html(page)).toHaveAttribute("lang", "en");
});

test("a language that does not come gives way to English, with a notice, until it does", async ({
  game,
  page,
}) => {
  await page.route(FILES, (route) => route.fulfill({ body: "<h1>Sign in first</h1>" }));
  await game.open("?lang=fr");
  await expect(game.notices).toContainText("Français could not be loaded");
  await expect(html(page)).toHaveAttribute("lang", "en");
  await expect(game.button("Start")).toBeVisible();
  await page.unroute(FILES);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(html(page)).toHaveAttribute("lang", "fr");
  await expect(game.notices).toBeHidden();
});

test("a slow language does not replace the one that was chosen after it", async ({
  game,
  page,
}) => {
  const held = new Promise<() => Promise<void>>((hold) => {
    void page.route("**/language-de.txt*", (route) => hold(() => route.continue()));
  });
  await game.open();
  await game.choose("Language", "Deutsch");
  await game.choose("Language", "日本語");
  await expect(html(page)).toHaveAttribute("lang", "ja");
  const arrival = page.waitForEvent("requestfinished");
  await (
    await held
  )();
  await arrival;
  await game.nextFrame();
  await expect(html(page)).toHaveAttribute("lang", "ja");
});

test("a text that a language lacks, or cannot fill in, shows in English", async ({
  game,
  page,
}) => {
  const few = new Map([
    ["button-exit", " Raus"],
    ["button-start", " Los { $nobody }"],
  ]);
  await page.route(FILES, (route) => route.fulfill({ body: asFile(few) }));
  await game.open("?lang=de");
  for (const name of ["Raus", "Start", "Records"]) await expect(game.button(name)).toBeVisible();
});

for (const [locale, address, day, column] of [
  ["en-US", "", "December 25", 6],
  ["en-GB", "", "25 December", 5],
  ["en-US", "?lang=es", "25 de diciembre", 6],
] as const) {
  test(`in ${locale} “${address}”, a Friday is “${day}” in column ${column}`, async ({
    newVisitor,
  }) => {
    const game = await newVisitor({ locale });
    if (address) game.translate = translator(messagesOf("es"));
    await game.clock.setDate("2026-12-25T12:00Z");
    await openWithStored(game, { records: fixtureFile("records-v1.json") }, address);
    await game.click("Records");
    const middle = (name: Element) => name.getBoundingClientRect().x + name.clientWidth / 2;
    const heading = game.page.locator(".week abbr").nth(column - 1);
    await expect(heading).toHaveText(address ? "V" : "F");
    const friday = await game.button(new RegExp(`^${day}`)).evaluate(middle);
    expect(Math.abs(friday - (await heading.evaluate(middle)))).toBeLessThan(5);
  });
}

test("numbers are written as the player's region writes them", async ({ newVisitor }) => {
  const game = await newVisitor({ locale: "nl-NL" });
  await game.open("?steering=switch");
  await game.page.locator("button", { hasText: "Settings" }).dispatchEvent("click");
  await expect(game.chosen("Time for each option")).toHaveText("1,2 s");
});

test("in Arabic the board and the pad are not mirrored, and a Latin name keeps to itself", async ({
  game,
  page,
  newPhone,
}) => {
  const places = async (selector: string, on = page) =>
    on.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().x));
  game.translate = translator(messagesOf("ar"));
  await game.open("?lang=ar");
  const phone = await newPhone({ locale: "ar" });
  phone.translate = game.translate;
  await phone.join((await invite(game)).link);
  const [, right, , left] = await places(".dpad .way", phone.page);
  expect(left).toBeLessThan(right);
  await phone.field("Your name").fill("Ada!");
  await phone.press("Enter");
  await expect(page.getByRole("button", { name: "\u2066Ada!\u2069" })).toBeVisible();
  await game.click("Close");

  await game.start();
  const [head] = await places("[data-cell=head]");
  expect(Math.max(...(await places("[data-cell=body]")))).toBeLessThan(head);
});

test("in Chinese, the menus and the gamepad hold no English", async ({ game, page, newPhone }) => {
  const rightly = /WASD|Esc|https?:\S+|(scripts\/serve|snake-server) --lan|\b[2-9A-Z]{6}\b/g;
  const expectChinese = async (screen: string, on = page) => {
    const text = await on.evaluate(() => {
      document.querySelector(".language select")?.replaceChildren();
      const labels = [...document.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel);
      return [document.title, document.body.innerText, ...labels].join("\n");
    });
    expect.soft(text.replace(rightly, "").match(/[A-Za-z]{2,}/g), screen).toBeNull();
  };
  game.translate = translator(messagesOf("zh"));
  const texts = { records: fixtureFile("records-v1.json"), game: fixtureFile("game-v1.json") };
  await openWithStored(game, texts, "?lang=zh&board=10x10&twists=wrap,maze");
  await expectChinese("the menu");
  for (const name of ["Records", "Modes", "Settings", "Puzzles", "Friends"]) {
    await game.click(name);
    await expectChinese(name);
    await game.press("Escape");
  }
  const phone = await newPhone({ locale: "zh-CN" });
  phone.translate = game.translate;
  await phone.join((await invite(game)).link);
  await expectChinese("Use phone");
  await expectChinese("the gamepad", phone.page);
});
