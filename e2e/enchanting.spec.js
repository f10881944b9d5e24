import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, joinAs, press, select, sheet, startCampaign, tab } from "./support/play.js";

const choose = (scope, label, option) => scope.getByLabel(label, { exact: true }).selectOption(option);

const gear = (page, name) =>
  sheet(page)
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .first();

async function passAMonth(storyteller) {
  await press(storyteller, "Pass time");
  await fill(storyteller, "How long", 30);
  await choose(storyteller, "In", "days");
  await storyteller.getByLabel("Spent").selectOption("Each at their routine");
  await confirm(storyteller, "Pass the time");
}

async function addGear(page, name) {
  await press(sheet(page), "Add gear");
  await fill(dialog(page), "What", name);
  await confirm(page, "Add it");
}

async function withOsric(open, server) {
  const { storyteller, invitation } = await startCampaign(open, server);
  const player = await joinAs(open, invitation, "Ada", "Osric Vane");
  await select(storyteller, "Osric Vane");
  await tab(player, "Sheet");
  return { storyteller, player };
}

test("a wand is made, spent and recharged", async ({ server, open }) => {
  const { storyteller, player } = await withOsric(open, server);
  await press(sheet(storyteller), "Override");
  await fill(dialog(storyteller), "Enchantment", 120);
  await storyteller.keyboard.press("Enter");
  await fill(storyteller, "Teach a spell", "Enchant Object");
  await press(dialog(storyteller), /^Enchant Object/);
  await confirm(storyteller, "Close");
  await addGear(player, "Wand");

  await press(player, "Bench");
  await press(dialog(player), "Item");
  await choose(player, "What to enchant", "Wand");
  await expect(player.getByLabel("Its form")).toHaveValue("wand");
  await choose(dialog(player), "Spell", "Marsh Light");
  await player.getByLabel("Rechargeable").check();
  await fill(player, "Command word", "Glim");
  await inspect(player, "phone-bench");
  await expect(player.getByRole("list", { name: "Castings" }).getByRole("listitem")).toHaveText([
    /Enchant Object.*60%$/,
    /Rechargeable.*60%$/,
    /Marsh Light.*45%$/,
  ]);
  await expect(dialog(player).getByRole("status")).toContainText("All succeed16%At the bench13 days");
  await confirm(player, "Begin the work");
  await expect(player.getByRole("list", { name: "Under way" })).toContainText("Day 0 of 13");

  await server.load(20, 20, 20);
  await passAMonth(storyteller);
  await expect(entry(storyteller, "it is finished")).toContainText("It holds 1 use of Marsh Light.");

  await gear(player, "Wand").click();
  await inspect(player, "phone-wand");
  await confirm(player, "Use Marsh Light");
  await expect(entry(player, "wand casts Marsh Light")).toBeVisible();
  await tab(player, "Sheet");
  await expect(gear(player, "Wand")).toContainText("spent");

  await press(sheet(player), /^Marsh Light 1 mana/);
  await dialog(player).getByRole("combobox").first().selectOption("Into the wand, to recharge it");
  await server.load(20);
  await confirm(player, "Cast it");
  await expect(entry(player, "into an item")).toContainText("The wand now holds 1 use of Marsh Light.");
});

test("a potion is brewed, a secret ring is found out, and a book is read", async ({ server, open }) => {
  const { storyteller, player } = await withOsric(open, server);

  await test.step("the potion", async () => {
    await addGear(storyteller, "Pixie wings");
    await press(storyteller, "Bench");
    await choose(dialog(storyteller), "Spell", "Marsh Light");
    await choose(storyteller, "Rare component", "Pixie wings");
    await inspect(storyteller, "desk-bench");
    await confirm(storyteller, "Begin the work");
    await server.load(20, 2);
    await passAMonth(storyteller);
    await gear(player, "Potion of Marsh Light").click();
    await confirm(player, "Drink it");
    await expect(entry(player, "casts Marsh Light")).toBeVisible();
    await tab(player, "Sheet");
    await expect(gear(player, "Potion")).toHaveCount(0);
  });

  await test.step("the ring", async () => {
    await press(sheet(storyteller), "Add gear");
    await press(dialog(storyteller), "Item");
    await fill(storyteller, "What it is called", "Ring");
    await choose(dialog(storyteller), "Spell", "Levitate");
    await fill(storyteller, "Command word", "Upsy");
    await inspect(storyteller, "desk-give-item");
    await confirm(storyteller, "Give the item");
    await gear(storyteller, "Ring").click();
    await inspect(storyteller, "desk-secret-ring");
    await confirm(storyteller, "Close");
    await gear(player, "Ring").click();
    expect(player.received.join()).not.toContain("Upsy");
    await fill(player, "Command word", "upsy");
    await confirm(player, "Say the word");
    await expect(entry(player, "ring casts Levitate")).toBeVisible();
  });

  await test.step("the book", async () => {
    await press(sheet(storyteller), "Add gear");
    await press(dialog(storyteller), "Book");
    await fill(storyteller, "Title", "A drowned journal");
    await press(dialog(storyteller), "Sorcery");
    await inspect(storyteller, "desk-give-book");
    await server.load(2, 5, 100);
    await confirm(storyteller, "Give the book");
    await tab(player, "Sheet");
    await gear(player, "A drowned journal").click();
    await press(player, "Examine it");
    await expect(dialog(player)).toContainText("It seems genuine.");
    await inspect(player, "phone-book");
    await confirm(player, "Begin to read");
    await passAMonth(storyteller);
    await expect(entry(storyteller, "Life goes on for 10 days")).toContainText("100 experience in Sorcery");
    await gear(player, "A drowned journal").click();
    await expect(dialog(player)).toContainText("Osric Vane has learned all that it holds.");
  });
});
