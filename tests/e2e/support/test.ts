/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from its pattern. */

import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { PORTRAIT } from "./devices.js";
import { Game } from "./game.js";
import { countInputs, invite, Phone } from "./phone.js";
import { Server, SITE } from "./server.js";
import { StaticHost } from "./static-host.js";

export { expect };

interface Fixtures {
  /** Uncaught errors and native pop-ups in any page. One left here fails the test. */
  faults: string[];
  game: Game;
  /** The game in another tab of the same browser. */
  newTab: () => Promise<Game>;
  /** The game in somebody else's browser. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Game>;
  /** The game in a browser that has never seen it. */
  newcomer: (options?: BrowserContextOptions) => Promise<Game>;
  newPhone: (options?: BrowserContextOptions) => Promise<Phone>;
  /** Opens the game, and seats a new phone in its room. The invitation stays open. */
  pair: (address?: string) => Promise<Phone>;
  /** Starts a server that is the test's own, and stops it afterwards. */
  run: (server: Server) => Promise<Server>;
  /** Puts a folder, by default the built site, on a static host. */
  host: (folder?: string) => Promise<StaticHost>;
}

interface Plumbing {
  newPage: (options?: BrowserContextOptions) => Promise<Page>;
  gameIn: (page: Page, isNewcomer?: boolean) => Promise<Game>;
}

function watch(context: BrowserContext, faults: string[]) {
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  context.on("console", (message) => {
    if (/panicked|Content Security Policy/.test(message.text())) faults.push(message.text());
  });
  context.on("dialog", (dialog) => {
    faults.push(`${dialog.type()}: ${dialog.message()}`);
    return dialog.dismiss();
  });
}

export const test = base.extend<Fixtures & Plumbing, { server: Server }>({
  server: [
    async ({}, use) => {
      const server = await Server.ofBuiltSite().start();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),

  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      watch(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  newPage: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      watch(context, faults);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
  gameIn: async ({}, use) => {
    let games = 0;
    await use(async (page, isNewcomer) => {
      await page.addInitScript(countInputs);
      return Game.in(page, 1000 * ++games, isNewcomer);
    });
  },

  game: async ({ page, gameIn }, use) => use(await gameIn(page)),
  newTab: ({ context, gameIn }, use) => use(async () => gameIn(await context.newPage())),
  newVisitor: ({ newPage, gameIn }, use) => use(async (options) => gameIn(await newPage(options))),
  newcomer: ({ newPage, gameIn }, use) =>
    use(async (options) => gameIn(await newPage(options), true)),
  newPhone: ({ newPage }, use) =>
    use(async (options) => {
      const phone = new Phone(await newPage({ ...PORTRAIT, ...options }));
      await phone.clock.install();
      return phone;
    }),
  pair: ({ game, newPhone }, use) =>
    use(async (address) => {
      await game.open(address);
      const phone = await newPhone();
      await phone.join((await invite(game)).link);
      return phone;
    }),

  run: async ({}, use) => {
    const servers: Server[] = [];
    await use((server) => {
      servers.push(server);
      return server.start();
    });
    for (const server of servers) await server.stop();
  },
  host: async ({}, use) => {
    const host = new StaticHost();
    await use((folder = SITE) => host.start(folder));
    await host.stop();
  },
});
