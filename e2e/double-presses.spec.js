import { expect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, member, press, sheet, story, tab } from "./support/play.js";
import { seated } from "./support/seated.js";
import { commandsOf } from "./support/twice.js";

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const typesSent = async (page) => (await commandsOf(page)).map((body) => JSON.parse(body).type);

/** Gives a function that presses where a button now is. Each press says when it was, so no test waits on a clock. */
async function fingerOn(target, how) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const page = target.page();
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return async (seconds, wobble = 0) => {
    const [at, timestamp] = [{ x: x + width / 2 + wobble, y: y + height / 2 }, start + seconds];
    if (how === "touch") {
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [at], timestamp });
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      // The browser does not count these as a double click, as when the mouse slips between them.
      for (const type of ["mousePressed", "mouseReleased"])
        await browser.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1, timestamp });
    }
  };
}

async function facingAGoblin(server, open, device) {
  const { storyteller } = await seated(server, open);
  await storyteller.send({ type: "roa.pick-character", name: "Maud Ferrer" });
  await storyteller.send({ type: "roa.bring-from-bestiary", creature: "Goblin" });
  return storyteller.open(device);
}

test("two quick clicks begin a fight and do not call its first round, but a third, meant, does", async ({
  server,
  open,
}) => {
  const page = await facingAGoblin(server, open, "desk");
  const click = await fingerOn(button(page, "Begin a fight"), "mouse");
  await click(0);
  await expect(button(page, "Fight the round")).toBeVisible();
  await click(0.2, 6);
  expect(await typesSent(page)).toEqual(["roa.begin-fight"]);
  await click(0.6);
  expect(await typesSent(page)).toEqual(["roa.begin-fight", "roa.fight-round"]);
});

test("a double tap counts once", async ({ server, open }) => {
  const page = await facingAGoblin(server, open, "phone");
  await tab(page, "Sheet");
  const toggle = button(page, "Broad sword in use");
  const tap = await fingerOn(toggle, "touch");
  await tap(0);
  await expect(toggle).toHaveText("Stowed");
  await tap(0.35, 5);
  await tap(2);
  await expect(toggle).toHaveText("In use");
  expect(await typesSent(page)).toEqual(["ready-belonging", "ready-belonging"]);
});

test("a skill is rolled once by a double click, and once by an Enter that is held", async ({ server, open }) => {
  const table = await seated(server, open);
  const page = await (await table.join("Ada", "Maud Ferrer")).open("desk");
  const riding = button(sheet(page), "Riding 55%");
  const rolls = story(page).getByRole("article").filter({ hasText: "Maud Ferrer: Riding" });
  const click = await fingerOn(riding, "mouse");
  await click(0);
  await expect(rolls).toHaveCount(1);
  await click(0.15);
  await riding.focus();
  for (let repeats = 0; repeats < 4; repeats++) {
    await page.keyboard.down("Enter");
    await commandsOf(page);
  }
  await page.keyboard.up("Enter");
  expect(await typesSent(page)).toHaveLength(2);
  await expect(rolls).toHaveCount(2);
});

test("a stepper counts every press, however quick, even before the server has answered", async ({ server, open }) => {
  const { storyteller } = await seated(server, open, "Our own game", { game: "freeform" });
  await storyteller.send({ type: "freeform.create-character", name: "Wren", hitPoints: 10 });
  const page = await storyteller.open("desk");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/commands$/, (route) => held.then(() => route.continue()));
  await button(page, "Lose a hit point").click({ clickCount: 3 });
  release();
  await expect(member(page, "Wren")).toContainText("7 / 10");
});

test("words typed after Post, or begun anywhere with a capital, go into the post and fire no shortcut", async ({
  server,
  open,
}) => {
  const page = await facingAGoblin(server, open, "desk");
  await fill(page, "Your post", "The door bursts open.");
  await press(page, "Post");
  await page.keyboard.type("Five men");
  await expect(page.getByLabel("Your post")).toHaveValue("Five men");
  await press(page, "Post");
  await expect(entry(page, "Five men")).toBeVisible();

  await press(page, "Roll dice");
  await confirm(page, "Roll");
  await page.keyboard.press("Shift+F");
  await page.keyboard.type("our bandits");
  await expect(page.getByLabel("Your post")).toHaveValue("Four bandits");
  await expect(dialog(page)).toHaveCount(0);
  expect(await typesSent(page)).toEqual(["post", "post", "roll"]);
});

test("a proficiency that rests on another is stepped from its own score", async ({ server, open }) => {
  const { storyteller } = await seated(server, open, "Manna", { game: "freeform", magic: "anaams" });
  await storyteller.send({
    type: "freeform.create-character",
    name: "Wren",
    abilities: [{ name: "Intelligence", value: 16 }],
  });
  const [character] = Object.keys((await storyteller.get("/view")).characters);
  await storyteller.send({ type: "anaams.make-mage", character, preset: "master", schools: ["Fire"] });
  const page = await storyteller.open("desk");
  await press(sheet(page), /^Advance/);
  const score = dialog(page).getByRole("status", { name: /Fire/ });
  const before = Number(await score.textContent());
  await page.getByRole("button", { name: /^Lower .*Fire/ }).dblclick();
  await expect(score).toHaveText(String(before - 2));
});
