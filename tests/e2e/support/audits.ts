// What every screen must pass. An audit leaves the page as it was, except for its size.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type axeCore from "axe-core";
import { LANDSCAPE, PORTRAIT } from "./devices.js";
import type { Tab } from "./tab.js";

declare global {
  var axe: typeof axeCore | undefined;
}

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Sizes, each with the font sizes to try. `auditLongText` has the smallest at the usual one. */
const SCREENS = [
  [1280, 720, ["24px", ""]],
  [320, 460, ["24px"]],
  [360, 560, ["24px", ""]],
  [740, 280, ["24px", ""]],
  [3840, 2160, [""]],
] as const;

/** Runs in the page. */
async function findViolations({ theme, rules }: { theme: string; rules?: string[] }) {
  const { dataset } = document.documentElement;
  const before = dataset.theme;
  dataset.theme = theme;
  // A card that is still fading in has no contrast to judge.
  document.getAnimations().forEach((it) => it.finish());
  testClock.bypassed = true;
  const { violations } = await axe!.run({ resultTypes: ["violations"], runOnly: rules });
  [testClock.bypassed, dataset.theme] = [false, before];
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
}

/** A theme is only colours, so beyond the first, only contrast is judged again. */
export async function auditAccess(screen: string, { page }: Tab) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const rules = ["color-contrast", "link-in-text-block"];
  for (const [colorScheme, audit] of [
    ["dark", { theme: "auto", rules }],
    ["light", { theme: "contrast", rules }],
    ["light", { theme: "auto" }],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(findViolations, audit);
    expect.soft(faults, `${screen}, ${colorScheme}, ${audit.theme}`).toEqual([]);
  }
}

/** Runs in the page. Lists what cannot be scrolled into view, spills from its box, or overlaps. */
function findMisfits() {
  const front = document.querySelector("dialog[open]") ?? document.body;
  const things = [
    ...front.querySelectorAll<HTMLElement>(
      "button, a, select, input, summary, dt, dd, h2, .badge:not(.streak), .standings li",
    ),
  ].filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".notices"));
  const name = (it: HTMLElement) => `${it.localName} “${it.ariaLabel ?? it.textContent}”`;
  const faults: string[] = [];
  for (const thing of things) {
    thing.scrollIntoView({ block: "center", inline: "nearest" });
    const box = thing.getBoundingClientRect();
    if (
      box.left < -1 ||
      box.top < -1 ||
      box.right > innerWidth + 1 ||
      box.bottom > innerHeight + 1
    ) {
      faults.push(`${name(thing)} is cut off`);
    }
    const words = [...thing.querySelectorAll(":scope > span:not(.picture)")]
      .filter((it) => it.checkVisibility())
      .map((it) => it.getBoundingClientRect());
    if (words.some((it) => it.left < box.left - 1 || it.right > box.right + 1))
      faults.push(`${name(thing)} spills`);
    const inFront = document.elementFromPoint(
      (box.left + box.right) / 2,
      (box.top + box.bottom) / 2,
    );
    if (!thing.contains(inFront) && !inFront?.contains(thing))
      faults.push(`${name(thing)} is covered by ${inFront?.localName}.${inFront?.className}`);
  }
  const slidesSideways = (it: Element) => it.scrollWidth > it.clientWidth + 1;
  const wide = [
    ...document.querySelectorAll("dialog[open], .overlay, .top-bar, .watch-bar"),
  ].filter(slidesSideways);
  return [...faults, ...wide.map((it) => `${it.localName}.${it.className} is too wide`)];
}

/** Runs in the page. Lists the texts that reach out of a box that they are in. */
function findCutText() {
  const front = document.querySelector("dialog[open]") ?? document.body;
  // Players' names, which can be any length, end in an ellipsis there.
  const skipped =
    "#stage, .board, .unseen, :is(.top-bar, .day-table) .name, option, textarea, script, style";
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  const faults: string[] = [];
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const owner = text.parentElement!;
    if (!text.data.trim() || owner.closest(skipped)) continue;
    if (!owner.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    for (let box: Element | null = owner; box && box !== front; box = box.parentElement) {
      const { display, position, overflowY, contain } = getComputedStyle(box);
      const area = box.getBoundingClientRect();
      // A box of one pixel is for screen readers, and one of none only centres its content.
      if (display !== "contents" && area.width <= 1) break;
      const clips = ["hidden", "clip"].includes(overflowY) || contain === "strict";
      const isTooWide = left < area.left - 2 || right > area.right + 2;
      const isTooTall = clips && (top < area.top - 4 || bottom > area.bottom + 4);
      if (display !== "contents" && (isTooWide || isTooTall)) {
        faults.push(`“${text.data}” leaves ${box.localName}.${box.className}`);
        break;
      }
      if (["absolute", "fixed"].includes(position) || overflowY === "auto") break;
    }
  }
  return faults;
}

export async function auditFit(screen: string, tab: Tab) {
  const { page } = tab;
  await tab.finishAnimations();
  for (const [width, height, fontSizes] of SCREENS) {
    await resize(page, width, height);
    for (const fontSize of fontSizes) {
      await setFontSize(page, fontSize);
      const faults = await page.evaluate(findMisfits);
      expect.soft(faults, `${screen}, ${width}×${height} ${fontSize}`).toEqual([]);
    }
  }
}

/** Even the same size again would cost a whole frame. */
async function resize(page: Page, width: number, height: number) {
  const now = page.viewportSize()!;
  if (now.width !== width || now.height !== height) await page.setViewportSize({ width, height });
}

const setFontSize = (page: Page, size: string) =>
  page.evaluate((size) => (document.documentElement.style.fontSize = size), size);

/** Runs in the page. */
function findSmallTargets() {
  const front = document.querySelector("dialog[open]") ?? document;
  const controls = front.querySelectorAll("button, a, select, input, textarea");
  const faults = [...controls]
    .filter((control) => control.checkVisibility())
    .flatMap((control) => {
      const target = control.closest("label") ?? control;
      target.scrollIntoView({ block: "nearest" });
      const { left, right, top, bottom, width, height } = target.getBoundingClientRect();
      const name = control.ariaLabel ?? target.textContent;
      if (Math.min(width, height) < 43.5) return [`${name} is ${width}×${height}`];
      const isCut = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      return isCut ? [`${name} is out of reach`] : [];
    });
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  if (!matchMedia("(pointer: coarse)").matches) faults.push("this is no touch screen");
  return faults;
}

export async function auditTouch(screen: string, tab: Tab) {
  const { page } = tab;
  const session = await page.context().newCDPSession(page);
  const setTouch = (enabled: boolean) =>
    session.send("Emulation.setTouchEmulationEnabled", { enabled });
  for (const { viewport } of [PORTRAIT, LANDSCAPE]) {
    // Turning a touch screen would pause the game, so it is one only once it has been turned.
    await page.setViewportSize(viewport);
    await tab.nextFrame();
    await setTouch(true);
    await tab.finishAnimations();
    expect.soft(await page.evaluate(findSmallTargets), `${screen}, ${viewport.width}`).toEqual([]);
    await setTouch(false);
  }
  await session.detach();
}

/** The narrowest screen, upright and on its side, in both directions of writing. */
export async function auditLongText(screen: string, tab: Tab) {
  const { page } = tab;
  await tab.finishAnimations();
  for (const [width, height, dir] of [
    [320, 460, "rtl"],
    [320, 460, "ltr"],
    [568, 320, "ltr"],
  ] as const) {
    await resize(page, width, height);
    await page.evaluate((dir) => (document.documentElement.dir = dir), dir);
    const faults = [...(await page.evaluate(findMisfits)), ...(await page.evaluate(findCutText))];
    expect.soft(faults, `${screen}, ${width}×${height} ${dir}`).toEqual([]);
  }
}
