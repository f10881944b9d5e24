import { expect, inspect, test } from "./support/fixtures.js";
import { click, drag, map, received, token, touch } from "./support/map.js";
import { dialog, entry, fill, foes, member, press, select, sheet, story, tab } from "./support/play.js";
import { seated } from "./support/seated.js";

test.use({ unfolded: true });

/** A table at which rounds wait for no tap, with a desk for the Storyteller and a phone for Ada. */
async function tableWith(server, open, hero) {
  const { storyteller, join } = await seated(server, open);
  const ada = await join("Ada", hero);
  await storyteller.send({ type: "choose-setting", key: "roa.rounds", value: "at-once" });
  const [desk, phone] = await Promise.all([storyteller.open("desk"), ada.open("phone")]);
  const cast = async () => Object.values((await storyteller.get("/view")).characters);
  const id = async (name) => (await cast()).find((each) => each.name === name).id;
  let rounds = 0;
  return {
    ...{ desk, phone, id, send: storyteller.send },
    async bring(creature, count = 1, at = null) {
      await storyteller.send({ type: "roa.bring-from-bestiary", creature, count });
      const characters = (await cast()).filter(({ name }) => name.startsWith(creature)).map((each) => each.id);
      if (at) await storyteller.send({ type: "place-tokens", at, characters });
    },
    async round(...faces) {
      await server.load(...faces);
      await press(desk, "Fight the round");
      await expect(desk.getByRole("region", { name: "The fight" })).toContainText(`Round ${++rounds + 1}`);
    },
  };
}

const hall = {
  ...{ type: "set-map", width: 18, height: 9, rooms: [{ x: 1, y: 1, width: 16, height: 7 }], walls: [[6, 1, 6, 8]] },
  ...{ doors: [{ at: [6, 4, 6, 5] }], entrance: { x: 5, y: 4 } },
};

const choice = (page, name) => sheet(page).getByRole("button", { name });

test("the book's example: a readied Sleep meets a dozen goblins at twenty feet", async ({ server, open }) => {
  const { desk, phone, send, id, bring, round } = await tableWith(server, open, "Osric Vane");
  const character = await id("Osric Vane");
  await send({ type: "roa.pick-character", name: "Maud Ferrer" });
  await send({ type: "roa.set-skill", character, skill: "Possession", rating: 70 });
  await send({ type: "roa.teach-spell", character, spell: "Sleep" });
  await bring("Goblin");
  await press(desk, "Begin a fight");
  await tab(phone, "Act");
  await choice(phone, /^Sleep/).click();
  await press(dialog(phone), "Ready it");
  await expect(member(desk, "Osric Vane")).toContainText("readies Sleep");
  await round();
  await round();
  await send({ type: "roa.harm", character: await id("Goblin"), damage: "20" });
  await bring("Goblin", 12);
  await press(desk, "Set a distance");
  await fill(dialog(desk), "How far off", 20);
  await dialog(desk).getByLabel("In", { exact: true }).selectOption("Feet");
  await inspect(desk, "distance");
  await press(dialog(desk), "Set the distance");
  await expect(member(desk, "Goblin 13")).toContainText("7 yards off, closes on");
  await round(10, 3, 3, ...Array(6).fill(20), 1);
  await expect(entry(phone, "casts Sleep on 6 targets")).toBeVisible();
  await expect(foes(desk).filter({ hasText: "Asleep" })).toHaveCount(6);
  await expect(foes(desk).filter({ hasText: "goes all out at" })).toHaveCount(5);
  await expect(foes(desk).filter({ hasText: "helps Goblin" })).toHaveCount(1);
});

test("a knight holds a door against twelve, who were a secret until it opened", async ({ server, open }) => {
  const { desk, phone, send, bring, round } = await tableWith(server, open, "Maud Ferrer");
  await send(hall);
  await bring("Goblin", 12, { x: 12, y: 4 });
  await expect(member(desk, "Goblin A")).toContainText("Unnoticed");
  await tab(phone, "Map");
  await expect(token(phone, "Maud Ferrer")).toBeVisible();
  expect(received(phone)).not.toContain("Goblin");
  await press(map(phone), "Open the east door");
  await press(desk, "Begin a fight");
  await tab(phone, "Act");
  await press(sheet(phone), "Hold this place");
  await expect(choice(phone, "Hold this place")).toHaveAttribute("aria-pressed", "true");
  await inspect(phone, "holding");
  await round();
  await round();
  await expect(foes(desk).getByText("goes all out at Maud Ferrer")).toHaveCount(3);
  await expect(map(desk).getByRole("button", { name: /^Goblin.*column [1-6],/ })).toHaveCount(0);
  await inspect(desk, "doorway");

  await test.step("in a fight her walk is an order, and the Storyteller moves several at once", async () => {
    await tab(phone, "Map");
    await token(phone, "Maud Ferrer").tap();
    await touch(phone, 1.5, 4.5);
    await press(map(phone), /^Move here/);
    await expect(member(desk, "Maud Ferrer")).toContainText("breaks away");
    await expect(token(phone, "Maud Ferrer")).toHaveAccessibleName(/column 6,/);
    await press(map(desk), "Select");
    await drag(desk, [6.2, 1.2], [16.8, 7.8]);
    await expect(map(desk)).toContainText("12 selected");
    await drag(desk, [6.5, 4.5], [11.5, 4.5]);
    await expect(map(desk).getByRole("button", { name: /^Goblin.*column 1[2-7],/ })).toHaveCount(12);
  });
});

test("a ghoul comes out of the dark, and a torch evens the odds", async ({ server, open }) => {
  const { desk, phone, send, id, bring, round } = await tableWith(server, open, "Maud Ferrer");
  await send({ type: "add-belonging", holder: await id("Maud Ferrer"), name: "Torch" });
  await desk.getByLabel("Light", { exact: true }).selectOption("Dark");
  await expect(entry(phone, "is now dark")).toBeVisible();
  await send({ ...hall, walls: [], doors: [] });
  await bring("Ghoul", 1, { x: 13, y: 4 });
  await press(desk, "Begin a fight");
  await expect(member(desk, "Ghoul")).toContainText("closes on Maud Ferrer");
  expect(received(phone)).not.toContain("Ghoul");
  await round();
  await expect(entry(phone, "Ghoul appears")).toBeVisible();
  await tab(phone, "Act");
  await expect(sheet(phone)).toContainText("Darkness −40");
  await press(sheet(phone), "Light a torch");
  await expect(sheet(phone)).toContainText("Torch: 1 hour left");
  await expect(sheet(phone)).not.toContainText("Darkness");
  await tab(phone, "Map");
  await inspect(phone, "torchlight");
  expect(received(phone)).not.toContain("Paralysing");
  await round(95, 30, 95, 6, 20);
  await expect(member(desk, "Maud Ferrer")).toContainText("Paralysed");
  await tab(phone, "Scene");
  await select(phone, "Ghoul");
  await expect(sheet(phone)).toContainText("Paralysing touch");
});

test("a troll gets up again until it is burnt", async ({ server, open }) => {
  const { desk, phone, send, id, bring, round } = await tableWith(server, open, "Osric Vane");
  await bring("Troll");
  const fell = async (damage) => send({ type: "roa.harm", character: await id("Troll"), damage, armor: false });
  await press(desk, "Begin a fight");
  await fell("27");
  await round();
  await expect(entry(phone, "Troll comes round")).toBeVisible();
  await fell("20");
  await expect(desk.getByRole("region", { name: "The fight" })).not.toContainText("No foe is left standing");
  await tab(phone, "Act");
  await choice(phone, /^Cinder/).click();
  await dialog(phone).getByLabel("On whom").selectOption("Troll");
  await press(dialog(phone), "Cast it this round");
  await round();
  await round(10, 1, 1);
  await expect(story(phone)).toContainText("Troll will not rise from that.");
  await expect(desk.getByRole("region", { name: "The fight" })).toContainText("No foe is left standing");
});

test("a dragon's breath is aimed on the map, and takes friend and foe", async ({ server, open }) => {
  const { desk, phone, send, id, bring, round } = await tableWith(server, open, "Maud Ferrer");
  await send({ ...hall, walls: [], doors: [] });
  await bring("Dragon", 1, { x: 13, y: 3 });
  await bring("Kobold", 1, { x: 7, y: 4 });
  await press(desk, "Begin a fight");
  await send({ type: "roa.order", characters: [await id("Kobold"), await id("Maud Ferrer")], kind: "wait" });
  await select(desk, "Kobold");
  await press(sheet(desk), "Add a power");
  await inspect(desk, "add-a-power");
  await dialog(desk).getByRole("button", { name: /^Glow/ }).click();
  await expect(sheet(desk).getByRole("list", { name: "Powers" })).toContainText("Glow");
  await select(desk, "Dragon");
  await choice(desk, /^Dragon's fire/).click();
  await click(desk, 5.5, 4.5);
  await expect(map(desk).getByText(/^As they stand/)).toHaveText("As they stand, it catches Maud Ferrer and Kobold.");
  await inspect(desk, "aiming");
  await press(map(desk), "Use Dragon's fire");
  await expect(member(desk, "Dragon")).toContainText("uses Dragon's fire");
  expect(received(phone)).not.toContain("Dragon's fire");
  await round(95, 95, 2, 2, 2, 2);
  await expect(entry(phone, "Dragon: Dragon's fire, on Kobold and Maud Ferrer")).toBeVisible();
  await expect(member(desk, "Kobold")).toContainText("out");
  await expect(member(desk, "Maud Ferrer")).toContainText("5 / 13");
});
