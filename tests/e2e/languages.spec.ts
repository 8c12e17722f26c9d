import type { Tab } from "./support/tab.js";
import { expect, test } from "./support/test.js";

/** Latin text that a Chinese page rightly holds. */
const UNTRANSLATED = /WASD|English|Esc|https?:\S+|scripts\/serve --lan|\b[2-9A-Z]{6}\b/g;

async function expectOnlyChinese({ page }: Tab) {
  const text = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel);
    return [document.title, document.body.innerText, ...labels].join("\n");
  });
  expect.soft(text.replace(UNTRANSLATED, "").match(/[A-Za-z]{2,}/g)).toBeNull();
}

for (const [locale, title, lang] of [
  ["zh-CN", "贪吃蛇", "zh-CN"],
  ["zh-TW", "贪吃蛇", "zh-CN"],
  ["de-DE", "Snake", "en"],
]) {
  test(`a browser in ${locale} gets ${lang}`, async ({ newVisitor }) => {
    const game = await newVisitor({ locale });
    await game.open();
    await expect(game.page).toHaveTitle(title);
    await expect(game.page.locator("html")).toHaveAttribute("lang", lang);
  });
}

test("the language switches in mid-game, and is remembered", async ({ game, page }) => {
  await game.setOff();
  await game.click("Pause");
  const before = await game.read();
  await game.click("Settings");
  await game.choose("Language", "简体中文");
  await expect(page).toHaveTitle("贪吃蛇");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expectOnlyChinese(game);
  await game.click("关闭");
  await expect(game.dialog("已暂停")).toBeVisible();
  expect(await game.read()).toEqual(before);
  await game.reload();
  await expect(game.select("难度").getByRole("option")).toHaveText([
    "简单",
    "普通",
    "轻快",
    "困难",
    "专家",
    "地狱",
  ]);
});

test("Chinese goes all the way through", async ({ game, newPhone, page }) => {
  await game.open("?lang=zh&board=10x10");
  await expectOnlyChinese(game);
  await game.click("开始");
  await game.scoreAndCrash();
  await expectOnlyChinese(game);
  await page.locator("a[data-replay-link]").click();
  await expectOnlyChinese(game);
  await game.click("退出");
  for (const way of [["纪录"], ["更多"], ["更多", /^皮肤/], ["设置"], ["好友"], ["手机手柄"]]) {
    await game.press("Escape");
    for (const name of way) await game.click(name);
    await expectOnlyChinese(game);
  }

  const phone = await newPhone({ locale: "zh-CN" });
  await phone.page.goto((await page.locator("a[data-pad-link]").getAttribute("href"))!);
  await expect(phone.status).toHaveText("由你操控");
  // Only now is the screen's dialog sure to be past connecting.
  await expectOnlyChinese(game);
  await expect(phone.page).toHaveTitle("贪吃蛇手柄");
  await expectOnlyChinese(phone);
});
