import { createHash } from "node:crypto";

import type { ServerResponse } from "node:http";
import { crc32 } from "node:zlib";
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

const checksum = (file: Buffer) => createHash("sha384").update(file).digest("base64");

const fileLike = ({ files }: StaticHost, pattern: RegExp) =>
  [...files.keys()].find((name) => pattern.test(name))!;

function editPage({ files }: StaticHost, edit: (html: string) => string) {
  files.set("index.html", Buffer.from(edit(String(files.get("index.html")))));
}

/** Publishes a release with another wasm, and returns the old and the new name of that. */
function publishRelease(site: StaticHost, after = "snake-0123456789abcdef_bg.wasm") {
  const before = fileLike(site, /\.wasm$/);
  const oldWasm = site.files.get(before)!;
  // A custom section that is named "x" and holds nothing.
  const newWasm = Buffer.concat([oldWasm, Buffer.from([0, 2, 1, 120])]);
  site.files.delete(before);
  site.files.set(after, newWasm);
  editPage(site, (html) =>
    html
      .replaceAll(before, after)
      .replace(checksum(oldWasm), checksum(newWasm))
      .replace("<html", '<html data-release="next"'),
  );
  return { before, after };
}

const releaseOf = (game: Game) => game.page.locator("html").getAttribute("data-release");

/** Reloads, and waits until the worker has asked the host for a file and done with the answer. */
async function reloadAndCheck(game: Game, site: StaticHost, name = "index.html") {
  site.asked.length = 0;
  await game.reload();
  await expect.poll(() => site.asked).toContain(name);
  await expect
    .poll(() => game.page.evaluate(() => navigator.locks.query()))
    .toEqual({ held: [], pending: [] });
}

async function reloadUntilUpdated(game: Game) {
  await expect.poll(() => game.reload().then(() => releaseOf(game))).toBe("next");
}

test("after one visit to a sub-path of a static host, it plays offline", async ({ game, host }) => {
  const site = await host();
  await firstVisit(game, site.url);
  expect(site.missed).toEqual([]);
  await site.stop();
  await game.begin(`${site.url}?board=10x10`);
  expect(await game.eat()).toMatchObject({ score: 1 });
});

const SIGN_IN = "<!doctype html><html><h1>Sign in first</h1></html>";
const HTML = { "content-type": "text/html" };

const BROKEN_NETWORKS: Record<string, (response: ServerResponse) => void> = {
  "never answers": () => {},
  "stops halfway through an answer": (response) => response.writeHead(200, HTML).write("<html>"),
  "answers with errors": (response) => response.writeHead(503, HTML).end("<h1>Unavailable</h1>"),
  "answers with a sign-in page": (response) => response.writeHead(200, HTML).end(SIGN_IN),
  "redirects for ever": (response) => response.writeHead(302, { location: "sign-in" }).end(),
  "redirects to a missing page": (response) =>
    response.writeHead(response.req.url === "/lost" ? 404 : 302, { location: "/lost" }).end(),
};

test("it plays however the host fails, and updates afterwards", async ({ game, host }) => {
  const site = await host();
  await firstVisit(game, `${site.url}index.html?board=10x10#unknown`);
  for (const [fault, interloper] of Object.entries(BROKEN_NETWORKS)) {
    await test.step(fault, async () => {
      site.interloper = interloper;
      // The second load shows that nothing of the first one's answer was kept.
      await reloadAndCheck(game, site);
      await reloadAndCheck(game, site);
      await game.start();
    });
  }
  expect(await game.eat()).toMatchObject({ score: 1 });

  site.interloper = undefined;
  publishRelease(site);
  await reloadUntilUpdated(game);
});

const cutShort = (file: Buffer) => file.subarray(0, file.length / 2);

const HALF_UPLOADS: Record<string, [RegExp, (file: Buffer) => Buffer | undefined]> = {
  "wasm is missing": [/\.wasm$/, () => undefined],
  "wasm is cut short": [/\.wasm$/, cutShort],
  "wasm is a sign-in page": [/\.wasm$/, () => Buffer.from(SIGN_IN)],
  "page is cut short": [/^index\.html$/, cutShort],
};

test("a release that is half uploaded waits until it is whole", async ({ game, host }) => {
  const site = await host();
  // The browser's own cache then holds on to the damaged file.
  site.headers = { "cache-control": "max-age=31536000, immutable" };
  await firstVisit(game, site.url);
  publishRelease(site);
  for (const [fault, [pattern, damage]] of Object.entries(HALF_UPLOADS)) {
    const name = fileLike(site, pattern);
    const whole = site.files.get(name)!;
    const damaged = damage(whole);
    if (damaged) site.files.set(name, damaged);
    else site.files.delete(name);

    await reloadAndCheck(game, site, name);
    await reloadAndCheck(game, site, name);
    expect(await releaseOf(game), fault).toBeNull();
    site.files.set(name, whole);
  }
  await reloadUntilUpdated(game);
});

test("a new release arrives in the background, and interrupts no game", async ({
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
  await later.open(site.url);
  await reloadUntilUpdated(later);
  await expect.poll(() => cachedFiles(later)).not.toContain(before);
  expect(await cachedFiles(later)).toContain(after);
  await game.move("Up");
  await game.expectBoard({ phase: "running", head: "7,9" });

  await site.stop();
  await later.reload();
  expect(await releaseOf(later)).toBe("next");
  await later.start();
});

test("the release that a tab has started keeps its files", async ({ game, host }) => {
  const site = await host();
  await firstVisit(game, site.url);
  const { before, after } = publishRelease(site);
  await reloadAndCheck(game, site, after);
  expect(await releaseOf(game)).toBeNull();
  expect(await cachedFiles(game)).toEqual(expect.arrayContaining([before, after]));
});

test("a file that changes but keeps its name is fetched again", async ({ game, host }) => {
  const site = await host();
  await firstVisit(game, site.url);
  const { after } = publishRelease(site, fileLike(site, /\.wasm$/));
  await reloadUntilUpdated(game);
  const size = await game.page.evaluate(
    async (name) => (await (await fetch(name)).blob()).size,
    after,
  );
  expect(size).toBe(site.files.get(after)!.length);
});

test("an unchanged release is not downloaded again", async ({ game, host }) => {
  const site = await host();
  await firstVisit(game, site.url);
  await reloadAndCheck(game, site, "icon.svg");
  expect(site.asked.join()).not.toContain(".wasm");
});

test("the host's other pages are left alone", async ({ game, page, host }) => {
  const site = await host();
  site.files.set("about.html", Buffer.from("<h1>About</h1>"));
  await firstVisit(game, site.url);
  await page.goto(`${site.url}about.html`);
  await expect(page.getByRole("heading")).toHaveText("About");
});

test("under `trunk serve` an edit shows at once, and the cache stands by", async ({
  game,
  host,
}) => {
  const site = await host();
  editPage(site, (html) => html.replace("</body>", "<!-- .well-known/trunk/ws --></body>"));
  await firstVisit(game, site.url);
  publishRelease(site);
  await reloadAndCheck(game, site, "manifest.webmanifest");
  expect(await releaseOf(game)).toBe("next");

  for (const fault of ["answers with errors", "never answers"]) {
    site.interloper = BROKEN_NETWORKS[fault];
    await game.reload();
    expect(await releaseOf(game)).toBe("next");
  }
});

test("the page is installable, with a manifest and icons", async ({ game, page, request }) => {
  await firstVisit(game, "./");
  const session = await page.context().newCDPSession(page);
  const { url, errors, data = "" } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data) as Record<string, Record<string, string>[]>;
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, type } of icons) {
    expect((await request.get(new URL(src, url).href)).headers()["content-type"]).toBe(type);
  }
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

test("a site that is gone lets go of its address", async ({ game, host, page }) => {
  const site = await host();
  await firstVisit(game, site.url);
  site.files.clear();
  site.files.set("index.html", Buffer.from("<h1>The next project</h1>"));
  await game.reload();
  await expect.poll(() => cachedFiles(game)).toEqual([]);
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("The next project");
});

test("Reload, for a link from a newer release, waits for that release", async ({ game, host }) => {
  const site = await host();
  await firstVisit(game, site.url);
  const content = Buffer.from([99]);
  const seal = Buffer.alloc(5);
  seal.writeUint32LE(crc32(content));
  await game.open(`${site.url}#replay=${Buffer.concat([content, seal]).toString("base64url")}`);
  await expect(game.notices).toContainText("newer version");
  publishRelease(site);
  await game.click("Reload");
  await expect(game.page.locator("html")).toHaveAttribute("data-release", "next");
});

test("the daily puzzle plays offline, though none was opened before", async ({ game, host }) => {
  const site = await host();
  await game.clock.setDate("2026-12-31T12:00Z");
  await firstVisit(game, site.url);
  await game.page.context().setOffline(true);
  await game.open(`${site.url}?puzzle=today`);
  await game.expectPhase("ready");
});

test("the language in use is kept for offline play and follows a release, and no other is fetched", async ({
  game,
  page,
  host,
}) => {
  const site = await host();
  await firstVisit(game, `${site.url}?lang=de`);
  const languages = async () =>
    (await cachedFiles(game)).filter((name) => name?.startsWith("language-de"));
  await expect.poll(languages).toHaveLength(1);
  site.files.set("language-de.txt", Buffer.from("button-start = Auf geht es"));
  editPage(site, (html) => html.replace(/language-de.txt\?v=\w+/, "language-de.txt?v=next"));
  await reloadAndCheck(game, site, "language-de.txt");
  expect(new Set(site.asked.filter((name) => /^language-.*txt/.test(name))).size).toBe(1);
  await site.stop();
  await page.reload();
  await expect(game.button("Auf geht es")).toBeVisible();
});
