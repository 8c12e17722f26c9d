// The session's tests have each parameter, bad value and conflict.

import { expect, test } from "./support/test.js";

test("parameters preselect the menu, in any case or width and among unknown ones", async ({
  game,
}) => {
  await game.open(
    "?utm_source=chat&DIFFICULTY=+Hard+&Board= ２４ Ｘ 16 &twists=ｗｒａｐ， Maze& food =３&seed= 7&view=3D%20&x",
  );
  await expect(game.chosen("Difficulty")).toHaveText("Hard");
  await expect(game.text("24×16 · Wrap · Maze · 3 foods · Seed 7")).toBeVisible();
  await expect(game.notices).toHaveCount(0);
  await expect(game.board).toHaveAttribute("data-view", "3d");
  await game.click("Back to the standard game");
  await game.expectBoard({ cols: 20, walls: [] });
});

test("bad values and conflicts are named as text, and leave Start within reach", async ({
  game,
}) => {
  await game.open("?view=<b>4d</b>&classic=ladder&difficulty=hell");
  await expect(game.notices).toContainText("view=<b>4d</b>");
  await expect(game.notices).toContainText("“difficulty” in the address was ignored");
  await game.start();
  await game.click("Dismiss");
  await expect(game.notices).toHaveCount(0);
});
