import { expect, inspect, test } from "./support/fixtures.js";
import {
  confirm,
  dialog,
  entry,
  fill,
  goTo,
  joinAs,
  member,
  post,
  press,
  select,
  sheet,
  startCampaign,
  tab,
} from "./support/play.js";

const part = (page, name) => page.getByRole("region", { name, exact: true });

const note = (page, name) => page.getByRole("article", { name, exact: true });

async function turnTo(phone, name) {
  await tab(phone, "More");
  await phone.getByRole("main").getByRole("link", { name }).click();
}

async function bringIn(storyteller, creature) {
  await goTo(storyteller, "Library");
  await fill(storyteller, "Search the library", creature);
  await press(part(storyteller, "Creatures"), new RegExp(`^${creature} Skill`));
  await press(storyteller, "Bring in");
  await confirm(storyteller, "Bring them in");
}

async function write(page, kind, title, text, shared) {
  await press(page, "New note");
  await fill(page, "Title", title);
  await dialog(page).getByLabel("Kind").selectOption(kind);
  await fill(page, "Text", text);
  await page.getByLabel("Share with everyone").setChecked(shared);
  await confirm(page, "Save");
}

test("gear and money pass between a sheet, a fallen foe, the stash and a shop", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const player = await joinAs(open, invitation, "Ada", "Maud Ferrer");
  await tab(player, "Sheet");
  await press(player, /^Purse/);
  await press(player, "Gain");
  await fill(player, "Gold", 5);
  await inspect(player, "phone-purse");
  await confirm(player, "Add it to the purse");
  await press(player, /^Rations ×/);
  await inspect(player, "phone-item");
  await confirm(player, "Use one");
  await expect(entry(storyteller, "Maud Ferrer uses up Rations")).toBeVisible();
  await press(player, "Lantern");
  await press(dialog(player), "Drop");
  await confirm(player, "Leave it on the ground");

  await bringIn(storyteller, "Goblin");
  await select(storyteller, "Goblin");
  await press(sheet(storyteller), "Override");
  await fill(dialog(storyteller), "Health", 0);
  await storyteller.keyboard.press("Enter");
  await confirm(storyteller, "Close");
  await tab(player, "Scene");
  await select(player, "Goblin");
  await press(player, "Search Goblin");
  await expect(entry(player, "Goblin leaves Short sword")).toBeVisible();

  await goTo(storyteller, "Party");
  await press(storyteller, "Open a shop");
  await fill(storyteller, "Name", "The smithy");
  await press(storyteller, "Armor");
  await fill(storyteller, "Markup, in percent", 50);
  await fill(storyteller, "One more ware", "Eel pie");
  await fill(storyteller, "Its price", "2 silver");
  await press(storyteller, "Add the ware");
  await fill(storyteller, "Stock of Eel pie", 2);
  await inspect(storyteller, "desk-open-shop");
  await confirm(storyteller, "Open it");
  await inspect(storyteller, "desk-party");

  await inspect(player, "phone-signpost");
  await player.getByRole("link", { name: "Loot on the ground · The smithy is open" }).click();
  await inspect(player, "phone-party");
  await press(player, "Take Short sword");
  await expect(part(player, "On the ground")).not.toContainText("Short sword");
  await press(player, "Take all to the stash");
  await expect(part(player, "The stash")).toContainText(/4 copper.*Lantern.*Sack/);
  await press(player, "Split the purse");
  await expect(part(player, "The stash")).not.toContainText("copper");
  await press(player, "Buy Eel pie");
  await fill(player, "How many", 2);
  await expect(dialog(player)).toContainText(/will have \d+ gold.* left/);
  await confirm(player, "Buy for 6 silver");
  await expect(player.getByRole("button", { name: "Buy Eel pie" })).toBeDisabled();
  await expect(part(player, "The smithy")).toContainText("sold out");
  await press(player, "Sell");
  await inspect(player, "phone-sell");
  await press(player, "Sell Eel pie");
  await press(player, "Sell it");
  await press(storyteller, "Close shop");
  await confirm(storyteller, "Close it");
  await tab(player, "Story");
  await expect(entry(player, "sells Eel pie × 2 for 3 silver")).toBeVisible();
});

test("a mount is hired, paid for and dismissed", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const player = await joinAs(open, invitation, "Ada", "Maud Ferrer");
  await bringIn(storyteller, "Riding horse");
  await select(storyteller, "Riding horse");
  await press(storyteller, "More for Riding horse");
  await press(storyteller, "Hire");
  await fill(storyteller, "Copper", 2);
  await confirm(storyteller, "Hire them");
  const answer = dialog(storyteller).locator("select", { hasText: "Ask me" }).first();
  await answer.selectOption({ index: 1 });
  await expect(answer).not.toHaveValue("");
  await inspect(storyteller, "desk-service");
  await confirm(storyteller, "Close");
  await press(storyteller, "Pass time");
  await press(storyteller, "A week");
  await confirm(storyteller, "Pass the time");

  await tab(player, "Party");
  await expect(part(player, "Followers and keep")).toContainText(/2 copper a day, from Maud Ferrer.*owed, due on 1 /);
  await inspect(player, "phone-followers");
  await press(player, "Pay now for Riding horse");
  await expect(part(player, "Followers and keep")).toContainText("Paid up");
  await press(storyteller, "More for Riding horse");
  await press(storyteller, "Dismiss");
  await confirm(storyteller, "Make it so");
  await expect(member(storyteller, "Riding horse")).not.toContainText("Follower");
});

test("the Storyteller edits, copies, hides and reverts the library's entries", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const player = await joinAs(open, invitation, "Ada");
  await turnTo(player, "Library");
  await fill(player, "Search the library", "broad sword");
  await goTo(storyteller, "Library");
  await expect(part(storyteller, "Creatures")).toBeVisible();
  await expect(part(player, "Creatures")).toHaveCount(0);
  await inspect(storyteller, "desk-library");

  await fill(storyteller, "Search the library", "broad sword");
  await press(part(storyteller, "Gear"), /^Broad sword/);
  await press(storyteller, "Edit");
  await fill(storyteller, "Price", "77 gold");
  await fill(storyteller, "Built for", 500);
  await press(storyteller, "Save");
  await expect(storyteller.getByRole("alert")).toContainText("“Weapon › Built for” must be a whole number");
  await inspect(storyteller, "desk-entry-editor");
  await fill(storyteller, "Built for", "");
  await confirm(storyteller, "Save");
  await expect(part(player, "Gear")).toContainText("77 gold");
  await press(part(player, "Gear"), /^Broad sword/);
  await inspect(player, "phone-library");
  await press(storyteller, "Delete or revert");
  await press(storyteller, "Delete it");
  await expect(part(player, "Gear")).not.toContainText("77 gold");

  for (const kind of ["Skills", "Spells", "Effects", "Deities", "Professions", "Characters", "Creatures"]) {
    await press(storyteller, kind);
    await fill(storyteller, "Search the library", "");
    await part(storyteller, kind).getByRole("listitem").first().getByRole("button").click();
    if (kind === "Creatures") await inspect(storyteller, "desk-bestiary");
    await press(storyteller, "Copy");
    if (kind === "Spells") await inspect(storyteller, "desk-spell-editor");
    await storyteller.getByLabel("Hide from the players").check();
    if (kind === "Creatures") await inspect(storyteller, "desk-creature-editor");
    await confirm(storyteller, "Save");
    await expect(part(storyteller, kind)).toContainText("(copy) Hidden");
  }
  expect(player.received.join()).not.toContain("(copy)");

  for (const width of [1000, 1200]) {
    await storyteller.setViewportSize({ width, height: 700 });
    await inspect(storyteller, `desk-header-${width}`);
  }
});

test("the notebook links its pages, lends its people's voices and recaps an evening", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server, { game: "Freeform" });
  const player = await joinAs(open, invitation, "Ada");
  const miller = "Old Hob, the miller of Nether Wallop under the hill";
  await post(storyteller, "The wheel has stopped. Nobody knows why.");
  await goTo(storyteller, "Notes");
  await write(storyteller, "Place", "The loft", "He is tied up here.", false);
  await write(storyteller, "Person", miller, "Last seen near [[the loft]].", true);
  await turnTo(player, "Notes");
  await write(player, "Quest", "Find the miller", `Where is [[${miller}]]?`, true);
  await press(player, "Mark as done");
  await expect(note(storyteller, "Find the miller")).toContainText("Done");
  await inspect(storyteller, "desk-notebook");
  await inspect(player, "phone-notebook");
  await expect(note(storyteller, miller).getByRole("link")).toHaveText(["the loft", "Find the miller"]);
  await press(player, "Quests");
  await expect(player.getByRole("article")).toHaveCount(1);
  await player.getByRole("link", { name: miller }).click();
  await expect(note(player, miller)).toContainText("Last seen near the loft.");
  await expect(note(player, miller).getByRole("link")).toHaveText(["Find the miller"]);

  await press(storyteller, "End the evening");
  await expect(storyteller.getByLabel("Recap", { exact: true })).toHaveValue(/The wheel has stopped/);
  await fill(storyteller, "Recap", "You came to a silent mill.");
  await confirm(storyteller, "End it");
  await tab(player, "Story");
  await expect(part(player, "Last time")).toContainText("You came to a silent mill.");
  await storyteller.setViewportSize({ width: 360, height: 740 });
  await inspect(storyteller, "narrow-notebook");
  await tab(storyteller, "Story");
  await fill(storyteller, "Your post", "Help!");
  await storyteller.getByLabel("Speak as").selectOption(`As ${miller}`);
  expect((await storyteller.getByLabel("Who hears").boundingBox()).width).toBeGreaterThan(100);
  await inspect(storyteller, "narrow-last-time");
  await press(storyteller, "Post");
  await expect(entry(player, "Help!")).toContainText(miller);
  await press(storyteller, "Begin the evening");
  await expect(part(player, "Last time")).toHaveCount(0);

  await turnTo(storyteller, "Library");
  await press(storyteller, "Add to gear");
  await fill(storyteller, "Name", "Flour");
  await fill(storyteller, "Price", "3 copper");
  await confirm(storyteller, "Save");
  await tab(storyteller, "Party");
  await press(storyteller, "Open a shop");
  await fill(storyteller, "Name", "The mill");
  await press(storyteller, "Gear");
  await inspect(storyteller, "narrow-open-shop");
  await confirm(storyteller, "Open it");
  await expect(part(storyteller, "The mill")).toContainText(/Flour.*3 copper/);
});
