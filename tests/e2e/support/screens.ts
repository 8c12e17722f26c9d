import { expect } from "@playwright/test";
import { fixtureFile, GOLDEN, goldenAddress, solutionOf } from "./fixture-files.js";
import type { Game } from "./game.js";
import { invite, type Phone } from "./phone.js";
import type { Server } from "./server.js";
import { openWithStored } from "./storage.js";
import type { Tab } from "./tab.js";

export interface Tour {
  game: Game;
  /** A second page on the same kind of device. */
  phone: Phone;
  server: Server;
  /** Called on every screen and dialog. */
  inspect: (screen: string, tab: Tab) => Promise<unknown>;
}

async function storeSettings({ page }: Tab, data: object) {
  const text = JSON.stringify({ version: 1, data });
  await page.addInitScript((text) => localStorage.setItem("snake.settings", text), text);
}

async function menus({ game, inspect }: Tour) {
  const texts = { records: fixtureFile("records-v1.json"), game: fixtureFile("game-v1.json") };
  await game.clock.setDate("2026-12-25T18:00Z");
  await openWithStored(game, texts, "?board=10x10&food=2");
  await inspect("the menu with a notice", game);
  await game.click("Dismiss");
  await game.inDialog("Modes", async () => {
    await game.text("Advanced").click();
    await game.toggle("Custom pace").check();
    await game.field("Top level").fill("0");
    await game.press("Enter");
    await inspect("Modes", game);
  });
  await game.click("Dismiss");
  await game.openRuns();
  await inspect("Records", game);
  await game.click("Close");
  await game.inDialog("Settings", () => inspect("Settings", game));
  await game.click("Modes");
  await game.click(game.beginning("Skins"));
  await inspect("Skins", game);
  await game.click("Done");
  await game
    .dialog("Modes")
    .getByRole("button", { name: game.said("Done") })
    .click();
  await game.click("Exit");
  await inspect("goodbye", game);
}

async function games({ game, inspect }: Tour) {
  await storeSettings(game, { touch_pad: true });
  await game.begin("?board=10x10&twists=portals&view=3d");
  await inspect("ready", game);
  await game.eat();
  await game.click("Pause");
  await inspect("paused", game);
  await game.click("Resume");
  await inspect("the countdown", game);
  await game.runToEnd();
  await inspect("game over", game);
  await game.begin("?board=10x10&twists=keys,drill,bank&food=3");
  await inspect("hints", game);
  await game.clock.setDate("2026-12-29T12:00Z");
  await game.open(`#beat=${GOLDEN.daily.code}`);
  await inspect("the daily", game);
  await game.scoreAndCrash();
  await inspect("the daily's result", game);
  await game.open(goldenAddress("win"));
  await game.runToEnd();
  await inspect("a win", game);
}

async function challenges({ game, inspect }: Tour) {
  await game.open();
  await game.click("Challenges");
  await inspect("the map", game);
  await game.click(/^\u2068?1 · /);
  await inspect("a challenge", game);
  await game.follow(solutionOf(1));
  await game.clock.advance(1000);
  await inspect("stars", game);
  await game.open(await game.cardAddress());
  await inspect("a friend's result", game);
  await game.open("?editor=on");
  await game.text("Speed, random food and twists").click();
  await game.text("As text").click();
  await inspect("the editor", game);
  await game.click("Test");
  await game.eat();
  await game.clock.advance(1000);
  await inspect("a test that is won", game);
  await game.click("Back to the editor");
  await inspect("the editor with a link", game);
  await game.open(goldenAddress("sprint"));
  await game.page.getByRole("slider").fill(`${GOLDEN.sprint.end.steps}`);
  await inspect("a sprint's result", game);
}

async function puzzles({ game, inspect }: Tour) {
  await game.open();
  await game.click("Puzzles");
  await inspect("the map of puzzles", game);
  await game.click(/^\u2068?1 · /);
  await game.click("Hint");
  await inspect("a puzzle", game);
  await game.press(...solutionOf(1, "puzzles").map((it) => `Arrow${it}`));
  await game.clock.advance(1000);
  await inspect("a solved puzzle", game);
  await game.clock.setDate("2026-12-27T12:00Z");
  await game.open("?steering=switch");
  await game.click(game.beginning("Daily"));
  await inspect("Daily", game);
  await game.click("Solve");
  await game.expectPhase("ready");
  await inspect("a daily puzzle under one switch", game);
}

async function together({ game, phone, server, inspect }: Tour) {
  await game.open(server.plainHttpUrl);
  await phone.page.goto(`${server.plainHttpUrl}?pad=oops`);
  await expect(phone.notices).toBeVisible();
  await inspect("the form for a room code", phone);
  await phone.join((await invite(game)).link);
  await inspect("the gamepad", phone);
  await inspect("Use phone", game);
  await game.click("Remove Phone 1");
  await phone.button("Join again").waitFor();
  await inspect("a removed phone", phone);
  await game.click("Close");
  await game.click("Friends");
  await invite(game);
  await inspect("the lobby", game);
  await game.click("Play");
  await game.runToEnd();
  await inspect("the scoreboard", game);
}

async function room({ game, server, inspect }: Tour) {
  await game.open(server.plainHttpUrl);
  await game.click("Friends");
  await game.click("Invite friends");
  await game.button("Add a bot").first().click();
  await game.button("Remove Bot 2").waitFor();
  await inspect("a room", game);
  await game.click("Start");
  await game.click("Room");
  await inspect("the room's panel", game);
  await game.open("?join=ABCDEF");
  await game.field("Room code").waitFor();
  await inspect("a room that is not there", game);
}

/** The widest figures and the fullest score panel. */
async function highScores({ game, inspect }: Tour) {
  await game.open("?autopilot=on&length=130&seed=1");
  await game.press("Enter");
  expect((await game.runWhile("ready")).score).toBeGreaterThan(99);
  await inspect("watching", game);
  await game.press("ArrowUp", "Space");
  await inspect("paused", game);
  await game.press("Space");
  await game.runToEnd();
  await inspect("the result", game);
  await game.open(goldenAddress("long"));
  await game.page.getByRole("slider").fill(`${GOLDEN.long.end.steps - 1}`);
  await inspect("a replay", game);
  await game.open("?players=1&bots=3&board=6x6&seed=2");
  await game.press("Enter");
  await inspect("a party", game);
  await game.runToEnd();
  await inspect("the standings", game);
}

/** Walks that between them show every screen and dialog. */
export const TOURS = {
  menus,
  games,
  "high scores": highScores,
  challenges,
  puzzles,
  room,
  "phone and party screens": together,
};
