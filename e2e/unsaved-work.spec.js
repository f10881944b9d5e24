import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, fill, goTo, member, press, select, sheet } from "./support/play.js";
import { seated } from "./support/seated.js";

const TROLL = "Troll: AC 4; HD 6+6; hp 33; THAC0 13; #AT 3; Dmg 5-8/5-8/2-12.";
const PAIR = `Weir Newt: AC 6; HD 3; hp 12; THAC0 17; #AT 1; Dmg 1-4.

Sluice Eel: AC 7; HD 2; hp 9; THAC0 19; #AT 1; Dmg 1-6.`;

const field = (page, label) => dialog(page).getByLabel(label, { exact: true });
const question = (page) => page.getByRole("alertdialog");

async function inLibrary(server, open) {
  const { storyteller } = await seated(server, open);
  const page = await storyteller.open("desk");
  await goTo(page, "Library");
  const shelved = async (kind, name) => (await storyteller.get("/library"))[kind].find((each) => each.name === name);
  return { page, storyteller, shelved };
}

test("a half-written entry outlasts Escape, a tap outside, Back and a lost connection", async ({ server, open }) => {
  const { page, shelved } = await inLibrary(server, open);
  await press(page, "Add to gear");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);

  await press(page, "Add to gear");
  await fill(dialog(page), "Name", "Eel trap");
  async function kept() {
    await expect(question(page)).toBeVisible();
    await press(question(page), "Keep writing");
    await expect(field(page, "Name")).toHaveValue("Eel trap");
  }
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press("Escape");
  await expect(question(page)).toBeVisible();
  await inspect(page, "desk-unsaved");
  await page.setViewportSize({ width: 360, height: 740 });
  await inspect(page, "phone-unsaved");
  await page.setViewportSize({ width: 1440, height: 860 });
  await kept();
  await page.mouse.click(5, 400);
  await page.evaluate(() => history.back());
  await kept();
  await expect(page).toHaveURL(/library$/);
  await press(dialog(page), "Close");
  await kept();

  await page.context().setOffline(true);
  await expect(page.getByText("Not connected.")).toBeVisible();
  await press(dialog(page), "Save");
  await expect(dialog(page).getByRole("alert")).toContainText("cannot be reached");
  await page.context().setOffline(false);
  await expect(page.getByText("Not connected.")).toBeHidden();
  await confirm(page, "Save");
  expect(await shelved("gear", "Eel trap")).toBeDefined();

  await press(page, "Add to gear");
  await fill(dialog(page), "Name", "Net");
  await page.keyboard.press("Escape");
  await confirm(page, "Discard it");
  await page.goBack();
  await expect(page.getByLabel("Your post")).toBeVisible();
});

test("a dialog whose typing is kept as a draft closes at once", async ({ server, open }) => {
  const { page } = await inLibrary(server, open);
  await goTo(page, "Notes");
  await press(page, "New note");
  await fill(page, "Title", "The miller");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);
  await press(page, "New note");
  await expect(field(page, "Title")).toHaveValue("The miller");
});

test("a pasted Troll covers the game's own only when that is chosen", async ({ server, open }) => {
  const { page, shelved } = await inLibrary(server, open);
  const own = await shelved("creatures", "Troll");
  await press(page, "Convert from AD&D");
  await fill(page, "AD&D text", TROLL);
  await fill(page, "Health", 77);
  await press(page, "Save to the library");
  await expect(dialog(page)).toContainText("The game has its own Troll.");
  await inspect(page, "desk-name-taken");
  await confirm(page, "Close");
  await expect(dialog(page).getByRole("alert")).toHaveText("Nothing was saved.");

  await press(page, "Save to the library");
  await fill(page, "Name for the new one", "goblin");
  await press(page, "Keep both");
  await expect(dialog(page).getByRole("alert")).toHaveText("goblin is taken too.");
  await fill(page, "Name for the new one", "Bridge troll");
  await confirm(page, "Keep both");
  await expect(dialog(page)).toContainText("Bridge troll is in the library.");
  expect([await shelved("creatures", "Troll"), (await shelved("creatures", "Bridge troll")).health]).toEqual([own, 77]);

  await press(page, "Save to the library");
  await confirm(page, "Replace it");
  await expect.poll(async () => (await shelved("creatures", "Troll")).health).toBe(77);
  await confirm(page, "Close");
});

test("an entry and a pack ask before they take a name, and an edit does not", async ({ server, open }) => {
  const { page, shelved } = await inLibrary(server, open);
  const dagger = await shelved("gear", "Dagger");
  await press(page, "Add to gear");
  await fill(dialog(page), "Name", "Dagger");
  await press(dialog(page), "Save");
  await confirm(page, "Keep both");
  await press(page, /^Dagger \(new\)/);
  await press(page, "Edit");
  await confirm(page, "Save");

  await press(page, "Load a pack");
  const buffer = Buffer.from("gear:\n  - { name: Dagger, price: 9 gold }\n  - { name: Dagger (new), price: 8 gold }\n");
  await page.getByLabel("Open a pack").setInputFiles({ name: "knives.yaml", mimeType: "text/yaml", buffer });
  await press(page, "Load 2 entries");
  await expect(dialog(page)).toContainText(/The game has its own Dagger\..*This campaign has its own Dagger \(new\)\./);
  await page.setViewportSize({ width: 360, height: 740 });
  await inspect(page, "phone-names-taken");
  await press(page, "Keep both");
  await expect(dialog(page)).toHaveCount(0);
  expect(await shelved("gear", "Dagger")).toEqual(dagger);
  expect(await shelved("gear", "Dagger (new 2)")).toBeDefined();
});

test("corrections to pasted text outlast a look at something else, and are saved with the rest", async ({
  server,
  open,
}) => {
  const { page, shelved } = await inLibrary(server, open);
  const show = (index) => page.getByLabel("Found in the text").selectOption({ index });
  await goTo(page, "Table");
  await press(page, "Bring in foes");
  await press(page, "Stat block");
  await fill(page, "AD&D text", PAIR);
  await expect(field(page, "Name")).toHaveValue("Weir Newt");
  await fill(dialog(page), "Health", 41);
  await show(1);
  await fill(dialog(page), "Name", "Lock eel");
  await show(0);
  await press(page, "Bestiary");
  await press(page, "Stat block");
  await expect(field(page, "Health")).toHaveValue("41");
  await page.keyboard.press("Escape");
  await press(question(page), "Keep writing");
  await fill(dialog(page), "Armor", "thick");
  await press(page, "Save 2 entries as read and corrected");
  await expect(dialog(page).getByRole("alert")).toHaveText("Weir Newt: Armor must be a whole number.");
  await fill(dialog(page), "Armor", 3);
  await press(page, "Save 2 entries as read and corrected");
  await expect(dialog(page)).toContainText("0 new to the library");
  expect(await shelved("creatures", "Weir Newt")).toMatchObject({ health: 41, armor: 3 });
  expect([await shelved("creatures", "Lock eel"), await shelved("creatures", "Sluice Eel")].map(Boolean)).toEqual([
    true,
    false,
  ]);
  await confirm(page, "Close");
});

test("what was written is removed only on a second, deliberate press", async ({ server, open }) => {
  const { storyteller } = await seated(server, open);
  await storyteller.send({ type: "roa.pick-character", name: "Maud Ferrer" });
  const { scene } = (await storyteller.get("/view")).campaign.now;
  await storyteller.send({ type: "prepare-scene", name: "The crypt", text: "Bones." });
  await storyteller.send({ type: "look-at-scene", scene });
  await storyteller.send({ type: "set-map", width: 10, height: 10 });
  await storyteller.send({ type: "set-pin", note: { at: { x: 5, y: 5 }, title: "Loose stone", text: "A key." } });
  const page = await storyteller.open("desk");
  const held = async (words) => JSON.stringify(await storyteller.get("/view")).includes(`"${words}"`);
  async function removes(words, first, second) {
    await press(dialog(page), first);
    await expect(dialog(page).getByRole("heading")).toContainText(words);
    expect(await held(words)).toBe(true);
    await confirm(page, second);
    await expect.poll(() => held(words)).toBe(false);
  }

  await press(page, /Loose stone/);
  await removes("Loose stone", "Remove the pin", "Remove it");
  await press(page, /^Scenes/);
  await press(page, "Edit The crypt");
  await removes("The crypt", "Remove it, and all in it", "Remove the scene");
  await confirm(page, "Close");
  await select(page, "Maud Ferrer");
  await press(sheet(page), "More for Maud Ferrer");
  await removes("Maud Ferrer", "Remove from play", "Remove them");
  await expect(member(page, "Maud Ferrer")).toHaveCount(0);
});

test("an adventure asks before it replaces an entry of the campaign's own", async ({ server, open }) => {
  const { page, storyteller, shelved } = await inLibrary(server, open);
  await storyteller.send({ type: "save-entry", kind: "gear", entry: { name: "Eel trap", text: "Mine." } });
  const adventure = {
    cover: { name: "Eels", game: "roa", start: "The weir", fallen: "Defeat" },
    places: [{ name: "The weir" }],
    endings: [{ name: "Defeat" }],
    library: [{ kind: "gear", entry: { name: "Eel trap", text: "Theirs." } }],
  };
  await storyteller.send({ type: "set-adventure", adventure });
  await goTo(page, "Booklet");
  await press(page, "Begin the adventure");
  await expect(dialog(page)).toContainText("replaces this campaign’s own Eel trap");
  expect((await shelved("gear", "Eel trap")).text).toBe("Mine.");
  await confirm(page, "Replace, and begin");
  expect((await shelved("gear", "Eel trap")).text).toBe("Theirs.");
});
