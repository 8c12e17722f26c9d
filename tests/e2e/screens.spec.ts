// Every screen is reached once in each language, and audited there.

import { auditAccess, auditChinese, auditFit, auditTouch } from "./support/audits.js";
import { fixtureFile } from "./support/fixture-files.js";
import { highScores, TOURS } from "./support/screens.js";
import { openWithStored } from "./support/storage.js";
import type { Tab } from "./support/tab.js";
import { expect, test } from "./support/test.js";

async function inspect(screen: string, tab: Tab) {
  for (const audit of [auditAccess, auditFit, auditTouch]) await audit(screen, tab);
}

async function inspectChinese(screen: string, tab: Tab) {
  for (const audit of [auditChinese, auditFit]) await audit(screen, tab);
}

for (const [part, tour] of Object.entries(TOURS)) {
  test(`the ${part} pass axe, fit any screen and suit a finger`, async ({
    game,
    newPhone,
    server,
  }) => {
    await tour({ game, phone: await newPhone(), server, inspect });
  });
}

test("in Chinese, the menus and the gamepad fit and hold no English", async ({
  game,
  page,
  newPhone,
}) => {
  const texts = { records: fixtureFile("records-v1.json"), game: fixtureFile("game-v1.json") };
  await game.clock.setDate("2026-12-25T18:00Z");
  await openWithStored(game, texts, "?lang=zh&board=10x10&twists=wrap,maze");
  await inspectChinese("the menu", game);
  for (const way of [["纪录"], ["模式"], ["模式", /^皮肤/], ["设置"], ["谜题"], ["朋友"]]) {
    for (const name of way) await game.click(name);
    if (way.at(-1) === "模式") await page.locator("summary").click();
    await inspectChinese(`${way}`, game);
    if (way.length > 1) await game.click("完成");
    await game.press("Escape");
  }

  await game.click("手机手柄");
  const phone = await newPhone({ locale: "zh-CN" });
  await phone.page.goto((await page.locator("a[data-pad-link]").getAttribute("href"))!);
  await expect(phone.status).toHaveText("由你操控");
  await expect(phone.page).toHaveTitle("贪吃蛇手柄");
  await auditChinese("Use phone", game);
  await auditChinese("the gamepad", phone);
});

test("in Chinese, high scores fit and hold no English", ({ game }) =>
  highScores({ game, inspect: inspectChinese }, "zh"));
