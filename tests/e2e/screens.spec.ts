// Every screen is reached once in English and once with its longest texts, and audited there.

import { auditAccess, auditFit, auditLongText, auditTouch } from "./support/audits.js";
import { asFile, longestMessages, translator } from "./support/languages.js";
import { type Tour, TOURS } from "./support/screens.js";
import type { Tab } from "./support/tab.js";
import { test } from "./support/test.js";

const LONGEST = longestMessages();

function inspecting(...audits: Tour["inspect"][]) {
  return async (screen: string, tab: Tab) => {
    const size = tab.page.viewportSize()!;
    for (const audit of audits) await audit(screen, tab);
    await tab.page.setViewportSize(size);
  };
}

for (const [part, tour] of Object.entries(TOURS)) {
  test(`the ${part} pass axe, fit any screen and suit a finger`, async ({
    game,
    newPhone,
    server,
  }) => {
    const inspect = inspecting(auditAccess, auditFit, auditTouch);
    await tour({ game, phone: await newPhone(), server, inspect });
  });

  test(`the ${part} fit with the longest text of any language`, async ({
    newVisitor,
    newPhone,
    server,
  }) => {
    const [game, phone] = [await newVisitor({ locale: "de" }), await newPhone({ locale: "de" })];
    for (const tab of [game, phone]) {
      await tab.page.route("**/language-*.txt*", (route) =>
        route.fulfill({ body: asFile(LONGEST) }),
      );
      tab.translate = translator(LONGEST);
    }
    await tour({ game, phone, server, inspect: inspecting(auditLongText) });
  });
}
