import { AxeBuilder } from "@axe-core/playwright";
import { Game } from "./support/game.js";
import { TOURS } from "./support/screens.js";
import type { Tab } from "./support/tab.js";
import { expect, test } from "./support/test.js";

const THEMES = {
  "light by default": { colorScheme: "light", theme: "auto" },
  "dark by default": { colorScheme: "dark", theme: "auto" },
  "high contrast": { colorScheme: "light", theme: "contrast" },
} as const;

async function inspect(screen: string, tab: Tab) {
  // A card that is still fading in has no contrast to judge.
  await tab.finishAnimations();
  // The default mode opens a page of its own for each run, to look into frames. There are none.
  const analyse = () => new AxeBuilder({ page: tab.page }).setLegacyMode().analyze();
  const { violations } = await (tab instanceof Game ? tab.clock.bypass(analyse) : analyse());
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect.soft(faults, screen).toEqual([]);
}

for (const [look, { colorScheme, theme }] of Object.entries(THEMES)) {
  test.describe(look, () => {
    test.use({ colorScheme });

    for (const [part, tour] of Object.entries(TOURS)) {
      test(`axe finds no violation in the ${part}`, async ({ game, newPhone, server }) => {
        const phone = await newPhone({ colorScheme });
        await tour({ game, phone, server, settings: { theme }, inspect });
      });
    }
  });
}
