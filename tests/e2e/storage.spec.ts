import { fixtureFile } from "./support/fixture-files.js";
import type { Game } from "./support/game.js";
import { fillStorage, openWithStored, SLOTS, stored } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const inEverySlot = (text: string) => Object.fromEntries(SLOTS.map((slot) => [slot, text]));

async function expectSaidOnce(game: Game, message: string) {
  await game.choose("Difficulty", "Hard");
  await expect(game.text(message)).toHaveCount(1);
  await game.click("Dismiss");
  await game.start();
  const { score } = await game.scoreAndCrash();
  await game.choose("Difficulty", "Easy");
  await game.choose("Difficulty", "Hard");
  await game.click("Restart");
  await expect(game.best).toHaveText(`${score}`);
  await expect(game.notices).toHaveCount(0);
}

test("with storage blocked, the game plays and says so once", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await game.open("?board=10x10");
  await expectSaidOnce(game, "the game cannot save");
});

test("with storage full, the game plays and says so once", async ({ game }) => {
  await game.open("?board=10x10");
  await fillStorage(game);
  await expectSaidOnce(game, "the game cannot save");
});

for (const rubbish of ["{not json", '{"version":1,"data":7}']) {
  test(`the rubbish ${rubbish} is moved to a backup, and the game plays`, async ({ game }) => {
    await openWithStored(game, inEverySlot(rubbish), "?board=10x10");
    await expectSaidOnce(game, "cannot read some saved data");
    for (const slot of SLOTS) expect(await stored(game, `${slot}.backup`)).toBe(rubbish);
    await game.reload();
    await expect(game.chosen("Difficulty")).toHaveText("Hard");
    await expect(game.notices).toHaveCount(0);
  });
}

test("data from a newer version is left untouched", async ({ game }) => {
  const newer = '{"version":2,"data":{"holograms":true}}';
  await openWithStored(game, inEverySlot(newer), "?board=10x10");
  await expectSaidOnce(game, "comes from a newer version");
  for (const slot of SLOTS) expect(await stored(game, slot)).toBe(newer);
});

test("two tabs keep each other's records and settings", async ({ game, newTab }) => {
  const other = await newTab();
  await game.begin("?board=10x10");
  await other.begin("?board=10x10");
  const first = await game.scoreAndCrash(3);
  await expect(other.best).toHaveText(`${first.score}`);
  const second = await other.scoreAndCrash(1);
  await game.press("KeyM");
  await expect.poll(() => stored(other, "settings")).not.toBeNull();
  await other.press("KeyV");
  await expect.poll(() => stored(game, "settings")).toContain("3d");

  await game.reload();
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(game.board).toHaveAttribute("data-view", "3d");
  await game.click("Records");
  await expect(game.recordedScores).toHaveText([`${first.score}`, `${second.score}`]);
});

test("when storage runs short, old replays go before any score does", async ({ game }) => {
  const records = JSON.parse(fixtureFile("records-v1.json"));
  const [table] = records.data.tables;
  const [run] = table.runs;
  table.runs = [9, 8, 7, 6].map((score) => ({ ...run, score, at: run.at + score }));
  const { replay } = table.runs[3];
  table.runs[3].replay = replay.padEnd(2000, " ");
  records.data = { tables: [table], recent: [], daily: null };
  await openWithStored(game, { records: JSON.stringify(records) }, "?board=10x10");
  await fillStorage(game);

  await game.start();
  const { score } = await game.scoreAndCrash();
  await expect(game.notices).toHaveCount(0);
  await game.reload();
  await game.click("Records");
  await expect(game.recordedScores).toHaveText(["9", "8", "7", "6", `${score}`]);
  const rows = game.page.getByRole("row").filter({ has: game.button("Watch replay") });
  await expect(rows.locator("td:nth-child(2)")).toHaveText(["9", "8", "7", `${score}`]);
});
