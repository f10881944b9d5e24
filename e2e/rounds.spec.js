import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, entry, fill, goTo, member, press, story, tab } from "./support/play.js";
import { seated } from "./support/seated.js";

const round = (page, name) => story(page).getByRole("group", { name, exact: true }).last();
const lines = (summary, name = "What happened") => summary.getByRole("list", { name }).getByRole("listitem");
const announced = (page) => page.locator('.spoken[aria-live="polite"]');

const fighter = (name, melee) => ({
  type: "roa.create-character",
  name,
  abilities: { strength: 10, dexterity: 10, constitution: 13, power: 10, appearance: 10 },
  skills: { "Broad sword": melee, Shield: melee },
  gear: { "Broad sword": 1, "Large shield": 1 },
});

/** Maud, who is Ada's, and Wren face four goblins and an ogre. A fifth goblin is hidden. */
async function skirmish(server, open) {
  const { storyteller, join } = await seated(server, open);
  const ada = await join("Ada");
  await ada.send(fighter("Maud Ferrer", 58));
  const { send } = storyteller;
  await send(fighter("Wren Ashby", 58));
  await send({ type: "choose-setting", key: "roa.rounds", value: "at-once" });
  const foe = { type: "roa.bring-creatures", skill: 45, armor: 1, attacks: [{ name: "Spear", damage: "1D6" }] };
  await send({ ...foe, name: "Goblin", health: 5, morale: 40, count: 5, hidden: 1 });
  await send({ ...foe, name: "Ogre", health: 22, morale: 100, attacks: [{ name: "Bench", damage: "1D6" }] });
  await send({ type: "roa.begin-fight" });
  const cast = Object.values((await storyteller.get("/view")).characters);
  const id = (name) => cast.find((each) => each.name === name).id;
  const order = (name, target) =>
    send({ type: "roa.order", characters: [id(name)], kind: "melee", target: id(target) });
  await order("Maud Ferrer", "Ogre");
  await order("Wren Ashby", "Goblin 1");
  await order("Goblin 1", "Wren Ashby");
  await order("Goblin 2", "Maud Ferrer");
  await order("Goblin 3", "Wren Ashby");
  await order("Goblin 4", "Wren Ashby");
  await order("Ogre", "Maud Ferrer");
  async function fight(...faces) {
    await server.load(...faces);
    await send({ type: "roa.fight-round" });
  }
  return { storyteller, ada, fight };
}

// Each exchange's two rolls, the three hits' damage, and the goblins' morale.
const BLOODY = [23, 95, 50, 95, 30, 71, 95, 95, 95, 95, 6, 7, 3, 23];

test("a round is one summary, with the reader's own result first", async ({ server, open }) => {
  const { storyteller, ada, fight } = await skirmish(server, open);
  const [desk, phone] = await Promise.all([storyteller.open("desk"), ada.open("phone")]);
  await fight();
  await expect(round(phone, "Round 1")).toContainText("nobody fell");
  await storyteller.send({ type: "post", text: "Behind the goblins, something very large puts down its spoon." });
  await fight(...BLOODY);
  const [mine, theirs] = [round(phone, "Round 2"), round(desk, "Round 2")];

  await test.step("the player and the Storyteller each read their own", async () => {
    await expect(announced(phone)).toContainText(
      /Round 2\. You hit Ogre for 7, before armor\..* 4 misses\. One goblin fell\./,
    );
    await expect(lines(mine, "Your results")).toHaveText([
      /23.*You hit Ogre Broad sword, needing 58 or less +7 before armor/,
      /71.*Goblin 2 hits you Spear · you needed \d+ or less +3 damage/,
    ]);
    await expect(lines(mine)).toHaveText([/Wren Ashby hits Goblin 1 Broad sword +falls ≤8/]);
    await expect(lines(theirs)).toHaveText([
      /Maud Ferrer hits Ogre Broad sword +6 damage/,
      /Wren Ashby hits Goblin 1 Broad sword +falls 7 damage/,
      /Goblin 2 hits Maud Ferrer Spear +3 damage/,
      /Morale of the Goblin band: it holds Rolled 23, needing 40 or less/,
    ]);
    await expect(lines(theirs).last()).toHaveAttribute("data-secret", "true");
    await expect(story(phone).getByRole("article").filter({ hasText: "misses" })).toHaveCount(0);
    await expect(round(desk, "Round 1")).toHaveText("Round 1 no hits, nobody fell");
    expect(phone.received.join()).not.toMatch(/Goblin A|Morale of/);
    await inspect(desk, "desk-round");
    await inspect(phone, "phone-round");
  });

  await test.step("a band is one row, which opens to its members", async () => {
    const band = desk.getByRole("button", { name: /^Goblins/ });
    await expect(band).toHaveText("Goblins 4 of 5 1 hidden fight the party");
    await expect(member(desk, "Goblin 2")).toHaveCount(0);
    await band.click();
    await expect(desk.getByRole("list", { name: "Goblins" }).getByRole("listitem")).toHaveCount(5);
    await expect(member(desk, "Goblin 1")).toContainText("out");
    await tab(phone, "Scene");
    await expect(phone.getByRole("button", { name: /^Goblins/ })).toContainText("3 of 4");
    await inspect(phone, "phone-band");
    await tab(phone, "Story");
  });

  await test.step("a line opens to its card, and shows a correction", async () => {
    await mine.getByRole("button", { name: "4 misses" }).click();
    await expect(lines(mine, "Misses")).toHaveCount(4);
    await theirs.getByRole("button", { name: /^Goblin 2 hits Maud/ }).click();
    await inspect(desk, "desk-round-opened");
    await press(entry(desk, "Goblin 2 hits Maud Ferrer"), "Correct");
    await fill(desk, "The damage should have been", 1);
    await confirm(desk, "Correct it");
    await expect(lines(mine, "Your results").last()).toContainText("3 1 damage, corrected");
  });

  await test.step("a search opens a folded round at the card that it found", async () => {
    await goTo(desk, "Search");
    await fill(desk, "Words to find", "Wren Goblin 1 hold each other off");
    await press(desk, /In the story/);
    await expect(round(desk, "Round 1").getByRole("article")).toHaveText([
      /Wren Ashby and Goblin 1 hold each other off/,
    ]);
    await expect(round(desk, "Round 1").getByRole("article")).toBeInViewport();
  });

  await test.step("a rewound round is undone, and apart from the next try", async () => {
    await press(desk, "Rewind to before: Round 2");
    await confirm(desk, /^Strike \d+ entries and rewind/);
    await expect(mine).toHaveText("Round 2 Undone");
    await fight();
    await expect(story(phone).getByRole("group", { name: "Round 2" })).toHaveText([
      /Undone/,
      /nobody fell.*You miss Ogre/,
    ]);
    await inspect(phone, "phone-round-undone");
  });
});

test("whoever comes back lands where play is, and can go back to what they missed", async ({ server, open }) => {
  const { storyteller, ada, fight } = await skirmish(server, open);
  const phone = await ada.open("phone");
  await fight();
  const last = (await ada.get("/journal")).entries.at(-1).id;
  await expect.poll(async () => (await ada.get("/bookmark")).entry).toBe(last);
  const url = phone.url();
  await phone.goto("about:blank");
  await storyteller.send({ type: "post", text: "The ogre clears its throat." });
  for (let dull = 0; dull < 12; dull++) await fight();
  await fight(...BLOODY);

  await phone.goto(url);
  await expect(phone.getByText("You hit Ogre")).toBeInViewport();
  await inspect(phone, "phone-returning");
  await press(phone, "Read what you missed");
  await expect(phone.getByText(/New since your last visit/)).toBeInViewport();
  await expect(entry(phone, "The ogre clears its throat.")).toBeInViewport();
  await expect(phone.getByRole("button", { name: "Read what you missed" })).toHaveCount(0);
});

test.describe("with real dice", () => {
  test.use({ realDice: true });

  test("a round has one mark for all its dice", async ({ server, open }) => {
    const { storyteller, ada } = await skirmish(server, open);
    const phone = await ada.open("phone");
    await storyteller.send({ type: "roa.fight-round" });
    await expect(round(phone, "Round 1").getByText("Dice checked")).toBeVisible();
  });
});
