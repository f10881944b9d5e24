import { readFileSync } from "node:fs";
import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, press, startCampaign, story, tab } from "./support/play.js";
import { wander } from "./support/wanderer.js";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const group = (scope, name) => scope.getByRole("group", { name, exact: true });
const follow = (page, name) => page.getByRole("main").getByRole("link", { name }).first().click();
const options = (page) => region(page, "Your options");

async function playNow(open, server, device, index = 0) {
  const page = await open(device, `${server.origin}/host#${server.hostKey}`);
  await fill(page, "Your name", "Ann");
  await expect(page.getByRole("button", { name: "Play now" })).toHaveCount(3);
  if (index === 0) await inspect(page, `${device}-front-page`);
  await page.getByRole("button", { name: "Play now" }).nth(index).click();
  await expect(options(page)).toContainText("Choose your heroes");
  return page;
}

async function join(open, invitation, name) {
  const page = await open("phone", invitation);
  await fill(page, "Your name", name);
  await press(page, "Take a seat");
  return page;
}

test.describe("with real dice", () => {
  test.use({ realDice: true });

  test("a lone player goes from “Play now” to an ending on a phone", async ({ server, open }) => {
    test.slow();
    const page = await playNow(open, server, "phone");
    await expect(story(page).getByText("It has rained for nine days")).toBeInViewport();
    await inspect(page, "phone-adventure-opening");
    await press(page, /^Lead the usual party/);
    await expect(options(page)).toContainText("You play Maud Ferrer, Osric Vane");
    await inspect(page, "phone-adventure-heroes");
    await press(page, "Begin");
    await expect(options(page)).toContainText("What do you do?");
    await expect(page.getByRole("banner")).toContainText("The sunken lane");
    await expect(story(page).getByText("The sunken lane", { exact: true })).toBeInViewport();
    await inspect(page, "phone-adventure-passage");
    await press(page, "Read on");
    await inspect(page, "phone-adventure-options");

    let fought = false;
    await wander(page, async (selector) => {
      if (fought || !selector.includes("Fight")) return;
      fought = true;
      await inspect(page, "phone-adventure-fight");
      await tab(page, "Act");
      await expect(region(page, "Sheet").getByRole("button", { name: "Fight on" })).toBeInViewport();
      await inspect(page, "phone-adventure-orders");
      await tab(page, "Story");
    });
    await region(page, "The end").scrollIntoViewIfNeeded();
    await inspect(page, "phone-adventure-ending");
    await follow(page, "Back to the front page");
    await expect(page.getByLabel("Your name")).toHaveValue("Ann");
    await expect(page.getByRole("link", { name: "The Drowned Mill as Ann" })).toBeVisible();
  });
});

test("friends vote, and a person takes over from the computer and hands back", async ({ server, open }) => {
  const ann = await playNow(open, server, "desk");
  await press(options(ann), "Invite friends");
  const invitation = await ann.getByRole("textbox", { name: "Invitation link" }).inputValue();
  await confirm(ann, "Close");
  const bob = await join(open, invitation, "Bob");
  await press(options(bob), /^Tam Quill/);
  await expect(options(bob)).toContainText("You play Tam Quill");
  await expect(bob.getByRole("button", { name: "Invite friends" })).toHaveCount(0);
  await press(options(ann), /^Fill the party up/);
  await press(ann, "Begin");
  await expect(options(bob)).toContainText("Chosen by Ann");
  await press(ann, "Take it back");
  await expect(options(bob)).not.toContainText("Chosen by");
  await press(ann, "Begin");
  await press(bob, "Begin");
  await expect(options(ann)).toContainText("What do you do?");
  await inspect(ann, "desk-adventure-options");

  await press(ann, "Choose who tries: Search the place");
  await inspect(ann, "desk-adventure-doers");
  await confirm(ann, /^Osric Vane/);
  await expect(entry(bob, "Osric Vane: Search the place")).toBeVisible();
  await press(ann, /^Roll for Osric/);
  await expect(entry(bob, "The search turns up nothing")).toBeVisible();

  await press(ann, "Take the Storyteller’s seat");
  await press(dialog(ann), "Take the seat");
  await expect(entry(bob, "The computer leaves")).toBeVisible();
  await press(options(bob), /^Search the place/);
  await expect(options(bob)).toContainText("Waiting for the Storyteller");
  await expect(region(ann, "Booklet")).toContainText("Chosen by Bob");
  await inspect(ann, "desk-booklet-card");
  await goTo(ann, "Booklet");
  await expect(region(ann, "The sunken lane")).toContainText("The party is here");
  await inspect(ann, "desk-booklet-place");
  await press(ann, "Hand to the computer");
  await expect(entry(bob, "Tam Quill: Search the place")).toBeVisible();
  await follow(ann, "Play as Ann");
  await expect(ann.getByText("Waiting for Tam Quill")).toBeVisible();
});

test("a passage is met at its beginning, though a map opens above it", async ({ server, open }) => {
  const page = await playNow(open, server, "desk", 1);
  await press(page, /^Lead the usual party/);
  await press(page, "Begin");
  await expect(region(page, "Map")).toBeVisible();
  await expect(options(page)).toContainText("What do you do?");
  await inspect(page, "desk-adventure-map");
  await expect(story(page).locator('[data-look="heading"]').last()).toBeInViewport();
});

const well = `adventure: { name: The Well, game: roa, start: Yard, fallen: Lost below }
heroes: [{ name: Tam Quill }]
places:
  - name: Yard
    text: A well stands among the nettles.
    notes: The cup is cursed.
    obstacles: { name: The shaft, ways: [{ label: Climb down, roll: Climbing }, { label: Dig, minutes: 120 }] }
    exits: { to: Bottom, past: The shaft, label: Go down }
  - name: Bottom
    text: Mud, bones and a silver cup.
    first: { meet: The squatter }
    deeds: { label: Take the cup, then: { if: Brave, end: Home again } }
people: [{ name: Old Meg, places: Yard, wants: Her bucket back., knows: { label: Ask about the well, set: Brave } }]
encounters: [{ name: The squatter, foes: { name: Bandit }, won: { set: Brave } }]
events: [{ name: Dusk, after: 30, then: { say: The light goes. } }]
endings: [{ name: Home again, won: true, text: You drink to luck. }, { name: Lost below }]
`;

test("a Storyteller loads an adventure and runs it from the booklet", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const pick = (text) =>
    storyteller
      .getByLabel("Open files or a zip")
      .setInputFiles({ name: "well.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  await goTo(storyteller, "Booklet");
  await pick(well);
  await expect(storyteller.getByRole("list", { name: "Faults" })).toContainText("well.yaml, line 13");
  await inspect(storyteller, "desk-booklet-empty");
  await pick(well.replace("well, set: Brave", "well, say: It is deep."));
  await press(storyteller, "Load The Well");
  await press(storyteller, "Begin the adventure");

  const card = region(storyteller, "Booklet");
  const bob = await join(open, invitation, "Bob");
  await press(options(bob), /^Tam Quill/);
  await press(card, /^Tam Quill.*Chosen by Bob/);
  await expect(options(bob)).toContainText("You play Tam Quill");
  await press(card, "Begin");
  await press(card, "Arrive at Yard");
  await expect(card).toContainText("A well stands");
  await expect(story(bob)).not.toContainText("A well stands");
  await inspect(storyteller, "desk-booklet-step");
  await press(card, "Read aloud");
  await expect(entry(bob, "A well stands")).toBeVisible();
  await expect(options(bob).getByRole("button", { name: /Go down.*In the way: The shaft/ })).toBeDisabled();

  await press(group(bob, "The shaft"), /^Climb down Tam Quill · Climbing/);
  await expect(card.getByRole("button", { name: /^Climb down.*Chosen by Bob/ })).toBeVisible();
  await press(card, "Rule on it: Climb down");
  await inspect(storyteller, "desk-booklet-ruling");
  await confirm(storyteller, "It works");

  await goTo(storyteller, "Booklet");
  await expect(region(storyteller, "Obstacles")).toContainText("Overcome");
  await expect(region(storyteller, "People")).toContainText("Her bucket back.");
  await follow(storyteller, "Bottom");
  await expect(group(storyteller, "Forecast for The squatter")).toContainText(/The party wins: \d/);
  await inspect(storyteller, "desk-booklet-encounter");
  await follow(storyteller, "Clock");
  await expect(region(storyteller, "The clock")).toContainText("Due in");
  await inspect(storyteller, "desk-booklet-clock");
  await goTo(storyteller, "Table");

  await press(options(bob), "Go down");
  await press(card, /^Go down.*Chosen by Bob/);
  await press(card, "Play it all");
  await press(bob, "Run for it");
  await expect(region(storyteller, "The fight").getByRole("button", { name: /Run for it.*Bob/ })).toBeVisible();
  await inspect(storyteller, "desk-booklet-fight");
  await expect(card.getByRole("button", { name: "The party won" })).toHaveCount(0);
  await press(region(storyteller, "The fight"), "End the fight");
  await press(dialog(storyteller), "The party won");
  await press(card, "Take the cup");
  await press(card, "End with Home again");
  await expect(region(bob, "The end")).toContainText("Home again");
  expect(bob.received.join()).not.toMatch(/cup is cursed|Her bucket/);
});

test("a Storyteller writes an adventure of two places in the editor", async ({ server, open }) => {
  const { storyteller: page } = await startCampaign(open, server);
  const save = async () => {
    await press(page, "Save");
    await expect(region(page, "Places")).toBeVisible();
  };
  await goTo(page, "Booklet");
  await fill(page, "Its name", "The Cellar");
  await page.getByLabel("It has a script").check();
  await press(page, "Start writing");

  await follow(page, "New ending");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toHaveText("“Name” is needed.");
  await fill(page, "Name", "Daylight");
  await page.getByLabel("It is a victory").check();
  await save();

  await follow(page, "The beginning");
  await fill(page, "Name", "Kitchen");
  await fill(page, "Read aloud", "A trapdoor stands open.");
  await press(page, "Add an exit");
  await page.getByLabel("Leads to").selectOption("One that is not written yet…");
  await fill(page, "Leads to", "Cellar");
  await page.reload();
  await expect(page.getByLabel("Read aloud")).toHaveValue("A trapdoor stands open.");
  await save();
  await expect(page.getByRole("link", { name: /^Kitchen/ })).toContainText("is called “Cellar”");
  await inspect(page, "desk-editor-flaws");

  await page.setViewportSize({ width: 360, height: 740 });
  await follow(page, "New place");
  await fill(page, "Name", "Cellar");
  await press(page, "Add a deed");
  await fill(page, "What players are offered", "Climb the coal chute");
  await press(page, "Add a consequence");
  const consequence = group(page, "Consequence 1");
  await consequence.getByLabel("Add a detail").selectOption("End the adventure");
  await consequence.getByLabel("End the adventure", { exact: true }).selectOption("Daylight");
  await inspect(page, "phone-editor-place");
  await save();
  await expect(page.getByText("No flaws")).toBeVisible();

  await follow(page, "Back to the booklet");
  await press(page, "More for the adventure");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download as YAML")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/start: Kitchen[^]*to: Cellar[^]*end: Daylight/);
  await confirm(page, "Close");
  await press(page, "Begin the adventure");
  await expect(entry(page, "The Cellar")).toBeVisible();
});
