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
  sheet,
  startCampaign,
  tab,
} from "./support/play.js";

test("a rule is found by a word, with its ruling and a live calculator", async ({ server, open }) => {
  const page = await open("phone", `${server.origin}/rules`);
  await fill(page, "Search the rules", "beginner power");
  await page.getByRole("link", { name: "Branches and mana" }).click();
  await expect(page.getByRole("region", { name: "How we read the book" })).toContainText("Fractions are dropped");
  await expect(page.getByRole("status")).toContainText("22 mana");
  await fill(page, "Highest magic skill", 100);
  await expect(page.getByRole("status")).toContainText("67 × 14 ÷ 10 = 93 mana");
  await fill(page, "Power", "lots");
  await expect(page.getByRole("status")).toContainText("Power must be a whole number");
  await inspect(page, "phone-rule");
});

test("the API's page lists its routes", async ({ server, open }) => {
  const page = await open("desk", `${server.origin}/api/docs`);
  await expect(page.getByText("Sends a command")).toBeVisible();
});

test("a freeform game has sheets, gear, asked rolls and search", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server, { name: "Far Orbit", game: "Freeform" });
  const player = await joinAs(open, invitation, "Ada");
  await press(player, "Choose a character");
  await fill(dialog(player), "Name", "Pilot");
  await fill(player, "Ability 1", "Nerve");
  await confirm(player, "Join the party");

  await press(storyteller, "Ask for a roll");
  await fill(dialog(storyteller), "Dice", "2d6+1");
  await confirm(storyteller, "Ask");
  await server.load(2, 5);
  await press(player, "Roll");
  await expect(entry(storyteller, "Pilot rolls 2d6+1")).toContainText("2d6 [2, 5] + 1");

  await tab(player, "Sheet");
  await press(player, "Lose a hit point");
  await expect(member(storyteller, "Pilot")).toContainText("9 / 10");
  await expect(sheet(player)).toContainText("Nerve 10");
  await inspect(player, "phone-freeform");

  await post(storyteller, "The airlock hisses.");
  await expect(entry(storyteller, "airlock")).toBeVisible();
  await goTo(storyteller, "Search");
  await fill(storyteller, "Words to find", "airl");
  await expect(storyteller.getByRole("article")).toHaveText(["The airlock hisses."]);
  await goTo(storyteller, "Rules");
  await inspect(storyteller, "desk-rules");
});

test("a magic item keeps its secret until its word is spoken, and the dice decide impartially", async ({
  server,
  open,
}) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const player = await joinAs(open, invitation, "Ada", "Maud Ferrer");
  await press(sheet(storyteller), "Lantern");
  await press(storyteller, "Give it a power");
  await fill(storyteller, "Name of the power", "Fen fire");
  await storyteller.getByLabel("What it does").selectOption("Casts a spell at a word");
  await storyteller.getByLabel("Spell", { exact: true }).selectOption("Marsh Light");
  await fill(storyteller, "Its command word", "Glimmer");
  await confirm(storyteller, "Add the power");
  await confirm(storyteller, "Close");

  await tab(player, "Sheet");
  await press(player, "Lantern");
  expect(player.received.join()).not.toMatch(/Fen fire|Glimmer/);
  await fill(player, "Command word", "glimmer");
  await confirm(player, "Say the word");
  await expect(entry(player, "lantern casts Marsh Light")).toBeVisible();

  await press(storyteller, "Roll dice");
  await press(storyteller, "Let the dice decide");
  await fill(storyteller, "Outcome 1", "The miller runs");
  await fill(storyteller, "Outcome 2", "The miller fights");
  await server.load(51);
  await confirm(storyteller, "Roll");
  await expect(entry(storyteller, "The dice decide: The miller fights")).toContainText("Only you");
});
