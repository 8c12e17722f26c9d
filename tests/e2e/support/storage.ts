import type { Game } from "./game.js";

export const SLOTS = ["settings", "records", "game"];

export function stored(game: Game, slot: string) {
  return game.page.evaluate((slot) => localStorage.getItem(`snake.${slot}`), slot);
}

/** Opens the game as a player would who already has these texts in storage, by slot. */
export async function openWithStored(game: Game, texts: Record<string, string>, address = "") {
  // Any page of the same origin will do, and this one loads soonest.
  await game.page.goto("healthz");
  await game.page.evaluate((texts) => {
    for (const [slot, text] of Object.entries(texts)) localStorage.setItem(`snake.${slot}`, text);
  }, texts);
  await game.open(address);
}

/** Uses up the browser's real quota. */
export function fillStorage(game: Game) {
  return game.page.evaluate(() => {
    let length = 0;
    for (let more = 2 ** 23; more >= 1; more /= 2) {
      try {
        localStorage.setItem("ballast", "x".repeat(length + more));
        length += more;
      } catch {
        // Too much: try half.
      }
    }
  });
}
