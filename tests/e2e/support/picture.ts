import type { Locator, Page } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import type { Point } from "./finger.js";

/** What an element really looks like on the screen. */
export class Picture {
  private constructor(private readonly png: PNG) {}

  static async of(element: Locator | Page) {
    return new Picture(PNG.sync.read(await element.screenshot({ animations: "disabled" })));
  }

  colourAt({ x, y }: Point) {
    const start = 4 * (Math.floor(y) * this.png.width + Math.floor(x));
    return [...this.png.data.subarray(start, start + 3)];
  }

  /** The share of its pixels that have exactly this colour. */
  shareOf(colour: number[]) {
    const { data, width, height } = this.png;
    let count = 0;
    for (let start = 0; start < data.length; start += 4) {
      if (colour.every((value, channel) => data[start + channel] === value)) count += 1;
    }
    return count / (width * height);
  }

  /** What is left with no colour at all: a 12×12 grid of where it differs from its middle. */
  shape() {
    const greyAt = (x: number, y: number) => {
      const [red, green, blue] = this.colourAt({ x: x * this.png.width, y: y * this.png.height });
      return 0.3 * red + 0.59 * green + 0.11 * blue;
    };
    const shares = Array.from({ length: 12 }, (_, index) => (index + 0.5) / 12);
    const middle = greyAt(0.5, 0.5);
    return shares.flatMap((y) => shares.map((x) => Math.abs(greyAt(x, y) - middle) > 12));
  }

  qrText() {
    const { data, width, height } = this.png;
    return jsQR.default(new Uint8ClampedArray(data), width, height)?.data;
  }
}
