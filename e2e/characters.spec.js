import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inspect, test } from "./support/fixtures.js";
import {
  chooseSetting,
  confirm,
  dialog,
  entry,
  fill,
  joinAs,
  member,
  override,
  press,
  select,
  sheet,
  startCampaign,
  tab,
} from "./support/play.js";

async function begin(page, method, name, profession) {
  await press(page, "Choose a character");
  await press(dialog(page), method);
  await fill(dialog(page), "Name", name);
  if (profession) await press(dialog(page), new RegExp(`^${profession}`));
}

async function openMore(page, name) {
  await select(page, name);
  await press(sheet(page), `More for ${name}`);
}

const giveFile = (page, name, contents) =>
  page
    .getByLabel("Open a character file")
    .setInputFiles({ name, mimeType: "application/json", buffer: Buffer.from(contents) });

async function savedFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Presses a print button, and checks that the sheet takes two pages at most on either paper. */
async function print(page, button, name) {
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = "yes")));
  await page.evaluate(() => delete document.body.dataset.printed);
  await press(page, button);
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, path: process.env.SHOTS && join(process.env.SHOTS, `${name}-${format}.pdf`) });
    expect([1, 2]).toContain(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return page.locator(".printout");
}

test("a life story grows skills, survives a reload, and is approved after a change", async ({ open, server }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  await chooseSetting(storyteller, "Approve new characters", "on");
  const player = await joinAs(open, invitation, "Ann");
  await begin(player, "Life story", "Wren", "Wizard");
  await inspect(player, "phone-creator-who");
  await press(player, "Next");
  await fill(player, "Power", 3);
  await press(player, "Raise Dexterity");
  await expect(player.getByText("16 points left")).toBeVisible();
  await inspect(player, "phone-creator-abilities");
  await press(player, "Next");
  await inspect(player, "phone-creator-life");

  const grown = (skill) =>
    player.getByRole("region", { name: "Skills so far" }).getByRole("listitem").filter({ hasText: skill });
  const before = await grown("Sorcery").textContent();
  await fill(player, "Sorcery hours", 24);
  await expect(grown("Sorcery")).not.toHaveText(before);
  await press(player, "Add a stage");
  await player.getByLabel("Trade").selectOption("Thief");
  await player.getByLabel("Add a skill").selectOption("Cooking");
  await inspect(player, "phone-creator-stage");
  await fill(player, "Until age", 20);
  await press(player, /^Wizard/);
  await fill(player, "Until age", 13);
  await expect(player.getByText("These numbers give no mana.")).toBeVisible();
  await fill(player, "Until age", 19);
  await press(player, "Abilities");
  await fill(player, "Power", 14);

  await player.reload();
  await press(player, "Choose a character");
  await press(player, "Life");
  const [cooking] = (await grown("Cooking").textContent()).match(/\d+%/);
  await press(player, "Next");
  await player.getByLabel("Cinder").uncheck();
  await inspect(player, "phone-creator-outfit");
  await confirm(player, "Send to the Storyteller");
  await expect(player.getByText("Waiting for the Storyteller")).toBeVisible();

  const proposal = storyteller.getByRole("region", { name: "Ann asks to play Wren" });
  await expect(proposal.getByRole("row", { name: "Cooking" })).toContainText(cooking);
  await expect(proposal.getByRole("table", { name: "Spells" })).toContainText("Jolt");
  await expect(proposal).not.toContainText("Cinder");
  await inspect(storyteller, "desk-proposal");
  await press(proposal, "Ask for changes");
  await fill(storyteller, "What should change", "Say where she is from.");
  await confirm(storyteller, "Send it back");
  await expect(player.getByText("“Say where she is from.”")).toBeVisible();
  await inspect(player, "phone-changes-asked");
  await press(player, "Change Wren");
  await fill(player, "Background", "Born in the fens.");
  await confirm(player, "Send to the Storyteller");
  await expect(proposal.getByText("Born in the fens.")).toBeVisible();
  await press(proposal, "Approve");
  await tab(player, "Sheet");
  await expect(sheet(player)).toContainText("Wizard, aged 20");

  await press(storyteller, "Add to the party");
  await press(storyteller, "Life story");
  await press(storyteller, "Life");
  await inspect(storyteller, "desk-creator-life");
});

test("characters are rolled, bought and typed, by the methods allowed", async ({ open, server }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  await chooseSetting(storyteller, "New characters: life story", "off");

  const buyer = await joinAs(open, invitation, "Bo");
  await begin(buyer, "Point-buy", "Hob", "Knight");
  await expect(buyer.getByRole("button", { name: "Life story" })).toHaveCount(0);
  await press(buyer, "Next");
  await fill(buyer, "Constitution", 18);
  await fill(buyer, "Strength", 12);
  await expect(buyer.getByRole("button", { name: "Raise Power" })).toBeDisabled();
  await press(buyer, "Next");
  await press(buyer, "Lower Age");
  await press(buyer, "Raise Riding months");
  await inspect(buyer, "phone-creator-training");
  await press(buyer, "Lower Age");
  await press(buyer, "Next");
  await expect(buyer.getByRole("alert")).toContainText("10 months more than someone of 19 has had");
  await press(buyer, "Raise Age");
  await press(buyer, "Next");
  await confirm(buyer, "Join the party");
  await expect(member(storyteller, "Hob")).toContainText("18 / 18");

  const roller = await joinAs(open, invitation, "Cy");
  await begin(roller, "Random", "Pike", "Guard");
  await inspect(roller, "phone-creator-random");
  await confirm(roller, "Roll the character");
  await expect(entry(storyteller, "Pike is rolled up")).toBeVisible();

  await select(storyteller, "Pike");
  await press(sheet(storyteller), "Harm");
  await fill(storyteller, "Damage", 100);
  await confirm(storyteller, "Deal the damage");
  await expect(roller.getByText("Pike is dead, but the story goes on.")).toBeVisible();
  await begin(roller, "Type one in", "Isolde");
  await fill(roller, "Age", 34);
  await fill(roller, "Purse", "3 gold");
  await fill(roller, "Item 1", "sword");
  await expect(roller.getByText(/sword is not in the library.*Did you mean Short sword, Broad sword/)).toBeVisible();
  await inspect(roller, "phone-creator-typed");
  await fill(roller, "Item 1", "broadsword");
  await expect(roller.getByText("not in the library")).toHaveCount(0);
  await confirm(roller, "Join the party");
  await select(storyteller, "Isolde");
  await expect(sheet(storyteller)).toContainText("aged 34");
  await expect(sheet(storyteller)).toContainText("Broad sword");
});

test("a sheet has a portrait and a history, prints, and moves to another campaign", async ({ open, server }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const player = await joinAs(open, invitation, "Ann", "Osric Vane");
  await override(storyteller, "Osric Vane", "Strength", 15);
  await tab(player, "Sheet");
  await press(player, "More for Osric Vane");
  await fill(player, "Age", 44);
  await confirm(player, "Save");
  await press(player, "More for Osric Vane");
  const portray = (name, buffer) =>
    player.getByLabel("Choose a portrait").setInputFiles({ name, mimeType: "image/png", buffer });
  await portray("words.png", Buffer.from("No picture"));
  await expect(player.getByRole("alert")).toContainText("words.png is not a picture");
  await portray("wide.png", await storyteller.screenshot());
  await expect(member(storyteller, "Osric Vane").locator("img")).toHaveJSProperty("naturalHeight", 256);
  await inspect(player, "phone-papers");

  await press(player, "History");
  await expect(dialog(player).getByRole("listitem").first()).toContainText(/^Ann.*new portrait/);
  await expect(dialog(player)).toContainText(/Strength.*15/);
  await inspect(player, "phone-history");
  await confirm(player, "Close");

  await expect(await print(player, "Print", "sheet")).toContainText(/aged 44.*Sorcery.*Jolt.*Money/);
  await expect(await print(player, "Print a blank sheet", "blank")).not.toContainText("Osric");

  const file = await savedFile(player);
  expect(file.name).toBe("Osric-Vane.realms.json");
  await press(player, "Remove the portrait");
  await expect(member(storyteller, "Osric Vane").locator("img")).toHaveAttribute("src", /^\/emblems\//);

  const second = await startCampaign(open, server, { name: "The Salt Road" });
  const traveller = await joinAs(open, second.invitation, "Ann");
  await press(traveller, "Choose a character");
  await press(traveller, "From a file");
  await giveFile(traveller, "huge.json", " ".repeat(1_100_000));
  await expect(traveller.getByRole("alert")).toContainText("huge.json is too big");
  await giveFile(traveller, "cut.json", file.text.slice(0, 200));
  await expect(traveller.getByRole("alert")).toContainText("cut.json is not a character file");
  await inspect(traveller, "phone-creator-file");
  await giveFile(traveller, file.name, `\uFEFF${file.text.replaceAll("\n", "\r\n")}`);
  await openMore(second.storyteller, "Osric Vane");
  expect(JSON.parse((await savedFile(second.storyteller)).text)).toEqual(JSON.parse(file.text));
});

test("a freeform sheet prints, pages its history, and comes back from its file", async ({ open, server }) => {
  const { storyteller } = await startCampaign(open, server, { game: "Freeform" });
  await press(storyteller, "Add to the party");
  await fill(storyteller, "Name", "Zoë / Z");
  await confirm(storyteller, "Join the party");
  await openMore(storyteller, "Zoë / Z");
  await expect(await print(storyteller, "Print", "freeform")).toContainText(/Hit points10 \/ 10.*Strength10/);
  await print(storyteller, "Print a blank sheet", "freeform-blank");
  const file = await savedFile(storyteller);
  await confirm(storyteller, "Close");
  for (let blow = 0; blow < 30; blow++) {
    await press(storyteller, "Lose a hit point");
    await expect(sheet(storyteller)).toContainText(`${9 - blow} / 10`);
  }
  await openMore(storyteller, "Zoë / Z");
  await press(storyteller, "History");
  await expect(dialog(storyteller).getByRole("listitem")).toHaveCount(30);
  await press(dialog(storyteller), "Show earlier");
  await expect(dialog(storyteller).getByRole("listitem").last()).toContainText("joins the party");
  await confirm(storyteller, "Close");
  await press(storyteller, "Remove from play");
  await confirm(storyteller, "Remove them");
  await expect(member(storyteller, "Zoë / Z")).toHaveCount(0);
  await press(storyteller, "Add to the party");
  await giveFile(storyteller, file.name, file.text);
  await expect(member(storyteller, "Zoë / Z")).toBeVisible();
});
