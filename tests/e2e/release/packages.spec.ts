import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { invite } from "../support/phone.js";
import { Server } from "../support/server.js";
import { test as base, expect } from "../support/test.js";

const PACKAGES = resolve(process.env.SNAKE_PACKAGES ?? "target/package");

const test = base.extend<{ unpack: (name: string) => string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  unpack: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "snake-package-"));
    await use((name) => {
      execFileSync("tar", ["-xzf", join(PACKAGES, `${name}.tar.gz`), "-C", folder]);
      return join(folder, name);
    });
    rmSync(folder, { recursive: true });
  },
});

test("the site's archive plays from a static host", async ({ unpack, game, host }) => {
  const site = await host(unpack("snake-site"));
  await game.begin(`${site.url}?board=10x10`);
  expect(await game.scoreAndCrash(2)).toMatchObject({ phase: "over" });
  expect(site.missed).toEqual([]);
});

test("the server's archive runs with no arguments from any folder", async ({
  unpack,
  game,
  run,
  newPhone,
}) => {
  const folder = unpack("snake-server");
  const elsewhere = join(folder, "../elsewhere");
  mkdirSync(elsewhere);
  const server = await run(new Server({ program: join(folder, "snake-server"), cwd: elsewhere }));
  await game.open(`${server.url}?board=10x10`);
  const phone = await newPhone();
  await phone.join((await invite(game)).link);
  await phone.tap("Start", game);
  const { score } = await game.scoreAndCrash(2);
  await expect(phone.score).toHaveText(`${score}`);
});
