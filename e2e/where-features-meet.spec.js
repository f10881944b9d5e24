import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, post, press, select, sheet, story, tab } from "./support/play.js";
import { seated } from "./support/seated.js";

async function party(server, open) {
  const { storyteller, join } = await seated(server, open);
  const [ada, ben] = [await join("Ada", "Maud Ferrer"), await join("Ben", "Osric Vane")];
  const [maud, osric] = Object.keys((await storyteller.get("/view")).characters);
  return { storyteller, ada, ben, maud, osric };
}

test("a split party reads its own scenes until one is shared, and is brought together", async ({ server, open }) => {
  const { storyteller, ada, ben, osric } = await party(server, open);
  await storyteller.send({ type: "write-note", kind: "place", title: "Old Mill", text: "It leans.", shared: true });
  await storyteller.send({ type: "open-scene", name: "Cellar", characters: [osric] });
  const [desk, adas, bens] = [await storyteller.open("desk"), await ada.open("phone"), await ben.open("phone")];
  await post(bens, "I find a way to the [[Old Mill]].");
  await desk.getByLabel("Who hears").selectOption("To every scene");
  await post(desk, "A bell tolls.");
  await expect(entry(adas, "A bell tolls.")).toBeVisible();
  await expect(story(adas)).not.toContainText("I find a way");
  await inspect(desk, "desk-split-party");
  await inspect(bens, "phone-split-party");

  await press(desk, "Share its story");
  await confirm(desk, "Share it");
  await entry(adas, "I find a way").getByRole("link", { name: "Old Mill" }).click();
  await expect(adas.getByText("It leans.")).toBeVisible();

  await storyteller.send({ type: "prepare-scene", name: "Loft", text: "" });
  await press(desk, "Bring the party here");
  await expect
    .poll(
      async () => new Set(Object.values((await storyteller.get("/view")).characters).map(({ scene }) => scene)).size,
    )
    .toBe(1);
});

test("each thread of a split party says who would read a comment", async ({ server, open }) => {
  const { storyteller, ada, osric } = await party(server, open);
  await storyteller.send({ type: "open-scene", name: "Hall", keepOpen: true });
  await storyteller.send({ type: "open-scene", name: "Cellar", characters: [osric] });
  const page = await ada.open("desk");
  async function read(name) {
    await goTo(page, "Threads");
    await page.getByRole("link", { name }).click();
  }
  await read("Hall");
  await expect(page.getByLabel("Who hears")).toContainText("To this scene");
  await read("The beginning");
  await expect(page.getByLabel("Who hears")).toContainText("To everyone");
  await read("Cellar");
  await expect(page.getByText("none of your characters is here")).toBeVisible();
  await expect(page.getByLabel("Your post")).toHaveCount(0);
});

test("a friend takes from the fallen, and gives them a potion", async ({ server, open }) => {
  const { storyteller, ben, maud, osric } = await party(server, open);
  const magic = { kind: "potion", spell: "Close Wounds" };
  await storyteller.send({ type: "roa.make-item", character: maud, name: "Cordial", known: true, magic });
  const { full } = (await storyteller.get("/view")).characters[maud].details.meters[0];
  await storyteller.send({ type: "roa.harm", character: maud, damage: String(full), armor: false });
  const page = await ben.open("phone");
  await tab(page, "Scene");
  await select(page, "Maud Ferrer");
  await tab(page, "Sheet");
  await inspect(page, "phone-fallen-friend");
  await press(sheet(page), "Take Cordial");
  await tab(page, "Scene");
  await select(page, "Osric Vane");
  await tab(page, "Sheet");
  await press(sheet(page), "Cordial Close Wounds");
  await dialog(page).getByLabel("Who drinks").selectOption(maud);
  await server.load(5);
  await inspect(page, "phone-give-potion");
  await press(dialog(page), "Give it to Maud Ferrer");
  await expect(entry(page, "5 healing to Maud Ferrer")).toBeVisible();
  expect((await storyteller.get("/view")).characters[osric].details.belongings.map(({ name }) => name)).not.toContain(
    "Cordial",
  );
});

test("a request for changes is answered from another device, with the same numbers", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open, "Salt", { game: "freeform" });
  await storyteller.send({ type: "choose-setting", key: "approval", value: "on" });
  const ada = await join("Ada");
  const [desk, first] = [await storyteller.open("desk"), await ada.open("desk")];
  await press(first, "Choose a character");
  await fill(dialog(first), "Name", "Maud");
  await dialog(first).locator('button[type="submit"], button.primary').last().click();
  await press(desk, "Ask for changes");
  await fill(dialog(desk), "What should change", "Another name, please.");
  await confirm(desk, "Send it back");

  const second = await ada.open("phone");
  await press(second, "Change Maud");
  await expect(dialog(second).getByLabel("Name", { exact: true })).toHaveValue("Maud");
  await confirm(second, "Close");
  await press(second, "Answer");
  await fill(dialog(second), "Name", "Edith");
  await fill(dialog(second), "Your answer", "Better?");
  await inspect(second, "phone-answer-changes");
  await confirm(second, "Send it again");
  await expect(desk.getByRole("region", { name: "Ada asks to play Edith" })).toContainText("They answer: “Better?”");
});

test("an offer that was taken is gone on the Storyteller's other device", async ({ server, open }) => {
  const { storyteller } = await party(server, open);
  const view = await storyteller.get("/view");
  for (const { id, details } of Object.values(view.characters))
    for (const each of details.belongings.filter(({ name }) => name === "Rations"))
      await storyteller.send({ type: "remove-belonging", holder: id, belonging: each.id });
  await storyteller.send({ type: "travel", to: "York", days: 3 });
  const [desk, phone] = [await storyteller.open("desk"), await storyteller.open("phone")];
  const offer = (page) => page.getByRole("button", { name: "Travel the other 2 days" });
  await expect(offer(phone)).toBeVisible();
  await press(desk, "Travel the other 2 days");
  await expect(offer(phone)).toHaveCount(0);
});
