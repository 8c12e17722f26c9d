import type { CDPSession, Locator, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export async function centreOf(element: Locator): Promise<Point> {
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch input that, unlike `page.touchscreen`, can stay down and drag. */
export class Finger {
  private at: Point = { x: 0, y: 0 };

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page) {
    return new Finger(await page.context().newCDPSession(page));
  }

  async down(at: Point) {
    this.at = at;
    await this.session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at] });
  }

  async slideTo(to: Point) {
    const from = this.at;
    for (const share of [0.25, 0.5, 0.75, 1]) {
      this.at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      const touchPoints = [this.at];
      await this.session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
  }

  slideBy(dx: number, dy: number) {
    return this.slideTo({ x: this.at.x + dx, y: this.at.y + dy });
  }

  async lift() {
    await this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}
