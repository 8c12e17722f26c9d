import { readFileSync } from "node:fs";
import { fixtureFile } from "./support/fixture-files.js";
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
  const file = { name: "snake.json", mimeType: "application/json", buffer: Buffer.from(content) };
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
      await pick(other, file);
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
    results.push(await everything(game));
  }
  const { stored: expected } = JSON.parse(EXPORTED);
  const [settings, records, saved] = results[0].map((text) => JSON.parse(text!));
  expect(settings).toMatchObject(expected["snake.settings"]);
  expect(records.data.tables).toEqual(expected["snake.records"].data.tables);
  expect(saved).toMatchObject(expected["snake.game"]);
  expect(results).toEqual(Array(3).fill(results[0]));
});

test("a bad file is refused with its cause, and changes nothing", async ({ game }) => {
  await openWithStored(game, { records: fixtureFile("records-v1.json") });
  const before = await everything(game);
  await game.click("Settings");
  for (const [cause, content] of Object.entries({
    "not a file that Snake exported": "name,score\nAda,3",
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

test("the first record asks the browser to keep the data, and no later visit asks again", async ({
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
  expect(await page.evaluate(() => persistRequests)).toBe(1);

  await game.begin("?board=12x12");
  await game.scoreAndCrash();
  expect(await page.evaluate(() => persistRequests)).toBe(0);
});
