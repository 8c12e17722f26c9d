// These pages keep their real clocks, since the server has one too.

import type { Page } from "@playwright/test";
import { Game } from "./support/game.js";
import { Server } from "./support/server.js";
import { SlowLink } from "./support/slow-link.js";
import { expect, test as base } from "./support/test.js";

const test = base.extend<{ friend: () => Promise<Game> }>({
  friend: ({ newPage }, use) => use(async () => new Game(await newPage())),
});

const inviteLink = (page: Page) => page.locator("a[data-invite-link]");
const roundsWon = (game: Game) =>
  game.page.getByRole("banner").getByRole("img", { name: /^Rounds won/ });
const member = (game: Game, name: string) =>
  game.page.getByRole("listitem").filter({ hasText: name });

async function invite(host: Game, address: string) {
  await host.open(address);
  await host.click("Friends");
  await host.click("Invite friends");
  return (await inviteLink(host.page).getAttribute("href"))!;
}

/** Notes the first result that shows from now on, since the next round takes it away by itself. */
async function watchForResult({ page }: Game) {
  const seen = await page.evaluateHandle(() => {
    const seen: { title?: string | null; link?: string } = {};
    new MutationObserver(() => {
      seen.title ??= document.querySelector("[role=dialog]")?.ariaLabel;
      seen.link ??= document.querySelector<HTMLAnchorElement>("a[data-replay-link]")?.href;
    }).observe(document.body, { subtree: true, childList: true });
    return seen;
  });
  return async () => {
    await page.waitForFunction((seen) => seen.link, seen);
    return seen.jsonValue();
  };
}

test("three pages play through a slow link, a reload and a restart of the server", async ({
  friend,
  run,
}) => {
  const server = await run(Server.ofBuiltSite());
  const slow = await SlowLink.to(server.url, 150);
  const all = [await friend(), await friend(), await friend()];
  const [host, ada, bo] = all;
  // One gliding page is enough, and three would keep the processor busy for half a minute.
  for (const { page } of [host, bo]) await page.emulateMedia({ reducedMotion: "reduce" });
  const everybody = (check: (game: Game) => Promise<unknown>) => Promise.all(all.map(check));
  try {
    const link = await invite(host, `${slow.url}?board=100x10&difficulty=easy`);
    await ada.open(link);
    await ada.field("Your name").fill("<b>Ada");
    // Esc in a field is not Esc in the lobby, which would leave the room.
    await ada.press("Escape");
    await expect(member(host, "<b>Ada")).toBeVisible();
    await bo.open(link);
    await expect(member(host, "Player 3")).toBeVisible();
    await expect(ada.button("Start")).toHaveCount(0);
    const results = await Promise.all(all.map(watchForResult));
    await host.click("Start");

    // The host's snake runs along the top for most of a minute, so Up is fatal whenever it comes.
    // Bo heads for the bottom wall, which leaves the round to Ada.
    await host.expectPhase("running");
    await host.press("ArrowUp");
    const [first, ...others] = await Promise.all(results.map((result) => result()));
    expect(first.title).toBe("<b>Ada takes the round");
    expect(others).toEqual([first, first]);

    await everybody((game) => game.expectPhase("running"));
    await expect(ada.text(/^\d{3,} ms$/)).toBeVisible();
    await ada.reload();
    await ada.expectPhase("running");
    await expect(ada.board).toHaveAttribute("data-you", "1");

    const board = await host.board.boundingBox();
    await server.stop();
    await expect(host.text(/^The connection is lost/)).toBeInViewport({ ratio: 1 });
    expect(await host.board.boundingBox()).toEqual(board);
    await server.start();
    await everybody((game) => expect(game.text(/^The connection is lost/)).toBeHidden());
    await everybody((game) => game.expectPhase("running"));
    for (const [snake, game] of all.entries()) {
      await expect(game.board).toHaveAttribute("data-you", `${snake}`);
      await expect(roundsWon(game).nth(1)).toHaveAccessibleName("Rounds won: 1");
    }

    await bo.open(first.link);
    await expect(bo.page.getByRole("banner")).toContainText("<b>Ada");
  } finally {
    slow.stop();
  }
});

test("a latecomer watches, picks a name and sits down, and a host who leaves finds the way back", async ({
  friend,
}) => {
  const [host, late] = [await friend(), await friend()];
  const link = await invite(host, "?board=60x20&difficulty=easy");
  await expect(host.button("Start")).toBeDisabled();
  await host.button("Add a bot").first().click();
  await host.click("Start");
  await host.expectPhase("running");
  await late.open(link.toLowerCase());
  await expect(late.text(/^watching/)).toBeVisible();
  await expect(late.board).not.toHaveAttribute("data-you");
  await late.click("Room");
  await late.field("Your name").fill("Cy");
  await late.click("Back to the game");
  await expect(host.page.getByRole("log")).toContainText("Player 2 joined");
  await host.press("ArrowUp");
  await expect(late.board).toHaveAttribute("data-you", "2");
  await expect(host.page.getByRole("banner")).toContainText("Cy");
  // Back opens the panel and closes it again, however often, also for one who came by the link.
  for (const isOpen of [true, false, true, false]) {
    await late.page.evaluate(() => history.back());
    await expect(late.dialog("Room")).toBeVisible({ visible: isOpen });
    await expect.poll(() => late.page.evaluate(() => history.state)).toBe(isOpen ? 2 : 1);
  }
  await host.page.goBack();
  await host.click("Leave the room");
  await expect(host.page).not.toHaveURL(/join/);
  await expect(late.page.getByRole("log")).toContainText("Player 1 left");
  await expect(late.page.getByRole("banner")).toContainText("Player 1");
  await host.click("Back to your room");
  await expect(host.board).toHaveAttribute("data-you", "0");
});

test("the host sets the rules, removes and locks, and hands over by leaving", async ({
  friend,
}) => {
  const [host, guest, other] = [await friend(), await friend(), await friend()];
  const link = await invite(host, "");
  await guest.open();
  await guest.click("Friends");
  await guest.text("Have a friend's code?").click();
  await guest.field("Room code").fill(` ${link.slice(-6).toLowerCase()} `);
  await guest.click("Join");
  await guest.click("Ready");
  await expect(member(host, "Player 2")).toContainText("ready");
  await expect(host.toggle("Zen")).toHaveCount(0);
  await host.toggle("Mice").check();
  await expect(guest.text(/ · Mice$/)).toBeVisible();

  await other.open(link);
  await host.click("Remove Player 3");
  await host.click("Remove");
  await expect(other.text("The host removed you from the room.")).toBeVisible();
  await host.toggle("Lock the room").check();
  await host.click("Exit");
  await expect(guest.toggle("Lock the room")).toBeChecked();
  const stranger = await friend();
  await stranger.open(link);
  await expect(stranger.text("The room is locked.")).toBeVisible();
});

test("removing asks first, and the removed page comes back by itself once it is let in", async ({
  friend,
}) => {
  const [host, guest] = [await friend(), await friend()];
  await guest.open(await invite(host, ""));
  const question = host.page.getByRole("alertdialog", { name: "Remove Player 2 from the room?" });
  await host.click("Remove Player 2");
  await expect(question.getByRole("button", { name: "Cancel" })).toBeFocused();
  await host.press("Enter");
  await expect(question).toBeHidden();
  await expect(host.button("Start")).toBeEnabled();

  // Exit and Start come to lie under the pointer.
  await host.click("Remove Player 2");
  await host.button("Cancel").dblclick({ position: { x: 170, y: 20 } });
  await host.click("Remove Player 2");
  await host.button("Remove").dblclick();
  await expect(guest.text("The host removed you from the room.")).toBeVisible();
  await host.click("Let back in: Player 2");
  await expect(member(guest, "Player 2")).toContainText("you");
  await expect(host.button("Let back in: Player 2")).toHaveCount(0);
});

test("a double click adds one bot, and removing a bot leaves the others as they are", async ({
  friend,
}) => {
  const host = await friend();
  await invite(host, "");
  await host.button("Add a bot").first().dblclick();
  await host.button("Add a bot").last().click();
  await expect(member(host, "Bot ").locator(".name")).toHaveText(["Bot 2", "Bot 4"]);
  const skin = (await member(host, "Bot 4").getAttribute("data-skin"))!;
  await host.click("Remove Bot 2");
  await expect(member(host, "Bot ").locator(".name")).toHaveText(["Bot 4"]);
  await expect(member(host, "Bot 4")).toHaveAttribute("data-skin", skin);
});

test("a server that has lost its key says that the lobby is fresh", async ({ friend, run }) => {
  const server = await run(Server.ofBuiltSite());
  const host = await friend();
  await invite(host, server.url);
  await host.button("Add a bot").first().click();
  await expect(member(host, "Bot 2")).toBeVisible();
  await server.stop();
  server.loseKey();
  await server.start();
  await expect(host.text(/this is a fresh lobby/)).toBeVisible();
  await expect(member(host, "Bot 2")).toHaveCount(0);
});

test("a page that a limit keeps out is told which, and gets its room once there is one", async ({
  friend,
  run,
}) => {
  const server = await run(Server.ofBuiltSite("--max-online-rooms-per-address=1"));
  const [first, second] = [await friend(), await friend()];
  await invite(first, server.url);
  await second.open(server.url);
  await second.click("Friends");
  await second.click("Invite friends");
  await expect(second.text(/^Your network already has as many rooms/)).toBeVisible();
  await first.click("Exit");
  await expect(inviteLink(second.page)).toBeVisible();
  const link = (await inviteLink(second.page).getAttribute("href"))!;
  await expect(second.page).toHaveURL(link);
});

test("a mistyped code is corrected on its card, and Back then leaves the room", async ({
  friend,
}) => {
  const [host, guest] = [await friend(), await friend()];
  const link = await invite(host, "");
  await guest.open();
  await guest.click("Friends");
  await guest.text("Have a friend's code?").click();
  await guest.field("Room code").fill("ZZZZZZ");
  await guest.click("Join");
  await expect(guest.text(/^No room has this code/)).toBeVisible();
  await expect(guest.field("Room code")).toHaveValue("ZZZZZZ");
  await guest.field("Room code").fill(link.slice(-6));
  await guest.click("Join");
  await expect(member(host, "Player 2")).toBeVisible();
  await expect(guest.button("Ready")).toBeVisible();
  await guest.page.goBack();
  await expect(guest.button("Back to your room")).toBeVisible();
  await expect(member(host, "Player 2")).toHaveCount(0);
});

test("with no server, Friends says so and offers the party on one device", async ({
  game,
  host,
}) => {
  await game.open((await host()).url);
  await game.click("Friends");
  await game.click("Invite friends");
  await expect(game.text(/^This site cannot connect you/)).toBeVisible();
  await game.click("Play on this device");
  await game.click("Play");
  await game.expectPhase("countdown");
});

test("a wrong code, and a page of another version, are told what to do", async ({ game, page }) => {
  await game.open("?join=O0");
  await expect(game.notices).toContainText("No code holds");
  await game.open("?join=ABCDEF");
  await expect(game.text(/^No room has this code/)).toBeVisible();
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      send.call(this, String(text).replace(/"version":\d+/, '"version":0'));
    };
  });
  await page.reload();
  await expect(game.text(/Reload the page to join/)).toBeVisible();
});

test("a second tab takes over from the first", async ({ friend }) => {
  const first = await friend();
  const link = await invite(first, "");
  const second = new Game(await first.page.context().newPage());
  await second.open(link);
  await expect(first.text("Another tab has taken over.")).toBeVisible();
  await expect(member(second, "Player")).toHaveText([/Player 1.*host/]);
});

test("a link that is opened while the server is down connects by itself", async ({
  friend,
  run,
}) => {
  const server = await run(Server.ofBuiltSite());
  const [host, guest] = [await friend(), await friend()];
  const link = await invite(host, server.url);
  await guest.page.route("**/*.wasm", async (route) => {
    const body = await (await route.fetch()).body();
    await server.stop();
    await route.fulfill({ body, contentType: "application/wasm" });
  });
  await guest.open(link);
  await expect(guest.text(/keeps trying/)).toBeVisible();
  await server.start();
  await expect(member(guest, "Player 2")).toContainText("you");
});
