import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { webKitDriverPath } from "./browsers.js";

/** WebDriver's names for keys. */
const KEYS = { ArrowUp: "\uE013", ArrowRight: "\uE014" };

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The system's WebKit on a virtual display. Playwright drives only a patched WebKit of its own. */
export class WebKit {
  private readonly children: ChildProcess[] = [];
  private url = "";

  async start() {
    const xvfb = await this.spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
    const display = String(await once(xvfb.stdout, "data")).trim();
    const port = await freePort();
    await this.spawn(webKitDriverPath(), [`--port=${port}`], { DISPLAY: `:${display}` });
    this.url = `http://127.0.0.1:${port}`;
    await expect(() => this.send("GET", "/status")).toPass();
    const capabilities = { alwaysMatch: { proxy: { proxyType: "direct" } } };
    const { sessionId } = await this.send("POST", "/session", { capabilities });
    this.url += `/session/${sessionId}`;
  }

  /** Each child leads a process group, so the browser's processes end with their driver. */
  stop() {
    for (const { pid, exitCode } of this.children) {
      if (pid && exitCode === null) process.kill(-pid);
    }
  }

  open(url: string) {
    return this.send("POST", "/url", { url });
  }

  reload() {
    return this.send("POST", "/refresh", {});
  }

  evaluate<T>(run: () => T): Promise<T> {
    return this.send("POST", "/execute/sync", { script: `return (${run})()`, args: [] });
  }

  /** Clicks the button whose name begins with these words, as soon as that is possible. */
  async click(name: string) {
    const value = `//button[starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")]`;
    await expect(async () => {
      const button = await this.send("POST", "/element", { using: "xpath", value });
      await this.send("POST", `/element/${Object.values(button)[0]}/click`, {});
    }).toPass({ timeout: 30_000 });
  }

  press(key: keyof typeof KEYS) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] }));
    return this.send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  private async spawn(program: string, flags: string[], env = {}) {
    const child = spawn(program, flags, {
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", "ignore"],
      detached: true,
    });
    this.children.push(child);
    await once(child, "spawn");
    return child;
  }

  private async send(method: string, path: string, body?: object) {
    const response = await fetch(this.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
}
