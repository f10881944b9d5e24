import { readFileSync } from "node:fs";
import { expect, inspect, styled, test } from "./support/fixtures.js";
import {
  confirm,
  dialog,
  entry,
  fill,
  foes,
  goTo,
  joinAs,
  member,
  override,
  post,
  press,
  select,
  sheet,
  startCampaign,
  story,
  tab,
} from "./support/play.js";
import { unfold } from "./support/unfold.js";

const statBlock = readFileSync(new URL("../test/examples/imports/creature-own-2e-block.txt", import.meta.url), "utf8");

test("a first evening of Realms of Adventure", async ({ server, open }) => {
  test.slow();
  const { storyteller, invitation } = await startCampaign(open, server);
  let knight, wizard, archer;

  /** A player taps their roll, and the dice show these faces. */
  async function roll(player, asked, ...faces) {
    await expect(player.getByRole("region", { name: /^Waiting/ })).toContainText(asked);
    await server.load(...faces);
    const answered = player.waitForResponse(/commands$/);
    await press(player, "Roll");
    await answered;
  }

  await test.step("players join, and pick or type characters", async () => {
    knight = await joinAs(open, invitation, "Ada");
    await press(knight, "Choose a character");
    await expect(dialog(knight).getByRole("button", { name: /^Play / })).toHaveCount(6);
    await inspect(knight, "phone-choose");
    await confirm(knight, "Play Maud Ferrer");
    wizard = await joinAs(open, invitation, "Ben", "Osric Vane");

    archer = await joinAs(open, invitation, "Cleo");
    await press(archer, "Choose a character");
    await expect(dialog(archer).getByText("Already in the party.")).toHaveCount(2);
    await press(archer, "Type one in");
    await fill(dialog(archer), "Name", "Isolde");
    await fill(archer, "Dexterity", 14);
    await fill(archer, "Skill 1", "bow");
    await fill(archer, "Rating 1", "62%");
    await press(archer, "Add skill");
    await fill(archer, "Skill 2", "Throwing");
    await fill(archer, "Rating 2", 50);
    for (const [index, [item, count]] of [
      ["Long bow", 1],
      ["Arrows", 12],
      ["Throwing knife", 2],
    ].entries()) {
      if (index > 0) await press(archer, "Add item");
      await fill(archer, `Item ${index + 1}`, item);
      await fill(archer, `Count ${index + 1}`, count);
    }
    await inspect(archer, "phone-type-in");
    await confirm(archer, "Join the party");
    await expect(member(storyteller, "Isolde")).toContainText("10 / 10");
  });

  await test.step("the Storyteller narrates, keeps a note and whispers", async () => {
    await press(storyteller, "Scenes");
    await fill(storyteller, "Where to?", "The wheel pit");
    await confirm(storyteller, "Move the party");
    await post(storyteller, "Black water slides over your boots, and something behind the millstones *stops chewing*.");
    await expect(story(knight).locator("em")).toHaveText("stops chewing");

    await goTo(storyteller, "Notes");
    await press(storyteller, "New note");
    await fill(storyteller, "Title", "The miller");
    await fill(storyteller, "Text", "Alive, and tied up in the grain loft.");
    await confirm(storyteller, "Save");
    await expect(storyteller.getByText("tied up in the grain loft")).toBeVisible();
    await inspect(storyteller, "desk-notes");
    await goTo(storyteller, "Table");

    await storyteller.getByLabel("Who hears").selectOption("Whisper to Ben");
    await post(storyteller, "You smell marsh gas.");
    await storyteller.getByLabel("Who hears").selectOption("To everyone");
    await expect(entry(wizard, "You smell marsh gas.")).toContainText("Only you and the Storyteller");

    await server.load(4, 5);
    await post(knight, "“Lantern high.” She wades **[[2d6]]** paces in behind her shield.");
    await expect(entry(storyteller, "Lantern high")).toContainText("Maud Ferrer “Lantern high.” She wades 9 paces");
  });

  await test.step("rolls show their chance first and their working after", async () => {
    await tab(knight, "Act");
    await inspect(knight, "phone-act");
    await server.load(33);
    await press(knight, "Noticing 35%");
    await expect(entry(knight, "Noticing")).toContainText("Great feat");
    await press(entry(knight, "Noticing"), "35, show the working");
    await expect(entry(knight, "Noticing")).toContainText("Training 23 + Dexterity 12");

    await press(storyteller, "Ask for a roll");
    await press(dialog(storyteller), "Osric Vane");
    await storyteller.getByLabel("A contest between them").check();
    await fill(storyteller, "Maud Ferrer’s skill", "Riding");
    await fill(storyteller, "Isolde’s skill", "Bow");
    await inspect(storyteller, "desk-ask");
    await confirm(storyteller, "Ask");
    await expect(knight.getByRole("region", { name: /^Waiting/ })).toContainText("55%");
    await inspect(knight, "phone-prompt");
    await roll(knight, "Riding", 20);
    await roll(archer, "Bow", 88, 99);
    await expect(entry(wizard, "Maud Ferrer wins the contest")).toContainText("Great fumble");
  });

  await test.step("the wizard casts Jolt into the knight's sword", async () => {
    await tab(wizard, "Act");
    await press(wizard, /^Jolt 1 mana 50%/);
    await wizard.getByLabel("Into whose weapon").selectOption("Maud Ferrer");
    await server.load(12);
    await confirm(wizard, "Cast it");
    await expect(entry(wizard, "casts Jolt")).toContainText("broad sword is charged for 1 hour");
    await expect(entry(wizard, "casts Jolt")).toContainText("1 mana spent, 9 left.");
  });

  await test.step("six goblins come from a pasted stat block, two of them hidden", async () => {
    await press(storyteller, "Bring in foes");
    await press(dialog(storyteller), "Stat block");
    await fill(storyteller, "AD&D text", statBlock);
    await expect(dialog(storyteller).getByLabel("Name")).toHaveValue("Mill Goblin");
    await expect(dialog(storyteller).getByLabel("Armor")).toHaveValue("4");
    await fill(storyteller, "How many", 6);
    await fill(storyteller, "Of those, hidden", 2);
    await inspect(storyteller, "desk-paste");
    await confirm(storyteller, "Bring them in");
    await press(storyteller, /^Mill Goblins/);
    await expect(foes(storyteller)).toHaveCount(6);
    await tab(archer, "Scene");
    await press(archer, /^Mill Goblins/);
    await expect(foes(archer)).toHaveCount(4);

    for (const [foe, condition] of [
      ["Mill Goblin 3", /^Asleep/],
      ["Mill Goblin 2", /^Prone/],
    ]) {
      await select(storyteller, foe);
      await press(sheet(storyteller), "Condition");
      await confirm(storyteller, condition);
    }
    await select(storyteller, "Mill Goblin 4");
    await press(sheet(storyteller), "Condition");
    await fill(storyteller, "In your own words", "Covered in flour");
    await confirm(storyteller, "Set it");
    await expect(member(archer, "Mill Goblin 4")).toContainText("Covered in flour");
  });

  await test.step("round 1: sword, arrow and jolt", async () => {
    await press(storyteller, "Begin a fight");
    await expect(member(storyteller, "Mill Goblin 2")).toContainText("gets up");
    await expect(member(storyteller, "Mill Goblin 4")).toContainText("helps Mill Goblin 3");
    await press(storyteller, "Order a band");
    await confirm(storyteller, "Give the order");
    await inspect(archer, "phone-scene");
    await tab(archer, "Act");
    await expect(archer.getByRole("button", { name: "Shoot Long bow, 12 left 62%" })).toHaveAttribute(
      "aria-pressed",
      "true",
    );
    await press(archer, "Mill Goblin 3");
    await expect(member(storyteller, "Isolde")).toContainText("shoots at Mill Goblin 3");
    await inspect(archer, "phone-orders");
    await tab(archer, "Story");

    // Goblin 1 is on Maud, goblin 2 on Osric, and goblin 4 on Isolde, whom it hits.
    await server.load(95, 95, 21);
    await press(storyteller, "Fight the round");
    await roll(knight, "Broad sword against Mill Goblin 1", 44);
    await roll(archer, "Long bow against Mill Goblin 3", 95, 70);
    await inspect(storyteller, "desk-waiting");
    // Osric is slow. After his miss come the goblin's damage to Isolde, and goblin 1's roll against the jolt.
    await server.load(95, 20, 5);
    await press(storyteller, "Roll for Osric Vane");
    await roll(knight, "Broad sword damage", 5, 3);
    await roll(archer, "Long bow damage", 6);

    await expect(story(knight)).toContainText("You hit Mill Goblin 1");
    await select(storyteller, "Osric Vane");
    await inspect(storyteller, "desk-table");
    await inspect(knight, "phone-story");

    await unfold(storyteller, knight, archer);
    await expect(entry(storyteller, "Maud Ferrer fells Mill Goblin 1")).toContainText(
      "10 damage to Mill Goblin 1(Broad sword 6 + Strength 3 − Armor 4) × 2",
    );
    await expect(entry(storyteller, "Maud Ferrer fells Mill Goblin 1")).toContainText(
      "3 damage to Mill Goblin 1Jolt 3",
    );
    await expect(member(storyteller, "Mill Goblin 1")).toContainText("out");
    await expect(entry(archer, "Isolde hits Mill Goblin 3")).toContainText("Mill Goblin 3 wakes.");
    await expect(entry(archer, "Isolde hits Mill Goblin 3")).not.toContainText("Armor 4");
    await expect(member(storyteller, "Isolde")).toContainText("5 / 10");
  });

  await test.step("an override, and a correction three actions back", async () => {
    await override(storyteller, "Maud Ferrer", "Strength", 15);
    await expect(entry(archer, "changed Maud Ferrer’s sheet")).toContainText("Strength 13 → 15");
    await override(storyteller, "Mill Goblin 4", "Health", 2);
    await press(storyteller, "Reveal Mill Goblin A");
    await expect(entry(archer, "Mill Goblin 5 appears")).toBeVisible();

    await press(entry(storyteller, "Mill Goblin 4 hits Isolde"), "Correct");
    await fill(storyteller, "The damage should have been", 2);
    await confirm(storyteller, "Correct it");
    await expect(member(storyteller, "Isolde")).toContainText("8 / 10");
    await expect(entry(knight, "Mill Goblin 4 hits Isolde")).toContainText("5 2 damage to Isolde, corrected");
    await expect(member(storyteller, "Mill Goblin 4")).toContainText("2 / 11");
  });

  await test.step("round 2, a thrown knife, is rewound", async () => {
    await tab(archer, "Act");
    await press(archer, "Mill Goblin 4");
    await expect(member(storyteller, "Isolde")).toContainText("shoots at Mill Goblin 4");
    await press(archer, /^Throw Throwing knife, 2 left/);
    await expect(member(storyteller, "Isolde")).toContainText("throws at Mill Goblin 4");
    await tab(archer, "Story");
    await press(storyteller, "Fight the round");
    await roll(archer, "Throwing knife against Mill Goblin 4", 11, 95);
    await press(storyteller, "Roll for everyone");
    await expect(entry(archer, "Isolde hits Mill Goblin 4")).toContainText("Great feat");

    await press(storyteller, "Rewind to before: Round 2");
    await expect(dialog(storyteller)).toContainText("Isolde hits Mill Goblin 4");
    await inspect(storyteller, "desk-rewind");
    await confirm(storyteller, /^Strike \d+ entries and rewind/);
    await expect(entry(knight, "The Storyteller rewound play")).toBeVisible();
    await expect(entry(knight, "Isolde hits Mill Goblin 4")).toContainText("Undone");
    await expect(entry(knight, "Isolde hits Mill Goblin 4").locator(styled("title"))).toHaveCSS(
      "text-decoration-line",
      "line-through",
    );
    await expect(knight.getByRole("region", { name: "The fight" })).toContainText("Round 2");
    await inspect(knight, "phone-struck");
  });

  await test.step("the server is killed, and nothing is lost", async () => {
    await fill(wizard, "Your post", "I think we should");
    const before = await story(knight).innerText();
    await server.kill();
    for (const page of [storyteller, knight, wizard]) await expect(page.getByText("Not connected.")).toBeVisible();
    await server.start();
    for (const page of [storyteller, knight, wizard]) await expect(page.getByText("Not connected.")).toBeHidden();
    expect(await story(knight).innerText()).toBe(before);
    await expect(member(storyteller, "Isolde")).toContainText("8 / 10");
    await expect(wizard.getByLabel("Your post")).toHaveValue("I think we should");
    await wizard.reload();
    await expect(wizard.getByLabel("Your post")).toHaveValue("I think we should");
  });

  await test.step("the wizard sleeps, and has his mana back", async () => {
    await press(storyteller, "End the fight");
    await press(storyteller, "Pass time");
    await confirm(storyteller, "Pass the time");
    await expect(entry(wizard, "The party rests for 8 hours")).toContainText("Osric Vane wakes with full mana.");
    await tab(wizard, "Sheet");
    await expect(wizard.getByRole("group", { name: "Mana" })).toContainText("10 / 10");
    await inspect(wizard, "phone-sheet");
  });

  await test.step("no secret ever reached a player's browser", () => {
    const heard = (page) => page.received.join("\n");
    for (const secret of ["Mill Goblin B", "grain loft", "marsh gas"]) {
      expect(heard(storyteller)).toContain(secret);
      expect(heard(knight)).not.toContain(secret);
    }
  });
});
