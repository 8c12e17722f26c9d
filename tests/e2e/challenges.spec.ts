import { solutionOf } from "./support/fixture-files.js";
import type { Game } from "./support/game.js";
import { expect, test } from "./support/test.js";

const stars = (game: Game) => game.page.locator("[data-stars]");

test("the map leads to a challenge, whose win earns stars and leads on in one press", async ({
  game,
  page,
}) => {
  await game.open();
  await game.click("Challenges");
  await expect(game.button(/^1 · /)).toBeFocused();
  await expect(game.button(/^4 · .*locked/)).toBeDisabled();
  await game.press("Enter");
  await game.expectPhase("ready");
  await game.follow(solutionOf(1));
  await game.expectPhase("won");
  await expect(stars(game)).toHaveAttribute("data-stars", "3");
  await expect(page.locator("[data-time]")).toHaveAttribute(
    "data-time",
    `${solutionOf(1).length * 280}`,
  );
  await expect(game.text("New in Skins: Strawberry")).toBeVisible();
  await game.clock.advance(1000);
  await game.press("Enter");
  await game.expectPhase("ready");
  await expect(game.text(/^2 · /)).toBeVisible();

  await game.reload();
  await game.click("Exit");
  await expect(game.button(/^1 · .*3 of 3 stars/)).toBeEnabled();
  await expect(game.button(/^4 · /)).toBeEnabled();
});

test("a locked skin says what it takes, and stars unlock it", async ({ game, page }) => {
  const strawberry = page.getByRole("radio", { name: /^Strawberry/ });
  const openSkins = async () => {
    await game.open();
    await game.click("Modes");
    await game.click(/^Skins/);
  };
  await openSkins();
  await expect(strawberry).toBeDisabled();
  await expect(strawberry).toHaveAccessibleName(/3 ★ from stars and medals/);
  await game.open("?challenge=1");
  await game.follow(solutionOf(1));
  await openSkins();
  await strawberry.check();
});

// The session's tests hold each of the thirty to this one's 15×19.
test("the largest challenge has cells of 22 px on a small phone", async ({ newVisitor }) => {
  const game = await newVisitor({
    viewport: { width: 360, height: 560 },
    hasTouch: true,
    isMobile: true,
  });
  await game.open("?challenge=2");
  await game.expectBoard({ phase: "ready", cols: 15, rows: 19 });
  expect((await game.board.boundingBox())!.width / 15).toBeGreaterThanOrEqual(22);
});

test("a reload keeps a challenge, whether it has begun or not", async ({ game, page }) => {
  await game.open("?Challenge=２２&view=3d");
  await game.reload();
  await game.follow(solutionOf(22));
  await game.expectPhase("won");
  await game.click("Next");
  await expect(page).toHaveURL(/\?view=3d&challenge=23$/);
  await game.move(solutionOf(23)[0]);
  await game.reload();
  await game.click(/^Continue/);
  await game.expectBoard({ phase: "paused", step: 1 });
});

test("R retries at once, and three failures offer to show a win", async ({ game }) => {
  await game.open("?challenge=1");
  await game.move("Right", "Right");
  await game.press("KeyR");
  await game.expectBoard({ phase: "ready", step: 0 });
  for (const offers of [0, 1]) {
    await game.press("KeyR");
    await game.move("Down");
    await game.runToEnd();
    await expect(stars(game)).toHaveAttribute("data-stars", "0");
    await expect(game.button("Show me how")).toHaveCount(offers);
  }
  await game.click("Show me how");
  expect((await game.runToEnd()).phase).toBe("won");
  await game.click("Beat this run");
  await game.expectBoard({ phase: "ready", step: 0 });
});

test("Exit on a challenge's result returns to the map", async ({ game }) => {
  await game.open("?challenge=1");
  await game.move("Down");
  await game.runToEnd();
  await game.click("Exit");
  await expect(game.dialog("Challenges")).toBeVisible();
});
