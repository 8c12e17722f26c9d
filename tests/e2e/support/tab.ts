import type { Page } from "@playwright/test";
import { Clock } from "./clock.js";

/** What the game page and the phone's page have in common: controls found by role and name. */
export class Tab {
  readonly clock: Clock;
  /** In another language, controls are still asked for by their English names. */
  translate?: (english: string) => string;

  constructor(readonly page: Page) {
    this.clock = new Clock(page);
  }

  said(name: string | RegExp) {
    if (!this.translate || typeof name !== "string") return name;
    return new RegExp(`^${this.translate(name)}$`);
  }

  /** For a name that goes on after these words. */
  beginning(words: string) {
    return new RegExp(`^${this.translate?.(words) ?? words}`);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name: this.said(name), exact: true });
  }

  select(name: string) {
    return this.page.getByRole("combobox", { name: this.said(name), exact: true });
  }

  field(name: string) {
    return this.page.getByRole("textbox", { name: this.said(name), exact: true });
  }

  /** A checkbox's name is its title followed by its explanation. */
  toggle(title: string) {
    return this.page.getByRole("checkbox", { name: this.beginning(title) });
  }

  dialog(name: string | RegExp) {
    return this.page.getByRole("dialog", { name: this.said(name), exact: true });
  }

  text(text: string | RegExp) {
    return this.page.getByText(this.said(text)).filter({ visible: true });
  }

  /** Every alert that says something. */
  get notices() {
    return this.page.getByRole("alert").filter({ hasText: /\S/ });
  }

  click(name: string | RegExp) {
    return this.button(name).click();
  }

  choose(select: string, label: string) {
    return this.select(select).selectOption({ label });
  }

  chosen(select: string) {
    return this.select(select).locator("option:checked");
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** A headless tab is always visible, so this tells the page what a browser would. */
  setHidden(hidden: boolean) {
    return this.page.evaluate((hidden) => {
      Object.defineProperties(document, {
        hidden: { value: hidden, configurable: true },
        visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
      });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  loseFocus() {
    return this.page.evaluate(() => dispatchEvent(new Event("blur")));
  }

  makeTallEnoughToScroll() {
    const content = "body::after { content: ''; display: block; height: 4000px }";
    return this.page.addStyleTag({ content });
  }

  finishAnimations() {
    return this.page.evaluate(() => document.getAnimations().forEach((it) => it.finish()));
  }

  nextFrame() {
    return this.page.evaluate(() => new Promise(requestAnimationFrame));
  }
}
