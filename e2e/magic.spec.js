import { expect, inspect, test } from "./support/fixtures.js";
import {
  chooseSetting,
  confirm,
  dialog,
  entry,
  fill,
  foes,
  joinAs,
  member,
  override,
  post,
  press,
  select,
  sheet,
  startCampaign,
  tab,
} from "./support/play.js";

test.use({ unfolded: true });

const waiting = (page) => page.getByRole("region", { name: /^Waiting/ });

const inForce = (page) => page.getByRole("list", { name: "Magic in force" });

const odds = (page) => dialog(page).getByRole("status");

/** A player taps their roll, and the dice show these faces. */
async function roll(server, player, asked, ...faces) {
  await expect(waiting(player)).toContainText(asked);
  await server.load(...faces);
  const answered = player.waitForResponse(/commands$/);
  await press(player, "Roll");
  await answered;
}

async function pick(page, label, words, name = words) {
  await fill(dialog(page), label, words);
  await press(dialog(page), new RegExp(`^${name} Level`));
}

async function openSpell(player, name) {
  await tab(player, "Act");
  await press(player.getByRole("list", { name: "Spells" }), new RegExp(`^${name} \\d`));
}

async function typeInWizard(player, { name, purse = "", skills, spells }) {
  await press(player, "Choose a character");
  await press(player, "Type one in");
  await fill(dialog(player), "Name", name);
  await fill(player, "Purse", purse);
  for (const [index, [skill, rating]] of Object.entries(skills).entries()) {
    if (index > 0) await press(player, "Add skill");
    await fill(player, `Skill ${index + 1}`, skill);
    await fill(player, `Rating ${index + 1}`, rating);
  }
  await fill(player, "Item 1", "Spell components");
  await fill(player, "Count 1", 10);
  for (const spell of spells) await pick(player, "Spells", spell);
  await confirm(player, "Join the party");
}

async function bringGoblins(storyteller, count) {
  await press(storyteller, "Bring in foes");
  await fill(storyteller, "Creature", "Goblin");
  await fill(storyteller, "How many", count);
  await confirm(storyteller, "Bring them in");
}

async function passRoutine(storyteller, days) {
  await press(storyteller, "Pass time");
  await fill(storyteller, "How long", days);
  await storyteller.getByLabel("In", { exact: true }).selectOption("days");
  await storyteller.getByLabel("Spent").selectOption("Each at their routine");
  await confirm(storyteller, "Pass the time");
}

test("the Example of Play, from the levitation to the sleeping goblins", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const knight = await joinAs(open, invitation, "Ed", "Maud Ferrer");
  const wizard = await joinAs(open, invitation, "Paul");
  await typeInWizard(wizard, {
    name: "Ignacy",
    skills: { Sorcery: 60, Possession: 60 },
    spells: ["Levitate", "Sleep"],
  });

  await test.step("the levitation takes two tries, and most of his mana", async () => {
    await post(storyteller, "Night falls on the castle wall.");
    await openSpell(wizard, "Levitate");
    await expect(odds(wizard)).toContainText("Success40%Miscast50%Curse1.4%");
    await inspect(wizard, "phone-cast");
    await server.load(47);
    await confirm(wizard, "Cast it");
    await expect(waiting(wizard)).toContainText("Levitate is slipping on a roll of 47");
    await inspect(wizard, "phone-abort");
    await press(wizard, "Stop it safely");
    await expect(entry(knight, "Ignacy fails to cast Levitate")).toContainText("2 mana spent, 5 left.");

    await openSpell(wizard, "Levitate");
    await server.load(23);
    await confirm(wizard, "Cast it");
    await expect(entry(knight, "Ignacy casts Levitate")).toContainText("Ignacy is levitating for 10 minutes.");
    await tab(wizard, "Act");
    await expect(inForce(wizard)).toContainText("10 minutes left");
    await inspect(wizard, "phone-in-force");
    await press(wizard, "End Levitate");
    await expect(entry(knight, "Levitate on Ignacy ends")).toBeVisible();
    await expect(member(storyteller, "Ignacy")).not.toContainText("evitating");
  });

  await test.step("a goblin's blow rings on armor, and the knight kills it", async () => {
    await bringGoblins(storyteller, 1);
    await press(storyteller, "Begin a fight");
    await chooseSetting(storyteller, "Rolling a round", "All at once");
    await server.load(95, 21, 3);
    await press(storyteller, "Fight the round");
    await expect(entry(knight, "Goblin hits Maud Ferrer")).toBeVisible();
    await server.load(20, 95, 8);
    await press(storyteller, "Fight the round");
    await expect(entry(knight, "Maud Ferrer fells Goblin")).toBeVisible();
  });

  await test.step("a dozen more pour out, and his last mana puts six to sleep", async () => {
    await bringGoblins(storyteller, 12);
    await openSpell(wizard, "Sleep");
    await expect(odds(wizard)).toContainText("3 mana of 3");
    await inspect(wizard, "phone-aim");
    await confirm(wizard, "Cast it this round");
    await press(storyteller, "Fight the round");
    await expect(entry(wizard, "Ignacy begins a spell")).toContainText("Sleep takes 3 rounds.");
    await press(storyteller, "Fight the round");
    await expect(storyteller.getByRole("region", { name: "The fight" })).toContainText("Round 5");
    // Twelve exchanges of blows go wide before the spell is cast forth.
    await server.load(...Array(24).fill(95), 17, 4, 2, ...Array(6).fill(15));
    await press(storyteller, "Fight the round");
    await expect(entry(knight, "Ignacy casts Sleep on 6 targets")).toContainText("3 mana spent, 0 left.");
    await expect(foes(storyteller).filter({ hasText: /asleep/i })).toHaveCount(6);
    await select(storyteller, "Ignacy");
    await expect(sheet(storyteller)).toContainText("Sleep needs 3 more mana");
    await inspect(storyteller, "desk-sleep");
  });
});

test("a wizard researches a spell, miscasts it and is cursed", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const wizard = await joinAs(open, invitation, "Ben");
  await typeInWizard(wizard, { name: "Ysolt", purse: "900 silver", skills: { Sorcery: 90 }, spells: [] });

  await test.step("the forge shows the level and her chance as she works", async () => {
    await tab(wizard, "Sheet");
    await press(wizard, "Spell forge");
    await pick(wizard, "Find an effect", "embers", "Fire");
    await expect(odds(wizard)).toContainText("Level2To cast70%");
    await wizard.getByRole("slider", { name: "Range" }).press("ArrowRight");
    await wizard.getByRole("slider", { name: "Range" }).press("ArrowRight");
    await expect(odds(wizard)).toContainText("Level4To cast50%");
    await inspect(wizard, "phone-forge");
    await fill(wizard, "Name of the spell", "Far Ember");
    await confirm(wizard, "Ask the Storyteller");
  });

  await test.step("the Storyteller sends it back, and then allows it", async () => {
    await press(storyteller, "Look it over");
    await press(dialog(storyteller), "Ask for changes");
    await fill(storyteller, "What should change", "Not so far.");
    await confirm(storyteller, "Send it back");
    await expect(wizard.getByRole("list", { name: "Proposed spells" })).toContainText("Sent back: Not so far.");
    await press(wizard, "Spell forge");
    await wizard.getByRole("slider", { name: "Range" }).press("ArrowLeft");
    await confirm(wizard, "Ask the Storyteller");

    await press(storyteller, "Look it over");
    await expect(odds(storyteller)).toContainText("Level3To cast60%");
    await inspect(storyteller, "desk-judge");
    await server.load(1, 2);
    await confirm(storyteller, "Approve the research");
    await expect(entry(storyteller, "begins to research Far Ember")).toContainText("It will take 10 days.");
  });

  await test.step("the research runs on the calendar", async () => {
    await passRoutine(storyteller, 5);
    await expect(wizard.getByRole("list", { name: "Under way" })).toContainText("Day 5");
    await wizard.getByRole("list", { name: "Under way" }).scrollIntoViewIfNeeded();
    await inspect(wizard, "phone-study");
    await server.load(30);
    await passRoutine(storyteller, 30);
    await expect(entry(storyteller, "Ysolt has mastered Far Ember")).toBeVisible();
  });

  await test.step("two ones curse her, and only the Storyteller knows", async () => {
    await bringGoblins(storyteller, 1);
    await openSpell(wizard, "Far Ember");
    await server.load(91, 1, 1, 3);
    await confirm(wizard, "Cast it");
    await expect(entry(wizard, "Ysolt fails to cast Far Ember")).toContainText("Something has gone wrong.");
    await expect(entry(storyteller, "fails to cast Far Ember")).toContainText("Ysolt is cursed");
    await select(storyteller, "Ysolt");
    await inspect(storyteller, "desk-cursed");
    expect(wizard.received.join()).not.toMatch(/is cursed|It will take/);

    await press(storyteller, "Let Ysolt know of the curse");
    await expect(entry(wizard, "Ysolt is cursed")).toBeVisible();
    await press(sheet(storyteller), "Spell forge");
    await pick(storyteller, "Find an effect", "Slumber");
    await pick(storyteller, "Add another effect", "Frost");
    await fill(storyteller, "A special material", "Poppy");
    await inspect(storyteller, "desk-forge");
  });
});

test("a priest heals in a temple", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const priest = await joinAs(open, invitation, "Ada", "Brother Aldous");
  await joinAs(open, invitation, "Ben", "Maud Ferrer");
  await override(storyteller, "Maud Ferrer", "Health", 4);

  await test.step("the Storyteller hallows the ground, and foretells a comet", async () => {
    await press(storyteller, "Magic here");
    await storyteller.getByLabel("Holy to").selectOption("The Mother of Wells");
    await press(storyteller, "Temple");
    await fill(storyteller, "Your notes", "A relic lies under the font.");
    await inspect(storyteller, "desk-place");
    await confirm(storyteller, "Set the place");
    await press(storyteller, "Magic here");
    await press(dialog(storyteller), "The stars");
    await press(storyteller, "Roll the rare times");
    await fill(storyteller, "A time of your own", "The red comet");
    await press(storyteller, "Foretell it");
    await inspect(storyteller, "desk-stars");
    await press(dialog(storyteller), "The land");
    await confirm(storyteller, "Survey the land");
    await inspect(storyteller, "desk-survey");
    await tab(priest, "Scene");
    await expect(priest.getByText(/Holy to The Mother of Wells/)).toBeVisible();
    await expect(priest.getByText(/Foretold for .*The red comet \+20/)).toBeVisible();
    await inspect(priest, "phone-felt");
    expect(priest.received.join()).not.toContain("relic lies");
  });

  await test.step("his god and the temple add to the prayer", async () => {
    await tab(priest, "Sheet");
    await press(priest, /^The Mother of Wells/);
    await inspect(priest, "phone-devotion");
    await confirm(priest, "Close");
    await openSpell(priest, "Close Wounds");
    await priest.getByLabel("On whom").selectOption("Maud Ferrer");
    await priest.getByLabel("Chant").selectOption("A minute");
    await expect(odds(priest)).toContainText("The Mother of Wells’s prime domain 20");
    await expect(odds(priest)).toContainText("Consecrated ground 5 + Temple 5");
    await inspect(priest, "phone-pray");
    await server.load(70, 5);
    await confirm(priest, "Cast it");
    await expect(member(storyteller, "Maud Ferrer")).toContainText("9 / 13");
  });

  await test.step("the Storyteller hires a casting for her, and lays a curse", async () => {
    await press(sheet(storyteller), "Override");
    await press(storyteller, "Hire a casting");
    await pick(storyteller, "Find a spell", "Kiss It Better");
    await inspect(storyteller, "desk-hire");
    await confirm(storyteller, "Pay 1 gold");
    await expect(entry(priest, "A hired magic user casts Kiss It Better")).toContainText("1 healing to Maud Ferrer");
    await press(storyteller, "Lay a curse");
    await confirm(storyteller, "Lay it in secret");
    await confirm(storyteller, "Close");
    await expect(inForce(storyteller)).toContainText("Warts");
    expect(priest.received.join()).not.toContain("on the nose");
  });

  await test.step("where the mana is dead, no prayer is offered", async () => {
    await press(storyteller, "Magic here");
    await dialog(storyteller).getByLabel("Mana").selectOption("dead");
    await confirm(storyteller, "Set the place");
    await tab(priest, "Act");
    await expect(priest.getByRole("button", { name: /^Close Wounds no mana here/ })).toBeDisabled();
  });
});

test("two wizards defend against each other", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const osric = await joinAs(open, invitation, "Ben", "Osric Vane");
  const rival = await joinAs(open, invitation, "Cleo");
  await typeInWizard(rival, { name: "Ysolt", skills: { Sorcery: 70 }, spells: ["Magic Bolt I"] });

  async function cast(player, spell, ...faces) {
    await openSpell(player, spell);
    if (!spell.startsWith("Counter"))
      await player.getByLabel("On whom").selectOption(player === osric ? "Ysolt" : "Osric Vane");
    await server.load(...faces);
    await confirm(player, "Cast it");
  }

  await test.step("she wins the contest, and turns his spell aside", async () => {
    await cast(osric, "Cinder", 12, 80);
    await roll(server, rival, "Magic Defense", 41);
    await expect(entry(osric, "casts Cinder on Ysolt")).toContainText(
      "Ysolt turns the spell aside. Osric Vane: 2 mana spent, 8 left.",
    );
  });

  await test.step("he loses it, fails to dodge, and stops half of the harm with mana", async () => {
    await cast(rival, "Magic Bolt I", 12, 41);
    await roll(server, osric, "Magic Defense", 80);
    await roll(server, osric, "Dodge", 70, 4);
    await expect(waiting(osric)).toContainText("A spell does 3 damage.");
    await inspect(osric, "phone-hurt");
    await press(waiting(osric), "Stop half");
    await expect(member(storyteller, "Osric Vane")).toContainText("9 / 10");
  });

  await test.step("a counter that he is taught swallows her next bolt", async () => {
    await select(storyteller, "Osric Vane");
    await press(sheet(storyteller), "Override");
    await fill(storyteller, "Teach a spell", "counter");
    await dialog(storyteller).getByRole("button", { name: "Lay a curse" }).scrollIntoViewIfNeeded();
    await inspect(storyteller, "desk-teach");
    await pick(storyteller, "Teach a spell", "Counter Magic Bolt I");
    await confirm(storyteller, "Close");
    await cast(osric, "Counter Magic Bolt I", 12);
    await cast(rival, "Magic Bolt I", 12);
    await expect(entry(rival, "casts Magic Bolt I")).toContainText("The spell comes apart at Osric Vane.");
  });
});
