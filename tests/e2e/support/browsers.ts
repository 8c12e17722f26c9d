import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Chromium resolves this name to loopback, yet treats it as it would a LAN address: not secure. */
export const PLAIN_HTTP_HOST = "snake.test";

function findBrowser(variable: string, names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] || candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`Put ${names.join(" or ")} on PATH, or set ${variable} to its path.`);
  return path;
}

// scripts/lib/system.sh looks for the same names.
export const chromiumPath = () =>
  findBrowser("CHROMIUM", [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
  ]);
export const firefoxPath = () => findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
export const webKitDriverPath = () => findBrowser("WEBKIT_DRIVER", ["WebKitWebDriver"]);
