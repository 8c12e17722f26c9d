import type { Game } from "./support/game.js";
import { invite, type Phone } from "./support/phone.js";
import { Server } from "./support/server.js";
import { expect, test } from "./support/test.js";

/** Lets the test silence a phone's network without closing its sockets. */
async function muffle({ page }: Phone) {
  const network = { isSilent: false };
  await page.routeWebSocket(/\/ws\//, (socket) => {
    const relay = socket.connectToServer();
    socket.onMessage((message) => network.isSilent || relay.send(message));
    relay.onMessage((message) => network.isSilent || socket.send(message));
    socket.onClose(() => {});
  });
  return network;
}

async function seatNamed(phone: Phone, game: Game, name: string) {
  await phone.join((await invite(game)).link);
  await phone.field("Your name").fill(name);
  await expect(game.button(`Remove ${name}`)).toBeVisible();
}

test("a silent network pauses the game, and both ends say so", async ({ game, newPhone }) => {
  await game.open();
  const phone = await newPhone();
  const network = await muffle(phone);
  await seatNamed(phone, game, "Ada");
  await phone.tap("Start", game);
  await phone.tap("Right", game);
  network.isSilent = true;
  await expect(phone.status).toHaveText("The connection is lost. Trying again…");
  await expect(game.notices).toHaveText("Ada lost the connection, so the game is paused.");
  await game.expectPhase("paused");
  network.isSilent = false;
  await expect(phone.status).toHaveText("You are steering");
  await expect(game.notices).toHaveCount(0);
});

test("a round waits for a phone that is away, and offers a bot", async ({ game, newPhone }) => {
  await game.open("?players=2");
  const [ada, bo] = [await newPhone(), await newPhone()];
  await seatNamed(ada, game, "Ada");
  await bo.join(ada.page.url());
  await ada.tap("Start", game);
  await game.runWhile("countdown");
  await ada.setHidden(true);
  await expect(game.text("Waiting for Ada")).toBeVisible();
  await expect(bo.text("Waiting for Ada")).toBeVisible();
  await bo.tap("Start", game);
  await game.expectPhase("paused");
  await game.click("Let a bot play");
  await game.expectPhase("countdown");
});

test("the winner's phone says that it won", async ({ game, pair }) => {
  const phone = await pair("?players=2&board=12x12");
  await phone.tap("Start", game);
  await game.press("ArrowUp");
  await game.runToEnd();
  await expect(phone.text("Phone 1 takes the round")).toBeVisible();
});

test("a phone that leaves between rounds is named, and the next round waits", async ({
  game,
  pair,
}) => {
  const phone = await pair("?players=2&board=12x12");
  await phone.tap("Start", game);
  await game.runToEnd();
  await phone.page.close();
  await expect(game.text("Waiting for Phone 1")).toBeVisible();
  await game.click("Next round");
  await game.expectPhase("paused");
});

test("a phone whose room is gone, or has no relay, offers the code form", async ({
  game,
  pair,
  newPhone,
  host,
}) => {
  const [phone, stray] = [await pair(), await newPhone()];
  await game.page.close();
  await stray.page.goto(`${(await host()).url}?pad=222222`);
  for (const lost of [stray, phone]) {
    await lost.hurryTo("This room does not answer.");
    await expect(lost.field("Gamepad code")).toBeVisible();
    await expect(lost.page.locator("[data-score]")).toBeHidden();
  }
  await phone.page.getByRole("link", { name: "Exit" }).click();
  await expect(phone.page.locator("[data-board]")).toHaveAttribute("data-phase", "menu");
});

test("a room outlives a server restart with its dialog closed", async ({ game, newPhone, run }) => {
  const server = await run(Server.ofBuiltSite());
  await game.open(server.url);
  const { link } = await invite(game);
  await game.click("Close");
  await server.stop();
  const redialled = game.page.waitForEvent("websocket");
  await server.start();
  await (await redialled).waitForEvent("framereceived");
  await (await newPhone()).join(link);
});

test("the lobby names who holds it up, and keeps its seats over a reload", async ({
  game,
  newPhone,
}) => {
  await game.open();
  await game.click("Friends");
  const phone = await newPhone();
  await seatNamed(phone, game, "Ada");
  await game.choose("Seat 4", "WASD");
  await phone.setHidden(true);
  await expect(game.text("Seat 3 is waiting for Ada.")).toBeVisible();

  await game.reload();
  await game.click("Friends");
  await expect(game.chosen("Seat 3")).toHaveText("Ada");
  await expect(game.chosen("Seat 4")).toHaveText("WASD");
  await expect(game.toggle("Lock the room")).toBeVisible();
  await expect(game.button("Remove Ada")).toBeVisible();
});

test("every button of the pad shows on a small phone", async ({ pair }) => {
  const phone = await pair();
  for (const [width, height] of [
    [375, 553],
    [360, 560],
    [320, 460],
    [740, 280],
  ]) {
    await phone.page.setViewportSize({ width, height });
    for (const name of ["Up", "Down", "Left", "Right", "Start", "Pause", "Restart"]) {
      await expect(phone.button(name)).toBeInViewport({ ratio: 0.99 });
    }
  }
});
