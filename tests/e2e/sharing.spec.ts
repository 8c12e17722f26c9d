import { PORTRAIT } from "./support/devices.js";
import { GOLDEN } from "./support/fixture-files.js";
import { LOOKS } from "./support/looks.js";
import { expect, test } from "./support/test.js";

declare global {
  var shared: ShareData[];
}

test("a signed result opens on a card, whose ghost outlasts a retry and a reload", async ({
  newVisitor,
}) => {
  const game = await newVisitor(PORTRAIT);
  const { page } = game;
  await page.addInitScript(() => {
    window.shared = [];
    navigator.share = async (data) => void shared.push(data!);
  });
  await game.begin("?board=10x10");
  const { score } = await game.scoreAndCrash(2);
  await game.click("Share");
  // Its letters are keys of the game's, too.
  await game.field("Your name").pressSequentially("<i>Rav M");
  await game.click("Share now");
  await game.expectPhase("over");
  const [{ url }] = await page.evaluate(() => shared);

  const friend = await newVisitor();
  await friend.open(url);
  await friend.reload();
  await expect(
    friend.page.getByRole("heading", { name: `Beat <i>Rav M's ${score}` }),
  ).toBeVisible();
  await friend.click("Play");
  for (const interrupt of [
    () => friend.reload(),
    () =>
      friend
        .move("Up")
        .then(() => friend.runToEnd())
        .then(() => friend.click("Restart")),
  ]) {
    await interrupt();
    await friend.expectPhase("ready");
    await expect(friend.page.locator(LOOKS.ghostHead)).toBeVisible();
  }
});

test("the first copy asks for a name, and only then says Copied, for a moment", async ({
  game,
  context,
  page,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  // A desktop's share sheet is left out.
  await page.addInitScript(() => (navigator.share = async () => {}));
  await game.setOff("?board=6x6");
  await game.runToEnd();
  await expect(game.button("Share")).toBeHidden();
  await game.click("Copy link");
  await expect(game.field("Your name")).toBeFocused();
  await expect(game.button("Copied")).toBeHidden();
  await game.field("Your name").fill("Ada");
  await game.press("Enter");
  await expect(game.button("Copied")).toBeVisible();
  await game.clock.advance(3000);
  await expect(game.button("Copy link")).toBeVisible();
  await game.open(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByRole("heading", { name: /^Beat Ada's/ })).toBeVisible();
});

test("a share sheet that is closed copies nothing, and one that fails shows the link", async ({
  newVisitor,
  server,
}) => {
  const game = await newVisitor(PORTRAIT);
  await game.page.addInitScript(() => {
    const errors = ["AbortError", "NotAllowedError"];
    navigator.share = () => Promise.reject(new DOMException("", errors.shift()));
  });
  await game.setOff(`${server.plainHttpUrl}?board=6x6`);
  await game.runToEnd();
  await game.click("Share");
  await game.field("Your name").press("Enter");
  await expect(game.field("Text to share")).toBeHidden();
  await game.button("Share").press("Enter");
  await expect(game.field("Text to share")).toBeFocused();
  const selected = (it: HTMLTextAreaElement) => it.value.slice(it.selectionStart, it.selectionEnd);
  expect(await game.field("Text to share").evaluate(selected)).toMatch(/^http.*#beat=/);
});

test("the card names what there is to beat, and can be watched or declined", async ({
  game,
  page,
}) => {
  const heading = page.getByRole("heading", { name: /^Beat/ });
  await game.open(`#beat=${GOLDEN.challenge.code}`);
  await expect(heading).toHaveText(`Beat Ada's ${GOLDEN.challenge.end.steps} steps`);
  await expect(game.text("小屋 <b>")).toBeVisible();
  await game.click("To the menu");
  await expect(game.button("Start")).toBeVisible();
  await expect(page).not.toHaveURL(/#/);
  await game.open(`#beat=${GOLDEN.sprint.code}`);
  await expect(heading).toHaveText(/^Beat 0:\d\d\.\d00$/);
  await game.click("Watch");
  expect(await game.runToEnd()).toMatchObject({ phase: "won", score: 25 });
});
