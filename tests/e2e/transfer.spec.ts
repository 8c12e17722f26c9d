import { readFileSync, writeFileSync } from "node:fs";
import { fixtureFile, solutionOf } from "./support/fixture-files.js";
import type { Game } from "./support/game.js";
import { openWithStored, SLOTS, stored } from "./support/storage.js";
import { expect, test } from "./support/test.js";

declare global {
  var persistRequests: number;
}

const EXPORTED = fixtureFile("export-v1.json");
const everything = (game: Game) => Promise.all(SLOTS.map((slot) => stored(game, slot)));

async function pick(game: Game, content: string | Buffer) {
  const choosing = game.page.waitForEvent("filechooser");
  await game.click("Import");
  const file = test.info().outputPath("snake.json");
  writeFileSync(file, content);
  await (await choosing).setFiles(file);
}

test("a file takes records to another browser, and adds them once", async ({
  game,
  newVisitor,
}) => {
  await game.begin("?board=10x10");
  const ours = await game.scoreAndCrash(3);
  await game.click("Exit");
  await game.click("Settings");
  const downloading = game.page.waitForEvent("download");
  await game.click("Export");
  const file = readFileSync(await (await downloading).path());

  await expect(game.button("No file arrived? Copy its text")).toBeInViewport({ ratio: 0.99 });
  await game.click("No file arrived? Copy its text");
  await expect(game.field("Text to share")).toHaveValue(String(file));

  const other = await newVisitor();
  await other.begin("?board=10x10");
  const theirs = await other.scoreAndCrash(1);
  await other.click("Exit");
  await other.inDialog("Settings", async () => {
    for (const added of [1, 0]) {
      if (added) {
        await other.text("Have its text, and no file?").click();
        await other.field("Exported text").fill(String(file));
        await other.click("Import this text");
      } else await pick(other, file);
      await expect(other.text(`Imported. New runs: ${added}.`)).toBeVisible();
    }
  });
  await other.openRuns();
  await expect(other.recordedScores).toHaveText([`${ours.score}`, `${theirs.score}`]);
});

test("the version 1 file opens whole, also as Notepad saves it", async ({ newVisitor }) => {
  const windows = `\ufeff${EXPORTED.replaceAll("\n", "\r\n")}`;
  const results = [];
  for (const content of [EXPORTED, windows, Buffer.from(windows, "utf16le")]) {
    const game = await newVisitor();
    await game.open("?lang=en");
    await game.click("Settings");
    await pick(game, content);
    await expect.poll(() => stored(game, "game")).not.toBeNull();
    // Each browser has a secret of its own.
    results.push((await everything(game)).map((text) => text!.replace(/"own":\[.*?\]/, '"own":0')));
  }
  const { stored: expected } = JSON.parse(EXPORTED);
  const [settings, records, saved] = results[0].map((text) => JSON.parse(text!));
  expect(settings.data).toMatchObject(expected["snake.settings"].data);
  expect(records.data.tables).toMatchObject(expected["snake.records"].data.tables);
  const { replay, ranked } = expected["snake.game"].data;
  expect(saved.data).toMatchObject({ id: expect.any(Number), replay, ranked, turns: [] });
  expect(results).toEqual(Array(3).fill(results[0]));
});

test("a bad file is refused with its cause, and changes nothing", async ({ game }) => {
  await openWithStored(game, { records: fixtureFile("records-v1.json") });
  const before = await everything(game);
  await game.click("Settings");
  for (const [cause, content] of Object.entries({
    "not a file that Snake exported": "name,score\nAda,3",
    "is not a file that Snake": readFileSync("assets/icon-192.png"),
    "cut short": EXPORTED.slice(0, 300),
    "newer version": JSON.stringify({ ...JSON.parse(EXPORTED), version: 99 }),
    "not saved as UTF-8": Buffer.from(EXPORTED.replace("Ada", "Adé"), "latin1"),
    "20 MB": EXPORTED.padEnd(20_000_001),
  })) {
    await pick(game, content);
    await expect(game.text(/^Nothing was imported/)).toContainText(cause);
  }
  expect(await everything(game)).toEqual(before);
});

test("the first record asks the browser to keep the data, and no other visit that day asks again", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.persistRequests = 0;
    navigator.storage.persist = async () => ++persistRequests > 0;
  });
  await game.begin("?board=10x10");
  expect(await page.evaluate(() => persistRequests)).toBe(0);
  await game.scoreAndCrash();
  await expect.poll(() => page.evaluate(() => persistRequests)).toBe(1);

  await game.begin("?board=12x12");
  await game.scoreAndCrash();
  expect(await page.evaluate(() => persistRequests)).toBe(0);
});

test("where the browser refuses, it is asked again, and a player with stars is offered a file once", async ({
  newcomer,
}) => {
  const game = await newcomer();
  const { page } = game;
  await page.addInitScript(() => {
    window.persistRequests = 0;
    navigator.storage.persist = async () => ++persistRequests < 0;
  });
  await game.open("?puzzle=1");
  await game.press(...solutionOf(1, "puzzles").map((way) => `Arrow${way}`));
  await expect(game.notices).toContainText("This browser may clear your progress");
  const downloading = page.waitForEvent("download");
  await game.click("Export");
  expect(String(readFileSync(await (await downloading).path()))).toContain('"number": 101');
  await expect(game.notices).toHaveCount(0);

  await game.clock.setDate("2031-01-01T12:00Z");
  await game.open();
  await expect.poll(() => page.evaluate(() => persistRequests)).toBe(1);
  await game.nextFrame();
  await expect(game.notices).toHaveCount(0);
});
