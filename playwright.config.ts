import { defineConfig } from "@playwright/test";
import { chromiumPath, PLAIN_HTTP_HOST } from "./tests/e2e/support/browsers.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because no test passes or fails by how fast the machine is.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  projects: [
    { name: "chromium", testIgnore: "release/*" },
    // Other browsers, the archives and the download, which need what `scripts/test --all` builds.
    { name: "release", testMatch: "release/*" },
  ],
  use: {
    actionTimeout: 30_000,
    locale: "en-US",
    viewport: { width: 1280, height: 720 },
    // A worker would hide requests from `page.route`. The tests of offline play allow it.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: chromiumPath(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      ],
    },
  },
});
