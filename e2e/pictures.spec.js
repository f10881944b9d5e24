import sharp from "sharp";
import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, member, press, select, sheet, story, tab } from "./support/play.js";
import { seated } from "./support/seated.js";

const chart = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="800"><path d="M0 0h1200v800H0z" fill="#e8d5a3"/>
  <path d="M100 700Q400 100 700 500T1050 200" fill="none" stroke="#5a3a1a" stroke-width="14" stroke-dasharray="30 20"/>
  <path d="m1000 150 100 100m0-100-100 100" stroke="#a22" stroke-width="20"/></svg>`;

const file = async () => ({
  name: "chart.png",
  mimeType: "image/png",
  buffer: await sharp(Buffer.from(chart)).png().toBuffer(),
});

const faceOf = (scope) => scope.locator('[data-part="avatar"]').first();

async function expectDrawn(picture, src) {
  await expect(picture).toHaveAttribute("src", src);
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
}

test("everyone and everything has a picture, which can be changed for one or for a kind", async ({ open, server }) => {
  test.slow();
  const seats = await seated(server, open);
  const ada = await seats.join("Ada", "Osric Vane");
  await seats.join("Ben", "Maud Ferrer");
  await seats.storyteller.send({ type: "roa.bring-from-bestiary", creature: "Ogre" });
  const [storyteller, player] = [await seats.storyteller.open("desk"), await ada.open("desk")];

  await test.step("heroes differ, and only what is on screen is fetched", async () => {
    await expectDrawn(faceOf(member(player, "Osric Vane")), /calling&name=hedge\+wizard$/);
    await expectDrawn(faceOf(member(player, "Ogre")), /creature&name=ogre$/);
    await expectDrawn(sheet(player).getByRole("button", { name: /^Jolt/ }).locator("img"), /spell&name=jolt$/);
    const colourOf = (name) => faceOf(member(player, name)).evaluate((face) => getComputedStyle(face).backgroundColor);
    expect(new Set(await Promise.all(["Osric Vane", "Maud Ferrer", "Ogre"].map(colourOf))).size).toBe(3);
    const unused = await player.evaluate(() => {
      const shown = new Set([...document.images].map(({ src }) => src));
      const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
      return fetched.filter((address) => address.includes("/emblems/") && !shown.has(address));
    });
    expect(unused).toStrictEqual([]);
    await inspect(player, "desk-pictures");
  });

  await test.step("a player searches the set for their own hero", async () => {
    await press(player, "More for Osric Vane");
    await press(player, "Change the picture");
    await expect(dialog(player).getByRole("button", { name: /^Every/ })).toHaveCount(0);
    await fill(dialog(player), "Search 4,000 pictures", "owls");
    await confirm(player, "barn owl");
    await confirm(player, "Close");
    await expectDrawn(faceOf(member(storyteller, "Osric Vane")), "/emblems/set/barn-owl");
  });

  await test.step("an upload for a kind reaches those that come later too", async () => {
    await select(storyteller, "Ogre");
    await press(storyteller, "More for Ogre");
    await press(storyteller, "Change the picture");
    await press(dialog(storyteller), "Every Ogre");
    await fill(dialog(storyteller), "Search 4,000 pictures", "head");
    await expect(dialog(storyteller).getByRole("button", { name: "wolf head" })).toBeVisible();
    await expect(dialog(storyteller).getByRole("link", { name: "CC BY 3.0" })).toBeVisible();
    await inspect(storyteller, "desk-picture-picker");
    await storyteller.getByLabel("Upload a picture").setInputFiles(await file());
    await expectDrawn(faceOf(member(player, "Ogre")), /^data:image\/jpeg/);
    await seats.storyteller.send({ type: "roa.bring-from-bestiary", creature: "Ogre", side: "bystander" });
    await expectDrawn(faceOf(member(player, "Ogre 2")), /^data:image\/jpeg/);
    await confirm(storyteller, "Close");
  });

  await test.step("the library changes a spell's, and takes that back", async () => {
    await goTo(storyteller, "Library");
    await expect(storyteller.getByLabel("Search the library")).toBeVisible();
    await inspect(storyteller, "desk-library-pictures");
    await fill(storyteller, "Search the library", "Jolt");
    await storyteller.getByRole("button", { name: /^Jolt/ }).click();
    await press(storyteller, "Change the picture");
    await fill(dialog(storyteller), "Search 4,000 pictures", "eel");
    await confirm(storyteller, "eel");
    const jolt = sheet(player).getByRole("button", { name: /^Jolt/ }).locator("img");
    await expectDrawn(jolt, "/emblems/set/eel");
    await press(storyteller, "Change the picture");
    await confirm(storyteller, "Use the usual one");
    await expectDrawn(jolt, /name=jolt$/);
  });
});

test("the bestiary, a shop, a spell and an item show theirs on a phone", async ({ open, server }) => {
  test.slow();
  const seats = await seated(server, open);
  await seats.join("Ada", "Osric Vane");
  await seats.storyteller.send({
    type: "open-shop",
    name: "The smithy",
    wares: [{ name: "Battle axe" }, { name: "Anvil" }],
  });
  const storyteller = await seats.storyteller.open("phone");
  const pictureOn = (scope, name) => scope.getByRole("button", { name }).locator("img").first();

  await tab(storyteller, "Scene");
  await press(storyteller, /Bring in/);
  await expectDrawn(pictureOn(dialog(storyteller), "Mule"), /creature&name=mule$/);
  await inspect(storyteller, "phone-bestiary-pictures");
  await confirm(storyteller, "Close");

  await tab(storyteller, "Act");
  await press(sheet(storyteller), /^Jolt/);
  await expect(dialog(storyteller).getByRole("button", { name: "Change the picture" })).toBeVisible();
  await inspect(storyteller, "phone-spell-picture");
  await confirm(storyteller, "Close");

  await tab(storyteller, "Sheet");
  await press(sheet(storyteller).getByRole("list", { name: "Gear" }), /^Iron-shod staff (?!in use)/);
  await press(storyteller, "Change the picture");
  await fill(dialog(storyteller), "Search 4,000 pictures", "staff");
  await expect(dialog(storyteller).getByRole("button", { name: "skull staff" })).toBeVisible();
  await inspect(storyteller, "phone-picture-picker");
  await confirm(storyteller, "skull staff");
  await expectDrawn(dialog(storyteller).locator("img").first(), "/emblems/set/skull-staff");
  await inspect(storyteller, "phone-item-picture");
  await confirm(storyteller, "Close");

  await tab(storyteller, "Party");
  await expectDrawn(storyteller.getByRole("listitem").filter({ hasText: "Anvil" }).locator("img"), /name=anvil$/);
  await inspect(storyteller, "phone-shop-pictures");
});

test("the Points game and Anaams have pictures on a phone", async ({ open, server }) => {
  const seats = await seated(server, open, "Hot Water", { game: "points", magic: "anaams" });
  const ada = await seats.join("Ada");
  const { characters } = await ada.get("/library");
  await ada.send({ type: "points.create-character", ...characters.find(({ name }) => name === "Ilvane") });
  const player = await ada.open("phone");
  await tab(player, "Sheet");
  await expectDrawn(faceOf(sheet(player)), /calling&name=elf\+wizard$/);
  await expectDrawn(sheet(player).locator("[data-item] img").first(), /kind=item/);
  await inspect(player, "phone-slot-pictures");
  await tab(player, "Library");
  await fill(player, "Search the library", "Lightning");
  await expectDrawn(player.getByRole("button", { name: /^Lightning (?!Bolt)/ }).locator("img"), /name=lightning$/);
});

test("a picture in a post is shown to its readers, and a handout opens on every screen", async ({ open, server }) => {
  test.slow();
  const seats = await seated(server, open);
  const [ada, ben] = [await seats.join("Ada", "Osric Vane"), await seats.join("Ben", "Maud Ferrer")];
  const [storyteller, player] = [await seats.storyteller.open("desk"), await ada.open("phone")];
  const postedBy = (page, speaker) => story(page).getByRole("img", { name: `A picture from ${speaker}` });

  await test.step("attached, it waits with the draft", async () => {
    const [chooser] = await Promise.all([
      player.waitForEvent("filechooser"),
      player.getByRole("button", { name: "Post a picture" }).click(),
    ]);
    await chooser.setFiles({ name: "words.png", mimeType: "image/png", buffer: Buffer.from("No picture") });
    await expect(player.getByRole("alert")).toContainText("words.png is not a picture");
    await chooser.setFiles(await file());
    await expect(player.getByText("chart.png")).toBeVisible();
    await player.reload();
    await fill(player, "Your post", "I drew this. ![And this](https://example.com/far.png)");
    await inspect(player, "phone-picture-attached");
    await press(player, "Post");
    await expect(postedBy(storyteller, "Osric Vane")).toHaveJSProperty("naturalWidth", 1200);
    await expect(entry(storyteller, "I drew this.").getByRole("link", { name: "And this" })).toBeVisible();
    await expect(player.getByText("chart.png")).toHaveCount(0);
    await inspect(player, "phone-picture-posted");
  });

  await test.step("pasted or dropped into a whisper, it goes no further", async () => {
    const bytes = [...(await file()).buffer];
    await storyteller.getByLabel("Who hears").selectOption({ label: "Whisper to Ben" });
    for (const [index, way] of ["paste", "drop"].entries()) {
      await storyteller.getByLabel("Your post").evaluate(
        (field, [type, content]) => {
          const carried = new DataTransfer();
          carried.items.add(new File([new Uint8Array(content)], "clue.png", { type: "image/png" }));
          const init = { bubbles: true, cancelable: true, clipboardData: carried, dataTransfer: carried };
          field.dispatchEvent(type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init));
        },
        [way, bytes],
      );
      await expect(storyteller.getByText("clue.png")).toBeVisible();
      await press(storyteller, "Post");
      await expect(postedBy(storyteller, "Storyteller")).toHaveCount(index + 1);
    }
    const pictured = async (seat) => (await seat.get("/journal")).entries.filter(({ picture }) => picture).length;
    expect([await pictured(ada), await pictured(ben)]).toStrictEqual([1, 3]);
    await inspect(storyteller, "desk-picture-posted");
  });

  await test.step("it goes with its post", async () => {
    await press(player, /^Edit or delete: I drew/);
    await press(dialog(player), "Delete…");
    await confirm(player, "Delete it for good");
    await expect(postedBy(storyteller, "Osric Vane")).toHaveCount(0);
  });

  await test.step("one tap shows a handout, which each can close and find again", async () => {
    await goTo(storyteller, "Notes");
    await press(storyteller, "New note");
    await fill(storyteller, "Title", "The miller’s chart");
    await storyteller.getByLabel("Attach a picture").setInputFiles(await file());
    await expect(storyteller.getByLabel("Change the picture")).toBeAttached();
    await confirm(storyteller, "Save");
    await press(storyteller, "Share and show to everyone");
    const handout = (page) => dialog(page).getByRole("img", { name: "The miller’s chart" });
    await expect(handout(player)).toBeVisible();
    expect((await handout(storyteller).boundingBox()).width).toBeGreaterThan(1000);
    await inspect(player, "phone-handout");
    await inspect(storyteller, "desk-handout");

    await confirm(player, "Close");
    await player.reload();
    await tab(player, "Notes");
    await press(player, "The miller’s chart");
    await expect(handout(player)).toBeVisible();

    const latecomer = await open("phone", ben.link);
    await expect(handout(latecomer)).toBeVisible();
    await confirm(storyteller, "Close it for everyone");
    await expect(handout(latecomer)).toHaveCount(0);
  });
});
