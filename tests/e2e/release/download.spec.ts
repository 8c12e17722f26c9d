import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, createGzip } from "node:zlib";
import { messagesOf, translator } from "../support/languages.js";
import { SITE } from "../support/server.js";
import { expect, test } from "../support/test.js";

test.use({ serviceWorkers: "allow" });

// `scripts/bench` judges what comes before Start works. This adds what offline play needs.
test("everything fetched to play is at most 665,000 bytes, in the largest language, after Brotli", async ({
  game,
  page,
  host,
}) => {
  const site = await host();
  game.translate = translator(messagesOf("ru"));
  await game.open(`${site.url}?board=10x10&lang=ru`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await game.start();
  await game.scoreAndCrash();
  const names = [...site.served];
  expect(names.join()).toContain(".wasm");
  const sizes = names.map((name) => brotliCompressSync(site.files.get(name)!).length);
  const bill = names.map((name, index) => `${name} ${sizes[index]}`).join(", ");
  expect(
    sizes.reduce((sum, size) => sum + size),
    bill,
  ).toBeLessThanOrEqual(665_000);
});

test("the loading screen shows how much of a compressed wasm has come", async ({
  game,
  page,
  host,
}) => {
  const site = await host();
  const halfSent = new Promise<() => void>((hold) => {
    site.sendWasm = (response, wasm) => {
      const [gzip, half] = [createGzip(), wasm.length >> 1];
      response.writeHead(200, { "content-type": "application/wasm", "content-encoding": "gzip" });
      gzip.pipe(response);
      gzip.write(wasm.subarray(0, half));
      gzip.flush();
      hold(() => gzip.end(wasm.subarray(half)));
    };
  });
  await page.goto(site.url, { waitUntil: "commit" });
  const sendTheRest = await halfSent;
  const bar = page.getByRole("progressbar", { name: "Loading…" });
  await expect
    .poll(() => bar.evaluate((it: HTMLProgressElement) => it.position))
    .toBeCloseTo(0.5, 1);
  sendTheRest();
  await expect(game.button("Start")).toBeVisible();
  await expect(bar).toBeHidden();
});

test("the wasm holds no path of the machine that built it", () => {
  const name = readdirSync(SITE).find((name) => name.endsWith(".wasm"))!;
  const wasm = readFileSync(join(SITE, name), "latin1");
  const paths = [`${homedir()}/`, `${process.cwd()}/crates/`, "/registry/src/", "/rustlib/"];
  expect(paths.filter((path) => wasm.includes(path))).toEqual([]);
});
