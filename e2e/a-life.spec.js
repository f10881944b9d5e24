import { expect, inspect, test } from "./support/fixtures.js";
import {
  chooseSetting,
  confirm,
  dialog,
  entry,
  fill,
  joinAs,
  member,
  press,
  select,
  sheet,
  startCampaign,
  tab,
} from "./support/play.js";

test.use({ unfolded: true });

async function passTime(storyteller, count, unit, foretold) {
  await press(storyteller, "Pass time");
  await fill(storyteller, "How long", count);
  await storyteller.getByLabel("In", { exact: true }).selectOption(unit);
  await storyteller.getByLabel("Spent").selectOption("Each at their routine");
  await expect(storyteller.getByRole("region", { name: "What will happen" })).toContainText(foretold);
  await inspect(storyteller, "desk-pass-time");
  await confirm(storyteller, "Pass the time");
}

test("a character is made, fights, nearly dies, heals for 60 days and trains for a year", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const player = await joinAs(open, invitation, "Ada");

  await test.step("the dice make a guard", async () => {
    await press(player, "Choose a character");
    await press(dialog(player), "Random");
    await fill(dialog(player), "Name", "Hild");
    await press(dialog(player), /^Guard/);
    // Constitution is the third three. Then come her age, two games and a hobby.
    await server.load(4, 4, 4, 4, 4, 4, 5, 5, 6, 3, 3, 3, 3, 3, 3, 5, 1, 2, 1);
    await confirm(player, /^Roll/);
    await expect(member(storyteller, "Hild")).toContainText("16 / 16");
  });

  await test.step("a troll takes her by surprise, and fells her", async () => {
    await press(storyteller, "Bring in foes");
    await fill(storyteller, "Creature", "tro");
    await inspect(storyteller, "desk-bestiary");
    await press(dialog(storyteller), "Stat block");
    await fill(dialog(storyteller), "Name", "Troll");
    await fill(storyteller, "Skill", 65);
    await fill(storyteller, "Damage 1", "1D20+20");
    await confirm(storyteller, "Bring them in");
    await storyteller.getByLabel("Begin by surprise").selectOption("The party is surprised");
    await chooseSetting(storyteller, "Rolling a round", "All at once");
    await server.load(90, 90);
    await press(storyteller, "Fight the round");

    await tab(player, "Act");
    await player.getByLabel("Tactics").selectOption("heavy");
    await expect(member(storyteller, "Hild")).toContainText("fights Troll: heavy blow");
    await inspect(player, "phone-tactics");
    await tab(player, "Story");
    await server.load(90, 90, 90, 50, 12);
    await press(storyteller, "Run on until something changes");
    await expect(entry(player, "Troll fells Hild")).toContainText("Hild falls unconscious, and is bleeding.");
  });

  await test.step("the troll runs, and first aid comes just in time", async () => {
    await press(storyteller, "Order a band");
    await storyteller.getByLabel("Order", { exact: true }).selectOption("Flee");
    await confirm(storyteller, "Give the order");
    await press(storyteller, "Fight the round");
    await expect(entry(player, "Troll gets away")).toBeVisible();
    await press(storyteller, "End the fight");
    await expect(entry(player, "The fight is over")).toContainText(/earns experience: \d in Shield and \d in Spear/);

    await passTime(storyteller, 1, "hours", "Hild is bleeding to death");
    await expect(entry(player, "Stopped early")).toContainText("loses 1 health.");
    await inspect(storyteller, "desk-bleeding");
    await press(storyteller.getByRole("region", { name: "Story" }), "Give first aid");
    await server.load(15);
    await press(player, "Roll");
    await expect(entry(player, "Hild is tended")).toContainText("Will live");
  });

  await test.step("60 days in bed heal 15, and she comes round soon after", async () => {
    await passTime(storyteller, 60, "days", "heals 15");
    await expect(member(storyteller, "Hild")).toContainText("unconscious");
    await passTime(storyteller, 64, "days", "heals 16 and comes round");
  });

  await test.step("a year of sparring and exercise", async () => {
    await tab(player, "Sheet");
    await press(player, "Add to the routine");
    await player.getByLabel("What", { exact: true }).selectOption("Spar");
    await press(dialog(player), "Spear");
    await press(dialog(player), "Shield");
    await expect(dialog(player)).toContainText("Spear: 12 experience a week.");
    await inspect(player, "phone-routine");
    await confirm(player, "Add to the routine");
    await press(player, "Add to the routine");
    await player.getByLabel("What", { exact: true }).selectOption("Train an ability");
    await confirm(player, "Add to the routine");

    await passTime(storyteller, 52, "weeks", "624 experience in Spear");
    await expect(sheet(player).getByRole("button", { name: /^Strength 14/ })).toBeVisible();
    await expect(sheet(player)).toContainText("aged 21");
    await tab(player, "Story");
    await expect(entry(player, "Life goes on for 364 days")).toContainText("raises Strength to 14 and turns 21");
    await inspect(player, "phone-year");
    await tab(player, "More");
    await press(player, /^Calendar: 2 August 1413/);
    await inspect(player, "phone-calendar");
  });
});

test("a scene is prepared unseen, the party splits and travels, and luck saves a roll", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const ada = await joinAs(open, invitation, "Ada", "Maud Ferrer");
  const ben = await joinAs(open, invitation, "Ben", "Tam Quill");

  await press(storyteller, "Scenes");
  await press(storyteller, "Prepare one unseen");
  await fill(dialog(storyteller), "Name", "The crypt");
  await fill(storyteller, "The place", "Water drips on old bones.");
  await confirm(storyteller, "Prepare it");
  await press(storyteller, "Bring in foes");
  await fill(storyteller, "Creature", "Goblin");
  await confirm(storyteller, "Bring them in");
  await inspect(storyteller, "desk-prepared");
  expect(ben.received.join()).not.toMatch(/crypt|Goblin/);

  await press(storyteller, "Scenes");
  await fill(storyteller, "Where to?", "The crypt");
  await press(dialog(storyteller), "Maud Ferrer");
  await inspect(storyteller, "desk-scenes");
  await confirm(storyteller, "Move the party");
  await expect(entry(ben, "Water drips")).toBeVisible();
  await tab(ada, "Scene");
  await expect(ada.getByRole("list", { name: "Party in The crypt" })).toContainText("Tam Quill");
  await expect(member(ada, "Goblin")).toHaveCount(0);

  await chooseSetting(storyteller, "Heroic luck", "On");
  await tab(ben, "Act");
  await server.load(90, 10);
  await press(ben, /^Stealth/);
  await inspect(ben, "phone-luck");
  await press(ben, "Spend 1 luck to reroll");
  await expect(entry(ben, "rerolled with luck")).toContainText("Success");

  await press(storyteller, "Look at The beginning");
  await select(storyteller, "Maud Ferrer");
  await press(storyteller, "Pass time");
  await press(dialog(storyteller), "Travel");
  await fill(storyteller, "To", "York");
  await fill(storyteller, "Days", 2);
  await expect(dialog(storyteller)).toContainText("2 rations eaten.");
  await server.load(5, 1, 1);
  await confirm(storyteller, "Set out");
  await expect(storyteller.getByRole("button", { name: /^Reveal/ })).toBeVisible();
  await server.load(90);
  await press(storyteller, "Travel the other 1 day");
  await expect(ada.getByRole("heading", { name: "York" })).toBeVisible();
});
