// What a host sees and sets: the terminal, the page's advice, and a static site's settings.

import { appendFileSync, cpSync } from "node:fs";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { PORTRAIT } from "./support/devices.js";
import { Game } from "./support/game.js";
import { invite } from "./support/phone.js";
import { openRoom } from "./support/room.js";
import { Server, SITE } from "./support/server.js";
import { expect, test } from "./support/test.js";

/** Reads a QR code that is drawn in light half blocks. */
function scan(banner: string) {
  const lines = banner.split("\n").filter((line) => line.startsWith("█"));
  const [width, height] = [4 * (lines[0]?.length ?? 0), 8 * lines.length];
  const pixels = new Uint8ClampedArray(4 * width * height).map((_, index) => {
    const [x, y] = [(index >> 2) % width, Math.floor((index >> 2) / width)];
    return (y % 8 < 4 ? "█▀" : "█▄").includes(lines[y >> 3][x >> 2]) ? 255 : 0;
  });
  return lines.length ? jsQR.default(pixels, width, height)?.data : undefined;
}

test("with --lan the terminal shows the others' address as a QR code", async ({ run }) => {
  const address = "http://snake.test:8787/";
  const flags = ["--lan", "--listen=127.0.0.1", `--public-url=${address}`];
  const server = await run(Server.ofBuiltSite(...flags));
  await expect.poll(() => scan(server.banner)).toBe(address);
});

test("a room on loopback gives the advice that fits how the copy was started", async ({
  game,
  run,
}) => {
  const expectAdvice = async (address: string, advice: string) => {
    await game.open(address);
    await openRoom(game);
    await expect(game.text("This link works only on this computer.")).toContainText(advice);
  };
  const [byHand, container] = [Server.ofBuiltSite(), Server.ofBuiltSite("--listen=127.0.0.1")];
  await expectAdvice((await run(byHand)).url, "run “snake-server --lan”");
  await expectAdvice((await run(container)).url, "this computer's address on the network");

  const site = test.info().outputPath("site");
  cpSync(SITE, site, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  appendFileSync(`${site}/index.html`, '<script type="text/plain">.well-known/trunk/ws</script>');
  const underTrunk = new Server({ flags: ["--site", site] });
  await expectAdvice((await run(underTrunk)).url, "run “scripts/serve --lan”");
});

test("a phone joins a static site by its named server, also after a restart", async ({
  game,
  host,
  newPhone,
  run,
}) => {
  const site = await host();
  const flags = [`--allow-origin=${site.publicUrl}`, "--public-url=https://no-page.test"];
  const server = await run(new Server({ flags }));
  site.set("snake-server", server.url);
  await game.open(site.publicUrl);
  const { link, code } = await invite(game);
  expect(link).toBe(`${site.publicUrl}?pad=${code}`);
  const phone = await newPhone();
  await phone.join(link);

  await server.stop();
  await expect(game.text(`need ${server.url}, which does not answer`)).toBeVisible();
  await server.start();
  await game.clock.hurryUntil(() => expect(game.text(code).first()).toBeVisible({ timeout: 100 }));
  expect(site.missed).toEqual([]);
});

test("a named server that refuses the site is explained, with the flag that it lacks", async ({
  game,
  host,
  server,
}) => {
  const site = await host();
  site.set("snake-server", server.url);
  await game.open(site.publicUrl);
  await game.click("Friends");
  await game.click("Invite friends");
  await expect(game.text(`need ${server.url}, which does not answer`)).toBeVisible();
  await game.text("Is this your site?").click();
  await expect(game.text(`--allow-origin ${new URL(site.publicUrl).origin}`)).toBeVisible();
});

test("a link cannot name a server", async ({ game, host, run }) => {
  const site = await host();
  const server = await run(new Server({ flags: [`--allow-origin=${site.url}`] }));
  await game.open(`${site.url}?server=${server.url}&snake-server=${server.url}&join=ABCDEF`);
  await expect(game.text("This site names none")).toBeVisible();
});

test("an invitation from inside a frame opens the room in a tab", async ({
  host,
  newPage,
  page,
  run,
}) => {
  const site = await host();
  const server = await run(new Server({ flags: [`--allow-origin=${site.publicUrl}`] }));
  site.set("snake-server", server.url);
  const framed = `${site.publicUrl}index.html`;
  const outer = `<iframe src="${framed}?v=17" width="1000" height="680"></iframe>`;
  site.files.set("outer.html", Buffer.from(outer));
  await page.goto(`${site.url}outer.html`);
  const frame = page.frameLocator("iframe");
  for (const name of ["Friends", "Invite friends", "Copy link"]) {
    await frame.getByRole("button", { name, exact: true }).click();
  }
  // Such a frame may not use the clipboard, so the link shows to be copied by hand.
  const link = await frame.getByRole("textbox", { name: "Text to share" }).inputValue();
  expect(link).toContain(`${framed}?join=`);
  await new Game(await newPage()).open(link);
  await expect(frame.getByRole("listitem").filter({ hasText: "Player 2" })).toBeVisible();
});

test("a result goes to the share sheet as words and a link, to the copy that the site names", async ({
  host,
  newVisitor,
  server,
}) => {
  const site = await host();
  site.set("snake-links", server.url);
  const game = await newVisitor(PORTRAIT);
  await game.page.addInitScript(() => {
    window.shared = [];
    navigator.share = async (data) => void shared.push(data!);
  });
  await game.clock.setDate("2027-01-01T12:00Z");
  await game.open(site.url);
  await game.click(/^Daily/);
  await game.click("Play");
  await game.move("Up");
  await game.runToEnd();
  await game.click("Share");
  // A click so soon could be taken for the second half of a double tap.
  await game.button("Share now").press("Enter");
  const [{ text, url }] = await game.page.evaluate(() => shared);
  expect(text).toMatch(/^Snake #\d+ /);
  expect(text).not.toContain("http");
  expect(url).toContain(`${server.url}#beat=`);
});

test.describe("the picture beside a link", () => {
  test.use({ serviceWorkers: "allow" });

  test("has the size that the page gives, and no player fetches it", async ({
    game,
    host,
    page,
  }) => {
    const site = await host();
    await game.open(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const read = (name: string) => page.locator(`[property="og:${name}"]`).getAttribute("content");
    const name = (await read("image"))!;
    const { width, height } = PNG.sync.read(site.files.get(name)!);
    expect([await read("image:width"), await read("image:height")]).toEqual([
      `${width}`,
      `${height}`,
    ]);
    expect(site.asked).not.toContain(name);
  });
});
