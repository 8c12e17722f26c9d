import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A proxy on loopback that holds everything back, both ways, as distance would. */
export class SlowLink {
  private readonly sockets = new Set<Socket>();
  private readonly proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: this.target, host: "127.0.0.1", noDelay: true });
    this.relay(near, far);
    this.relay(far, near);
  });

  private constructor(
    private readonly target: number,
    private readonly oneWayMs: number,
  ) {}

  static async to(url: string, roundTripMs: number) {
    const link = new SlowLink(Number(new URL(url).port), roundTripMs / 2);
    await once(link.proxy.listen(0, "127.0.0.1"), "listening");
    return link;
  }

  get url() {
    return `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}/`;
  }

  stop() {
    this.sockets.forEach((socket) => socket.destroy());
    this.proxy.close();
  }

  private relay(from: Socket, to: Socket) {
    this.sockets.add(from);
    from.on("data", (bytes) => setTimeout(() => to.write(bytes), this.oneWayMs));
    from.on("close", () => setTimeout(() => to.end(), this.oneWayMs));
    from.on("error", () => from.destroy());
  }
}
