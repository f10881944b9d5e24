import { bookletFrom, CELLAR_MAP, CELLARS, pinning } from "../test/support/module.js";
import { TANNERY } from "../test/support/tannery.js";
import { typeset } from "../test/support/typesetter.js";
import { expect, inspect, test } from "./support/fixtures.js";
import { click, drag, map, pixelAt, token } from "./support/map.js";
import { confirm, dialog, entry, fill, goTo, press, story, tab } from "./support/play.js";
import { callerOf, seated } from "./support/seated.js";
import { commandsOf } from "./support/twice.js";

const card = (page, name) => page.getByRole("region", { name: `Key: ${name}` });
const follow = (page, name) => page.getByRole("main").getByRole("link", { name }).first().click();
const key = (page, name) => map(page).getByRole("button", { name: `Room: ${name}` });
const cellars = (game) => ({ type: "add-booklet", booklet: "cellars", adventure: bookletFrom(CELLARS, game) });

test("a Storyteller pins a booklet's keys, and runs it from their cards", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const ada = await (await join("Ada", "Maud Ferrer")).open("phone");
  await storyteller.send(cellars());
  await storyteller.send({ type: "prepare-scene", name: "Under the inn" });
  await storyteller.send({ type: "set-map", ...CELLAR_MAP });
  const page = await storyteller.open("desk");
  await goTo(page, "Booklet");
  await press(page, "Add a map");
  await confirm(page, "Use the map of Under the inn");
  await inspect(page, "desk-keyed-booklet");
  await press(page, "Pin the keys");

  await expect(map(page)).toContainText("Tap 1. The Stair");
  await click(page, 3.5, 2.5);
  await click(page, 1.5, 1.5);
  await expect(key(page, "2.")).toBeVisible();
  await inspect(page, "desk-keyed-pinning");
  await page.keyboard.press("Backspace");
  await expect(map(page)).toContainText("Tap 2. The Press Room");
  await click(page, 9.5, 2.5);
  await click(page, 15.5, 2.5);
  await page.keyboard.press("s");
  await press(page, "Take the party to 1");
  await expect(card(page, "1. The Stair")).toContainText("The bottom step is loose");
  await expect(page.getByRole("region", { name: "Scene" })).toContainText("1 of 3 rooms seen");

  // A key steps aside to the corner of a square that somebody stands on.
  await drag(page, [15, 2], [16, 3]);
  await expect.poll(async () => (await storyteller.get("/map")).pins.at(-1).at).toEqual({ x: 16.5, y: 3.5 });
  await token(page, "Maud Ferrer").hover();
  await page.mouse.down();
  await page.mouse.move(...(await pixelAt(page, 6.5, 2.5)), { steps: 3 });
  await page.mouse.up();
  const room = card(page, "2. The Press Room");
  await expect(room).toContainText("3 Kobolds");
  await expect(room).toContainText(/The party wins: \d/);
  await press(room, "Have it roll itself");
  await confirm(page, "Roll as time passes");
  await inspect(page, "desk-keyed-card");
  await press(room, "Read aloud");
  await expect(entry(ada, "A great screw")).toBeVisible();
  await press(room, /Potion of healing/);
  await confirm(page, "Maud Ferrer");
  await expect(entry(ada, "To Maud Ferrer: Potion of healing")).toBeVisible();
  await press(room, "room 3");
  await expect(card(page, "3. The Vault")).toBeVisible();

  await page.keyboard.press("Control+k");
  await page.keyboard.type("grapes");
  await page.getByRole("option", { name: /2\. The Press Room/ }).click();
  await expect(room).toBeVisible();
  await press(page, "Tables");
  await press(dialog(page), "Roll openly on Reaction");
  await expect(dialog(page).getByRole("status")).toContainText("They ");
  await inspect(page, "desk-keyed-tables");
  await confirm(page, "Close");
  await page.setViewportSize({ width: 360, height: 740 });
  await tab(page, "Map");
  await inspect(page, "phone-keyed-card");
  expect(ada.received.join()).not.toMatch(/grapes|bottom step|Press Room|AC 7|Giant rat [A-Z]/);
});

test("a place is written on one page, and its booklet goes to another campaign", async ({ server, open }) => {
  const page = await (await seated(server, open)).storyteller.open("phone");
  await tab(page, "Booklet");
  await fill(page, "Its name", "The Barrow");
  await press(page, "Start writing");
  await follow(page, "New place");
  await fill(page, "Name", "The porch");
  await fill(page, "Read aloud", "Roots hang from the lintel.");
  await fill(page, "Secret notes", "The lintel falls for 2d6.");
  await fill(page, "Foe", "Goblin");
  await page.getByLabel("How many").first().fill("1d4");
  await fill(page, "Treasure", "40 gp\n2 torches");
  await page.reload();
  await expect(page.getByLabel("Read aloud")).toHaveValue("Roots hang from the lintel.");
  await inspect(page, "phone-keyed-writing");
  await press(page, "Save");
  const porch = card(page, "1. The porch");
  await expect(porch).toContainText("1d4 Goblins");
  await expect(porch).toContainText("40 gold");
  await press(porch, "2d6");
  await expect(porch.getByRole("status")).toContainText("rolls 2d6");
  await inspect(page, "phone-keyed-place");

  await follow(page, "Contents");
  await follow(page, "New table");
  await fill(page, "Name", "In the dark");
  await fill(page, "Its lines", "1-5: 2 goblins\n6: An ogre, singing");
  await expect(page.getByRole("main")).toContainText("It is rolled with 1d6. It can bring in Goblin × 2 and Ogre.");
  await press(page, "Save");
  await follow(page, "Contents");
  await expect(page.getByRole("main")).not.toContainText("flaw");
  await inspect(page, "phone-keyed-booklet");
  await press(page, "More for the adventure");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, /^Download with its maps/)]);
  const zip = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(zip);

  const { storyteller } = await seated(server, open, "Another");
  await storyteller.send(cellars());
  const other = await storyteller.open("desk");
  await goTo(other, "Booklet");
  await press(other, "Add a booklet");
  await other.getByLabel("Open files or a zip").setInputFiles(zip);
  await expect(other.getByRole("link", { name: /The porch/ })).toContainText("1d4 Goblins");
  await other.getByLabel("Turn to another booklet").selectOption("The Cellars");
  await expect(other.getByRole("link", { name: /The Press Room/ })).toBeVisible();
});

test("the computer runs a keyed booklet for a player on a phone", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const ada = await (await join("Ada", "Maud Ferrer")).open("phone");
  await storyteller.send(cellars());
  const page = await storyteller.open("desk");
  await goTo(page, "Booklet");
  await press(page, "Let the computer run it");
  await expect(dialog(page)).toContainText("Pin its places on a map first.");
  await confirm(page, "Close");
  await storyteller.send({ type: "prepare-scene", name: "Under the inn" });
  for (const command of [{ type: "set-map", ...CELLAR_MAP }, ...pinning("cellars")]) await storyteller.send(command);
  await press(page, "Let the computer run it");
  await expect(dialog(page)).toContainText("so players get only the map, in 3.");
  await inspect(page, "desk-keyed-hand-over");
  await confirm(page, "Hand it over");

  const options = ada.getByRole("region", { name: "Your options" });
  await press(options, "Begin");
  await expect(story(ada)).toContainText("Wet steps go down");
  await expect(options).toContainText("What do you do?");
  await inspect(ada, "phone-keyed-computer");
  await options.getByRole("button", { name: /east/i }).first().click();
  await expect(story(ada)).toContainText("A great screw");
  await expect(story(ada)).toContainText("Kobold 1");
  await inspect(ada, "phone-keyed-computer-fight");
  expect(ada.received.join()).not.toMatch(/grapes|bottom step|Press Room|AC 7/);
});

test.describe("with seeded dice", () => {
  test.use({ diceSeed: "tannery 1" });

  test("a two-column PDF with a map goes to a won fight and its treasure in under 25 taps", async ({
    server,
    open,
  }) => {
    let taps = 0;
    async function tap(scope, name) {
      taps++;
      await scope.getByRole("button", { name, exact: typeof name === "string" }).click();
      await commandsOf(scope.page?.() ?? scope);
      await (scope.page?.() ?? scope).mouse.move(0, 0);
    }
    const page = await open("desk", `${server.origin}/host#${server.hostKey}`);
    // One opens the picker, and one picks the file.
    taps += 2;
    await page
      .getByLabel("Choose a module")
      .setInputFiles({ name: "tannery.pdf", mimeType: "application/pdf", buffer: typeset(TANNERY, { columns: 2 }) });
    await tap(page, "Use this module");
    await tap(page, "Pin the keys");
    await expect(map(page)).toContainText("Tap 1. The Loading Stair");
    const [{ campaign, token: seat }] = await page.evaluate(() => JSON.parse(localStorage.getItem("realms/seats")));
    const get = (path) => callerOf(server)(`/campaigns/${campaign}${path}`, seat);
    const { picture } = (await get("/map")).board;
    const side = picture.width / picture.pixelsPerSquare;
    for (const room of [0, 1, 2, 3]) {
      taps++;
      await click(page, ((room + 0.5) * side) / 4, side / 2);
    }
    await expect(key(page, "4. The Counting Room")).toBeVisible();
    await tap(page, "Done");

    await tap(page, "Invite");
    const ada = await open("phone", await page.getByRole("textbox", { name: "Invitation link" }).inputValue());
    await tap(dialog(page), "Close");
    await fill(ada, "Your name", "Ada");
    await tap(ada, "Take a seat");
    await tap(ada, "Choose a character");
    await tap(ada, "Play Maud Ferrer");

    await tap(map(page), "Room: 2. The Lime Pits");
    const pits = card(page, "2. The Lime Pits");
    await tap(pits, "Take the party here");

    await tap(pits, "Read aloud");
    await expect(entry(ada, "Three white pools")).toBeVisible();
    await tap(page, "Begin a fight");
    await expect(pits).toContainText("in the fight");
    await inspect(page, "desk-keyed-pdf");
    const fight = page.getByRole("region", { name: "The fight" });
    while (taps < 25 && !(await fight.textContent()).includes("No foe is left standing"))
      await tap(fight, "Run on until something changes");
    await tap(fight, "End the fight");
    await tap(pits, "Give");
    await expect(entry(ada, "Into the party’s stash: 4 gold")).toBeVisible();
    await expect(pits).toContainText(/[01] of 2 Goblins/);
    expect(taps).toBeLessThan(25);
    expect(ada.received.join()).not.toMatch(/paid in buttons|Lime Pits|scraper/);
  });
});
