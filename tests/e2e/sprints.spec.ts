import { LOOKS } from "./support/looks.js";
import { wayRound } from "./support/board.js";
import type { Game } from "./support/game.js";
import { expect, test } from "./support/test.js";

const SPRINT = "?goal=25&board=6x6&food=5&difficulty=hard";

const finish = (game: Game) => game.playUntil((board) => board.phase === "won", wayRound);

test("a sprint is won at its goal, in steps × pace", async ({ game, page }) => {
  await game.begin(SPRINT);
  await game.move("Right", "Right");
  await expect(game.text("0:00.400")).toBeVisible();
  await game.click("Restart");
  await game.expectBoard({ phase: "ready", step: 0 });
  const { step, score, level } = await finish(game);
  expect([score, level]).toEqual([25, 1]);
  await expect(page.locator("[data-time]")).toHaveAttribute("data-time", `${step * 200}`);
  await expect(page.getByRole("list", { name: "Split times" }).getByRole("listitem")).toHaveCount(
    5,
  );
});

test("the next run has splits against the best, and a pause is marked", async ({ game, page }) => {
  await game.begin(SPRINT);
  await finish(game);
  await game.click("Exit");
  await game.inDialog("Modes", () => game.toggle("Ghost").check());
  await game.start();
  await expect(page.locator(LOOKS.ghostHead)).toBeVisible();
  await game.playUntil((board) => board.score === 5, wayRound);
  await expect(game.text(/^(▲ −|▼ \+|±)\d+\.\d\d$/)).toBeVisible();
  await game.click("Pause");
  await game.click("Resume");
  await game.press(`Arrow${wayRound(await game.read())}`);
  await game.runWhile("countdown");
  await finish(game);
  await expect(game.text("paused")).toBeVisible();
  await game.click("Exit");
  await game.openRuns();
  await expect(game.button(/Eat 25 foods/)).toBeVisible();
  await expect(game.recordedScores).toHaveCount(2);
  const times = await game.recordedScores.allTextContents();
  expect(times).toEqual([...times].sort());
  await expect(page.getByRole("cell", { name: "paused" })).toHaveCount(1);
});

test("Modes offers a sprint", async ({ game }) => {
  await game.open();
  await game.inDialog("Modes", () => game.toggle("Eat 50 foods").check());
  await game.start();
  await expect(game.text("0/50")).toBeVisible();
});
