import sharp from "sharp";
import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, joinAs, post, press, startCampaign, tab } from "./support/play.js";

test("numbers are read as they are typed, and an unclear one is asked about", async ({ open, server }) => {
  const { storyteller, invitation } = await startCampaign(open, server, { game: "Realms of Adventures (Points)" });
  const player = await joinAs(open, invitation, "Ann");
  await press(player, "Choose a character");
  await press(player, "Points-buy");
  await fill(dialog(player), "Name", "Sample");
  await fill(player, "Experience in Strength", "10.5");
  await player.keyboard.press("Tab");
  await expect(player.getByRole("alert")).toHaveText("Experience in Strength must be a whole number.");
  await inspect(player, "phone-typing-stepper");
  await fill(player, "Experience in Strength", "1,000");
  await fill(player, "Experience in Constitution", "１，５００");
  await expect(dialog(player).getByRole("status")).toHaveText("0 experience left");
  await confirm(player, "Join the party");

  await press(storyteller, "Reward the party");
  await fill(storyteller, "Experience for each", "1.500");
  await press(storyteller, "Award it");
  await expect(dialog(storyteller).getByRole("alert")).toContainText("“1.500” could be 1500 or 1.5");
  await inspect(storyteller, "desk-typing-unclear");
  await fill(storyteller, "Experience for each", "1,500");
  await confirm(storyteller, "Award it");
  await tab(player, "Sheet");
  await expect(player.getByRole("group", { name: "Experience", exact: true })).toContainText("Level 2");
});

test("a post rolls arithmetic in words, and is found in any script", async ({ open, server }) => {
  const { storyteller } = await startCampaign(open, server, { game: "Freeform" });
  await server.load(1, 2, 3);
  await post(storyteller, "Łódź pays [[3d6 times 1,000 gp]]");
  await expect(entry(storyteller, "Łódź pays")).toContainText("6000");
  await post(storyteller, "村の北に赤いドラゴンが住んでいる");
  await expect(entry(storyteller, "ドラゴン")).toBeVisible();
  await post(storyteller, "[[2d6 fire + 3 cold]]");
  await expect(storyteller.getByRole("alert")).toContainText("looks like arithmetic");
  await inspect(storyteller, "desk-typing-dice");

  await goTo(storyteller, "Search");
  await fill(storyteller, "Words to find", "ドラゴン");
  await expect(storyteller.getByRole("article")).toHaveText([/赤いドラゴン/]);
  await fill(storyteller, "Words to find", "lodz");
  await expect(storyteller.getByRole("article")).toHaveText([/Łódź pays/]);
});

test("a map's grid takes a decimal comma, and is nudged by the arrow keys", async ({ open, server }) => {
  const { storyteller } = await startCampaign(open, server, { game: "Freeform" });
  const buffer = await sharp({ create: { width: 400, height: 300, channels: 3, background: "tan" } })
    .png()
    .toBuffer();
  await press(storyteller, "Add a map");
  await storyteller.getByLabel("Choose a file").setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await expect(storyteller.getByRole("button", { name: /^(Done|Line up the grid)$/ }).first()).toBeVisible();
  await storyteller.keyboard.press("Escape");
  await press(storyteller, "Line up the grid");
  await fill(storyteller, "Squares across", "11,5");
  await storyteller.keyboard.press("ArrowUp");
  await press(storyteller, "Save the grid");
  await expect(storyteller.getByLabel("Squares across")).toHaveCount(0);
  await press(storyteller, "Line up the grid");
  await expect(storyteller.getByLabel("Squares across")).toHaveValue("12.5");
});
