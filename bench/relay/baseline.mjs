// The least that a relay can do in Node: no parsing, no checks, no heartbeat. The first socket at a
// path is the screen, and whatever the others send goes to it as it is.

import { WebSocketServer } from "ws";

/** @type {Map<string | undefined, import("ws").WebSocket>} */
const screens = new Map();

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}`);
});

server.on("connection", (socket, { url }) => {
  const screen = screens.get(url);
  if (!screen) screens.set(url, socket);
  socket.once("message", () => {
    socket.send('"ready"');
    if (screen) socket.on("message", (turn) => screen.send(turn, { binary: false }));
  });
});
