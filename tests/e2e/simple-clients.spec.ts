import { once } from "node:events";
import { WebSocket } from "ws";
import { delivered, invite } from "./support/phone.js";
import { Server } from "./support/server.js";
import { expect, test } from "./support/test.js";

const WORDS = { Up: "top", Right: "right", Down: "bottom", Left: "left" };

async function connect(server: Server) {
  const socket = new WebSocket(server.simpleClientUrl);
  await once(socket, "open");
  socket.send("control");
  return socket;
}

test("a hobby controller starts, steers and restarts the real page", async ({ game, run }) => {
  const server = await run(Server.ofBuiltSite("--open-port", "0"));
  await game.open(server.url);
  await invite(game);
  const socket = await connect(server);
  await expect(game.button("Remove Phone 1")).toBeVisible();
  const send = (word: string) => delivered(game, () => socket.send(word));
  game.steer = (direction) => send(WORDS[direction]);

  await send("top");
  await game.expectBoard({ phase: "running", head: "6,9" });
  await game.move("Left", "Left", "Down", "Right");
  await game.expectBoard({ head: "5,10" });
  await send("restart");
  await game.expectBoard({ phase: "ready", step: 0 });
  await game.move("Up");
  await game.runWhile("running");
  await send("restart");
  await game.move("Down");
  await game.expectBoard({ phase: "running", head: "6,11" });

  socket.close();
  await game.expectPhase("paused");
});

test("with no room open, or several, the close reason says so", async ({ game, newTab, run }) => {
  const server = await run(Server.ofBuiltSite("--open-port", "0"));
  const refusal = async () => String((await once(await connect(server), "close"))[1]);
  expect(await refusal()).toContain("no such room");
  for (const screen of [game, await newTab()]) {
    await screen.open(server.url);
    await invite(screen);
  }
  expect(await refusal()).toContain("several rooms");
});
