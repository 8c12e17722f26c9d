import { auditChinese } from "./support/audits.js";
import { expect, test } from "./support/test.js";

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
  await auditChinese("Settings", game);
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
