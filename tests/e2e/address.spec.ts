import { expect, test } from "./support/test.js";

const SPELLINGS = {
  plainly: "?difficulty=hard&board=24x16&twists=wrap,maze&food=3&seed=7&view=3d",
  "in capitals": "?DIFFICULTY=Hard&Board=24X16&twists=WRAP,Maze&Food=3&SEED=7&view=3D",
  "with spaces": "?difficulty=+hard+&board= 24 × 16 &twists=wrap, maze& food =3&seed= 7&view=3d%20",
  "in full width":
    "?difficulty=ｈａｒｄ&board=２４ｘ１６&twists=ｗｒａｐ，ｍａｚｅ&food=３&seed=７&view=３ｄ",
  "among unknown ones":
    "?utm_source=chat&difficulty=hard&board=24x16&twists=wrap,maze&food=3&seed=7&view=3d&x",
};

for (const [how, address] of Object.entries(SPELLINGS)) {
  test(`parameters written ${how} preselect the menu`, async ({ game }) => {
    await game.open(address);
    await expect(game.chosen("Difficulty")).toHaveText("Hard");
    await expect(game.text("24×16 · Wrap · Maze · 3 foods · Seed 7")).toBeVisible();
    await expect(game.board).toHaveAttribute("data-view", "3d");
    await expect(game.notices).toHaveCount(0);
    await game.start();
    expect(await game.read()).toMatchObject({ cols: 24, rows: 16, food: { length: 3 } });
  });
}

test("each bad value is named, and the menu still works", async ({ game }) => {
  const bad = [
    "difficulty=nightmare",
    "board=5x101",
    "classic=<b>pong</b>",
    "twists=wrap,lava",
    "food=2",
    "seed=-1",
    "view=4d",
    "lang=fr",
    "players=9",
    "autopilot=maybe",
    "length=0",
  ];
  await game.open(`?${bad.join("&")}`);
  for (const parameter of bad) await expect(game.notices).toContainText(parameter);
  await game.click("Dismiss");
  await expect(game.notices).toHaveCount(0);
  await game.start();
  await game.expectBoard({ phase: "ready", cols: 20, rows: 20 });
});

test("a notice leaves Start within reach", async ({ game }) => {
  await game.begin("?difficulty=nightmare&food=2");
  await game.expectPhase("ready");
});

test("a parameter that conflicts with the classic is ignored, with a notice", async ({ game }) => {
  await game.open("?classic=ladder&difficulty=hell&board=10x10&twists=wrap");
  for (const name of ["difficulty", "board", "twists"]) {
    await expect(game.notices).toContainText(`“${name}” in the address was ignored`);
  }
  await game.expectBoard({ cols: 30, rows: 30 });
});

test("parameters do not overwrite saved settings", async ({ game, page }) => {
  await game.open();
  await game.choose("Difficulty", "Expert");
  await game.open("?difficulty=easy&board=10x10&view=3d&lang=zh");
  await game.press("KeyM", "Enter", "ArrowUp");
  await game.runToEnd();
  await game.open();
  await expect(game.chosen("Difficulty")).toHaveText("Expert");
  await expect(game.board).toHaveAttribute("data-view", "2d");
  await expect(game.board).toHaveAttribute("data-cols", "20");
  await expect(page).toHaveTitle("Snake");
});

test("one button leads back to the standard game", async ({ game }) => {
  await game.open("?board=10x10&twists=maze&seed=3&autopilot=on");
  await game.click("Back to the standard game");
  await game.start();
  await game.expectBoard({ phase: "ready", cols: 20, walls: [] });
});
