import type { Locator } from "@playwright/test";
import { DIRECTIONS, neighbour } from "./support/board.js";
import type { Game } from "./support/game.js";
import { Picture } from "./support/picture.js";
import { expect, test } from "./support/test.js";

const THEMES = ["Light", "Dark", "High contrast", "Arcade", "Ladder", "Rush", "Plain", "Cube"];
/** Of the 144 places in a shape, how many must differ for two things to look unlike. */
const FEWEST_DIFFERENCES = 8;

const pageColour = (game: Game) =>
  game.page.evaluate(() => getComputedStyle(document.body).backgroundColor);

async function expectUnlikeInGrey(things: Record<string, Locator>) {
  const seen = new Map<string, boolean[]>();
  for (const [name, element] of Object.entries(things)) {
    const shape = (await Picture.of(element)).shape();
    for (const [other, otherShape] of seen) {
      const differences = shape.filter((place, index) => place !== otherShape[index]).length;
      expect.soft(differences, `${name} and ${other}`).toBeGreaterThanOrEqual(FEWEST_DIFFERENCES);
    }
    seen.set(name, shape);
  }
}

test("the default follows light and dark, and a chosen theme does not", async ({ game, page }) => {
  await game.open();
  const light = await pageColour(game);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await pageColour(game)).not.toBe(light);
  await game.inDialog("Settings", () => game.choose("Theme", "Light"));
  await game.reload();
  expect(await pageColour(game)).toBe(light);
});

test("every theme has a look of its own", async ({ game }) => {
  await game.open();
  await game.click("Settings");
  const colours = new Set<string>();
  for (const theme of THEMES) {
    await game.choose("Theme", theme);
    colours.add(await pageColour(game));
  }
  expect(colours.size).toBe(THEMES.length);
});

test("a theme is CSS variables and nothing else", async ({ game, page }) => {
  await game.open();
  const properties = await page.evaluate(() =>
    [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => rule instanceof CSSStyleRule)
      .filter((rule) => rule.selectorText.includes("data-theme"))
      .flatMap((rule) => [...rule.style]),
  );
  expect(properties.length).toBeGreaterThan(THEMES.length);
  expect(properties.filter((name) => !name.startsWith("--"))).toEqual([]);
});

test("high contrast holds even in a classic", async ({ game }) => {
  await game.open();
  await game.inDialog("Settings", () => game.choose("Theme", "High contrast"));
  const colour = await pageColour(game);
  await game.open("?classic=arcade");
  expect(await pageColour(game)).toBe(colour);
});

test("head, body and food differ without colour", async ({ game }) => {
  await game.setOff("?board=10x10&seed=1");
  const [head, food] = [game.cell("head"), game.cell("food")];
  await expectUnlikeInGrey({ head, food, body: game.cell("body", "3,5") });
});

test("the four players differ without colour", async ({ game }) => {
  await game.begin("?players=2&bots=2&board=14x14&seed=1");
  const { snakes } = await game.runWhile("countdown");
  const necks = snakes.map(({ head, body }, player) => {
    const neck = body.find((cell) => DIRECTIONS.some((way) => neighbour(head, way) === cell));
    return [`player ${player}`, game.cell("body", neck)];
  });
  await expectUnlikeInGrey(Object.fromEntries(necks));
});
