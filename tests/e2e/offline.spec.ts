import { brotliCompressSync } from "node:zlib";
import type { Game } from "./support/game.js";
import { invite } from "./support/phone.js";
import type { StaticHost } from "./support/static-host.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

async function firstVisit(game: Game, url: string) {
  await game.open(url);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

function cachedFiles(game: Game) {
  return game.page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => url.split("/").at(-1));
  });
}

/** Replaces the site by one whose wasm has another name, and returns the old and the new name. */
function publishRelease({ files }: StaticHost) {
  const before = [...files.keys()].find((name) => name.endsWith(".wasm"))!;
  const after = "snake-0123456789abcdef_bg.wasm";
  files.set(after, files.get(before)!).delete(before);
  const page = String(files.get("index.html")).replaceAll(before, after);
  files.set("index.html", Buffer.from(`${page}<meta name="release" content="next">`));
  return { before, after };
}

test("after one visit to a sub-path of a static host, it plays offline", async ({ game, host }) => {
  const site = await host();
  await firstVisit(game, site.url);
  expect(site.missed).toEqual([]);
  await site.stop();
  await game.begin(`${site.url}?board=10x10`);
  expect(await game.eat()).toMatchObject({ score: 1 });
});

test("a new release replaces the cached one without interrupting a game", async ({
  game,
  host,
  newTab,
}) => {
  const site = await host();
  await firstVisit(game, site.url);
  await game.start();
  await game.move("Right");
  const { before, after } = publishRelease(site);

  const later = await newTab();
  const newRelease = later.page.locator("meta[name=release]");
  await later.open(site.url);
  await expect(newRelease).toBeAttached();
  await expect.poll(() => cachedFiles(later)).not.toContain(before);
  expect(await cachedFiles(later)).toContain(after);
  await game.move("Up");
  await game.expectBoard({ phase: "running", head: "7,9" });

  await site.stop();
  await later.reload();
  await expect(newRelease).toBeAttached();
  await later.start();
});

test("the page is installable, with a manifest and icons", async ({ game, page, request }) => {
  await firstVisit(game, "./");
  const session = await page.context().newCDPSession(page);
  const { url, errors, data = "" } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data) as Record<string, Record<string, string>[]>;
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, type } of icons) {
    expect((await request.get(new URL(src, url).href)).headers()["content-type"]).toBe(type);
  }
});

test("everything fetched to play is at most 200,000 bytes after Brotli", async ({ game, host }) => {
  const site = await host();
  await firstVisit(game, `${site.url}?board=10x10`);
  await game.start();
  await game.scoreAndCrash();
  const names = [...site.served];
  expect(names.join()).toContain(".wasm");
  const sizes = names.map((name) => brotliCompressSync(site.files.get(name)!).length);
  const bill = names.map((name, index) => `${name} ${sizes[index]}`).join(", ");
  const total = sizes.reduce((sum, size) => sum + size);
  expect(total, bill).toBeLessThanOrEqual(200_000);
});

test("the page contacts no third party", async ({ game, context, page, server }) => {
  const contacted = new Set<string>();
  context.on("request", (request) => contacted.add(request.url()));
  page.on("websocket", (socket) => contacted.add(socket.url()));
  await firstVisit(game, "?board=10x10");
  await invite(game);
  await game.click("Close");
  await game.start();
  await game.scoreAndCrash();
  const hosts = new Set([...contacted].map((url) => new URL(url).host));
  expect([...hosts]).toEqual([new URL(server.url).host]);
});
