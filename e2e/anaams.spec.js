import { randomUUID } from "node:crypto";
import { hero } from "../games/roa/testing.js";
import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, press, select, sheet, tab } from "./support/play.js";
import { callerOf } from "./support/seated.js";

test.use({ unfolded: true });

const region = (page, name) => page.getByRole("region", { name });
const chance = (scope) => scope.getByRole("status", { name: "Chance" });
const pick = (scope, label, option) => scope.getByLabel(label, { exact: true }).selectOption({ label: option });

const people = {
  roa: (name) => hero(name, { constitution: 16 }),
  points: (name) => ({ type: "points.create-character", name, spent: { intelligence: 1200, constitution: 1300 } }),
  freeform: (name) => ({
    type: "freeform.create-character",
    name,
    hitPoints: 16,
    abilities: [{ name: "Intelligence", value: 12 }],
  }),
};

/** A campaign that is set up through the API, so that the browser has only the magic to play. */
async function campaignOf(server, open, game, { withAnaams = true } = {}) {
  const call = callerOf(server);
  const magic = withAnaams ? "anaams" : undefined;
  const { id, token, invite } = await call("/campaigns", server.hostKey, { name: "The Salt Road", game, magic });
  const seatOf = (token) => ({
    send: (command) => call(`/campaigns/${id}/commands`, token, { id: randomUUID(), ...command }),
    open: (device) => open(device, `${server.origin}/seat#${id}.${token}`),
  });
  const storyteller = seatOf(token);
  async function player(name, preset, ...schools) {
    const seat = seatOf((await call("/join", undefined, { invite, name })).token);
    await seat.send(people[game](name));
    const { characters } = await call(`/campaigns/${id}/view`, token);
    const character = Object.values(characters).find((each) => each.name === name).id;
    const tell = (command) => storyteller.send({ character, ...command });
    if (game === "roa") await tell({ type: "roa.set-number", number: "intelligence", value: 12 });
    if (preset) await tell({ type: "anaams.make-mage", preset, schools });
    return { ...seat, character, tell };
  }
  return { storyteller, player };
}

async function passDays(storyteller, days) {
  await press(storyteller, "Pass time");
  await press(storyteller, "A week");
  await fill(storyteller, "How long", days);
  await confirm(storyteller, "Pass the time");
}

test("two mages duel against the clock, in the first game", async ({ open, server }) => {
  const campaign = await campaignOf(server, open, "roa");
  const seats = [
    await campaign.player("Mira", "journeyman", "Fire", "Time"),
    await campaign.player("Odo", "journeyman", "Fire", "Water"),
  ];
  await seats[1].tell({
    type: "anaams.give-item",
    item: { kind: "prepared", name: "Flask", school: "Fire", nells: 5 },
  });
  const [mira, odo] = await Promise.all(seats.map((seat) => seat.open("phone")));
  const duel = (page) => region(page, "The duel");

  await tab(mira, "Act");
  await press(mira, "Duel");
  await pick(mira, "Against", "Odo");
  await pick(mira, "Time for each move", "2 minutes");
  await confirm(mira, "Begin the duel");
  await fill(duel(mira), "Nells", 4);
  await expect(chance(mira)).toContainText("30%");
  await fill(mira, "What it looks like", "A whip of embers");
  await press(mira, "Commit in secret");

  await expect(duel(odo)).toContainText("Odo must answer");
  await expect(odo.getByRole("timer")).toHaveText(/1:\d\d/);
  expect(odo.received.join()).not.toMatch(/whip of embers|4 nells of Fire/);
  await server.load(10);
  await press(odo, /Identify it/);
  await expect(duel(odo)).toContainText("It is Fire, and middling");
  await press(duel(odo), "Water 8");
  await fill(duel(odo), "Nells", 3);
  await expect(odo.getByRole("timer")).toBeInViewport();
  await inspect(odo, "phone-duel-answer");
  await server.load(6, 7, 2);
  await press(odo, /^Counter/);
  await expect(entry(mira, "Mira hurls 4 nells of Fire, and Odo counters")).toContainText("cancels 3 nells");

  await press(odo, "Flask: 5 Fire");
  await press(odo, "Commit in secret");
  await server.load(5);
  await press(mira, /^Dodge Dexterity/);
  await expect(entry(odo, "Mira leaps aside")).toContainText("Odo looses a prepared item.");
  await expect(duel(mira).getByLabel("Nells", { exact: true })).toHaveValue("4");
  await press(odo, "Yield");
  await press(dialog(odo), "Yield");
  await expect(entry(mira, "Odo yields")).toBeVisible();
  await expect(duel(mira)).toHaveCount(0);
});

test("a mishap hinders a duellist, and typed dice go on to the harm", async ({ open, server }) => {
  const campaign = await campaignOf(server, open, "freeform");
  await campaign.storyteller.send({ type: "choose-setting", key: "physical-dice", value: "on" });
  const mira = await campaign.player("Mira", "journeyman", "Fire");
  const seat = await campaign.player("Odo", "journeyman", "Fire");
  const odo = await seat.open("phone");
  const send = (command) => mira.send({ character: mira.character, ...command });
  await send({ type: "anaams.begin-duel", opponent: seat.character, formal: true });
  await send({ type: "anaams.assault", school: "Fire", nells: 2 });

  await fill(odo, "Your dice", "3 20 4");
  await press(odo, /^Counter/);
  await expect(entry(odo, "Odo counters")).toContainText("Odo is blinded for 1 minute");
  await fill(odo, "2D6 to Odo, from the assault", "5 2");
  await inspect(odo, "phone-duel-harm");
  await press(odo, "Deal the harm");
  await expect(entry(odo, "The harm lands")).toContainText("7 damage");
  await expect(chance(odo)).toContainText(/25%.*Blinded/);
  await press(odo, "Hold back");
  await expect(region(odo, "The duel")).toContainText("Waiting for Mira");

  await seat.tell({ type: "set-condition", name: "Bound" });
  await send({ type: "anaams.assault", school: "Fire", nells: 1 });
  await expect(region(odo, "The duel")).toContainText("Odo is bound, and cannot dodge.");
  await expect(odo.getByRole("button", { name: /^Dodge/ })).toHaveCount(0);
  await inspect(odo, "phone-duel-hindered");
});

test("a mage studies, is given items and a derived skill, and drains a victim", async ({ open, server }) => {
  const campaign = await campaignOf(server, open, "freeform");
  await campaign.storyteller.send({ type: "choose-setting", key: "physical-dice", value: "on" });
  const seat = await campaign.player("Wilf", "pupil", "Fire");
  await campaign.player("Ann");
  const [storyteller, wilf] = await Promise.all([campaign.storyteller.open("desk"), seat.open("phone")]);
  const manna = wilf.getByRole("list", { name: "Manna", exact: true });

  await tab(wilf, "Sheet");
  await press(wilf, "Study magic");
  await inspect(wilf, "phone-study");
  await confirm(wilf, "Begin the study");
  await select(storyteller, "Ann");
  await press(storyteller, "Study magic");
  await fill(storyteller, "The teacher", "Old Hesper");
  await confirm(storyteller, "Begin the study");
  await press(storyteller, "Pass time");
  await press(storyteller, "A year");
  await fill(storyteller, "How long", 6);
  await expect(region(storyteller, "What will happen")).toContainText("What Wilf’s study comes to, on 1D20");
  await fill(storyteller, "Your dice", "5");
  await inspect(storyteller, "desk-study-dice");
  await confirm(storyteller, "Pass the time");
  await expect(entry(storyteller, "Life goes on")).toContainText(/Fire Magic 7 \(rolled 5.*Ann is now a pupil/);

  await select(storyteller, "Wilf");
  await press(storyteller, "Advancement");
  await fill(storyteller, "New proficiency", "Candle tricks");
  await pick(storyteller, "Derived from", "Fire Magic");
  await fill(storyteller, "Distance from it", "-2");
  await press(storyteller, "Add the proficiency");
  await press(storyteller, "Raise Magic Use");
  await expect(dialog(storyteller).getByLabel("Candle tricks", { exact: true })).toHaveText("6");
  await press(storyteller, "Pools");
  await press(storyteller, "Raise Fire capacity");
  await press(storyteller, "Gifts");
  for (const [name, kind] of [
    ["Ember ring", "Speeds recovery"],
    ["Phial", "Fills every pool, once"],
  ]) {
    await fill(storyteller, "Item", name);
    await pick(storyteller, "What it does", kind);
    await press(storyteller, "Give it");
    await expect(storyteller.getByLabel("Item", { exact: true })).toHaveValue("");
  }
  await confirm(storyteller, "Close");
  await expect(manna).toContainText(/4 \/ 5.*2 a day/);
  await press(wilf, "Use Phial");
  await expect(manna).toContainText("5 / 5");

  await seat.tell({ type: "anaams.set-pool", school: "Fire", manna: 0 });
  await press(wilf, "Steal life");
  await wilf.getByLabel("Victim").selectOption({ index: 1 });
  await fill(wilf, "Nells", 3);
  await confirm(wilf, "Reach for it");
  await press(storyteller, "Let it happen");
  await tab(wilf, "Sheet");
  await expect(manna).toContainText("3 / 5");
  await inspect(wilf, "phone-mage-sheet");

  await storyteller.getByText("Manna: Ordinary land").click();
  await press(storyteller, "Change the land");
  await press(storyteller, "Make it your own");
  await dialog(storyteller).getByRole("checkbox").check();
  await confirm(storyteller, "Set the land");
  await expect(sheet(wilf)).toContainText("Nothing can be cast in this place.");
});

test("a priest is smitten, lies neglected, and prays on from a vessel", async ({ open, server }) => {
  const campaign = await campaignOf(server, open, "roa");
  await campaign.storyteller.send({ type: "choose-setting", key: "physical-dice", value: "on" });
  const seat = await campaign.player("Polo");
  await campaign.player("Ig");
  await seat.tell({ type: "anaams.make-priest", god: "Ur" });
  const [storyteller, polo] = await Promise.all([campaign.storyteller.open("desk"), seat.open("phone")]);

  await tab(polo, "Sheet");
  await press(polo, "Invest a vessel");
  await fill(polo, "The being or object", "Iron horn");
  await fill(polo, "Nells", 4);
  await inspect(polo, "phone-invest");
  await confirm(polo, "Invest it");
  await expect(sheet(polo)).toContainText("Each month, 3 in 20 that madness deepens.");
  await press(polo, "Steal life");
  await polo.getByLabel("Victim").selectOption({ index: 1 });
  await confirm(polo, "Reach for it");
  await fill(storyteller, "Your dice", "2");
  await inspect(storyteller, "desk-theft");
  await press(storyteller, /^Smite/);
  await expect(entry(polo, "Polo is smitten")).toContainText("2 damage");

  await seat.tell({ type: "anaams.set-life", life: 2 });
  await passDays(storyteller, 3);
  await fill(region(storyteller, "Polo lies without care"), "Nells of life lost", 2);
  await inspect(storyteller, "desk-neglect");
  await press(storyteller, "They die");
  await expect(entry(polo, "uncared for")).toContainText("Polo lasts while a vessel does.");

  await tab(polo, "Sheet");
  await inspect(polo, "phone-bodiless");
  await press(polo, "Pray to Ur");
  await fill(polo, "The wish", "Sound the horn");
  await confirm(polo, "Offer 1 nell of life");
  await press(storyteller, "Grant 1");
  await expect(entry(polo, "Ur answers Polo")).toBeVisible();
  await press(storyteller, "Pass time");
  await press(storyteller, "A month");
  await fill(storyteller, "Your dice", "7");
  await confirm(storyteller, "Pass the time");
  await expect(entry(polo, "Life goes on")).toContainText("Polo’s mind is now troubled");
});

test("a spell's name is plain text, on the sheet and in the story", async ({ open, server }) => {
  const markup = "<b>x</b><script>alert(1)</script>";
  const campaign = await campaignOf(server, open, "freeform");
  const [seat, helper] = [
    await campaign.player("Mira", "master", "Fire", "Air"),
    await campaign.player("Odo", "pupil", "Fire"),
  ];
  const schools = [
    { school: "Fire", nells: 1 },
    { school: "Air", nells: 1 },
  ];
  await campaign.storyteller.send({
    type: "save-entry",
    kind: "rituals",
    entry: { name: markup, text: markup, schools },
  });
  await seat.tell({ type: "anaams.teach-ritual", ritual: markup });
  await seat.send({ type: "anaams.begin-ritual", character: seat.character, ritual: markup });
  const odo = await helper.open("desk");
  await expect(sheet(odo)).toContainText(`Mira is at work on ${markup}.`);
  await press(odo, "Help");
  await confirm(odo, "Help");
  await expect(odo.getByRole("log")).toContainText(`Odo helps with ${markup}`);
});

test("The Long Summer takes three months, in the Points game", async ({ open, server }) => {
  const campaign = await campaignOf(server, open, "points", { withAnaams: false });
  const seat = await campaign.player("Mira");
  const [storyteller, mira] = await Promise.all([campaign.storyteller.open("desk"), seat.open("phone")]);
  await goTo(storyteller, "Settings");
  await press(storyteller, "Add Anaams");
  await press(dialog(storyteller), "Add it");
  await storyteller.getByLabel("Anaams: players may begin as").selectOption("journeyman");
  await goTo(storyteller, "Library");
  await press(storyteller, "Rituals");
  await press(storyteller, /^The Long Summer/);
  await expect(region(storyteller, "Rituals")).toContainText("Least pools6 Fire and 6 Air");
  await goTo(storyteller, "Table");

  await tab(mira, "Sheet");
  await press(mira, "Become a mage or priest");
  await expect(dialog(mira)).toContainText("a novice cannot cast");
  await mira.getByRole("radio", { name: /^Journeyman/ }).check();
  await press(dialog(mira), "Fire");
  await press(dialog(mira), "Air");
  await press(dialog(mira), "Become a journeyman");

  await expect(sheet(storyteller)).toContainText("Fire Magic");
  await press(storyteller, "Advancement");
  await press(storyteller, "Raise Magic Use");
  await expect(dialog(storyteller).getByLabel("Fire Magic", { exact: true })).toHaveText("11");
  await inspect(storyteller, "desk-advancement");
  await press(storyteller, "Gifts");
  await pick(storyteller, "Complex spell", "The Long Summer");
  await press(storyteller, "Teach it");
  await confirm(storyteller, "Close");

  await press(mira, /^The Long Summer/);
  await fill(mira, "Vessel", "A brass bowl");
  await press(mira, "Begin it");
  await expect(entry(mira, "Mira begins The Long Summer")).toContainText("90 days");
  await expect(region(storyteller, "The Long Summer")).toContainText("Ready in 90 days, on 30 June");
  await passDays(storyteller, 120);
  await expect(entry(mira, "Life goes on for 90 days")).toContainText("Mira can now cast The Long Summer");

  await tab(mira, "Act");
  await press(mira, "Cast The Long Summer");
  await press(mira, "Bronze brazier");
  await expect(chance(mira)).toContainText("35%");
  await inspect(mira, "phone-ritual");
  await server.load(7);
  await press(mira, "Cast it");
  await press(storyteller, "Accept");
  await expect(entry(mira, "The Long Summer takes effect")).toContainText("two harvests");
});

test("a circle casts with each member's consent, and shares its failure", async ({ open, server }) => {
  const campaign = await campaignOf(server, open, "freeform");
  const seats = [await campaign.player("Wilf", "pupil", "Fire"), await campaign.player("Mira", "journeyman", "Fire")];
  const odo = await campaign.player("Odo", "master", "Fire");
  const [wilf, mira] = await Promise.all([seats[0].open("desk"), seats[1].open("phone")]);
  const circle = (page) => region(page, "The circle");

  await press(wilf, "Call a circle");
  await fill(wilf, "Nells", 4);
  await fill(wilf, "The wish", "Burn the bridge");
  await press(wilf, "Call a circle of Fire");
  await expect(circle(wilf)).toContainText("Yet to answer: Mira and Odo.");
  await odo.send({ type: "anaams.join-circle", character: odo.character, nells: 0 });
  await press(mira, "Lower Mira’s nells");
  await expect(circle(mira)).toContainText("With Mira, the chance is 30%");
  await inspect(mira, "phone-circle");
  await press(mira, "Give 3 nells");
  await expect(chance(circle(wilf))).toContainText("30%");
  await server.load(7, 1);
  await press(wilf, "Cast as one");
  await expect(entry(mira, "Wilf and Mira cast 7 nells of Fire as one")).toContainText("It fails");

  await press(mira, "Counter it");
  await fill(mira, "Nells", 3);
  await server.load(7);
  await press(dialog(mira), "Counter");
  await expect(region(wilf, "Wilf’s mishap of 4 nells of Fire")).toContainText("4D4 of harm");
  await server.load(2, 2, 1, 1);
  await press(wilf, "Bear it");
  await expect(region(wilf, "Scene")).toContainText(/Wilf\s*13 \/ 16.*Mira\s*13 \/ 16.*Odo\s*16 \/ 16/);
});

test("a Storyteller alone plays Wilf's fire and Polo's months in bed, with typed dice", async ({ open, server }) => {
  const storyteller = await open("desk", `${server.origin}/host#${server.hostKey}`);
  await press(storyteller, "Start an empty table");
  await fill(storyteller, "Campaign name", "On paper");
  await dialog(storyteller).getByText("Freeform", { exact: true }).click();
  await pick(storyteller, "Magic system", "Anaams");
  await press(storyteller, "Start the campaign");
  await goTo(storyteller, "Settings");
  await storyteller.getByLabel("Physical dice").selectOption("on");
  await goTo(storyteller, "Table");
  for (const name of ["Wilf", "Polo"]) {
    await press(storyteller, "Add to the party");
    await fill(storyteller, "Name", name);
    await expect(storyteller.getByLabel("Ability 2")).toHaveValue("Constitution");
    await fill(storyteller, "Score 2", 16);
    await confirm(storyteller, "Join the party");
  }

  await press(storyteller, "Become a mage or priest");
  await press(dialog(storyteller), "Fire");
  await press(storyteller, "Become a pupil");
  await press(sheet(storyteller), /^Fire/);
  await fill(storyteller, "Nells", 4);
  await expect(chance(storyteller)).toContainText("10%Needs 2 or less");
  await fill(storyteller, "The wish", "Fill the room with fire");
  await fill(storyteller, "Your dice", "11 3");
  await inspect(storyteller, "desk-cast");
  await confirm(storyteller, "Cast 4 nells of Fire");
  await expect(entry(storyteller, "Wilf casts 4 nells of Fire")).toContainText(/It fails.*11/);
  await fill(storyteller, "Your dice", "1 2 1 1");
  await press(storyteller, "Bear it");
  await expect(sheet(storyteller).getByRole("group", { name: "Hit points" })).toContainText("5 / 10");
  await expect(sheet(storyteller)).toContainText("1 a day · full in 4 days, on 5 April");

  await storyteller.getByText("Manna: Ordinary land").click();
  await press(storyteller, "Change the land");
  await pick(storyteller, "Land", "Sea coast");
  await press(storyteller, "Make it your own");
  await fill(dialog(storyteller).getByRole("group", { name: "Air" }), "Rates", "2 0.5");
  await fill(storyteller, "Usual nells a day", 2);
  await confirm(storyteller, "Set the land");
  await expect(sheet(storyteller)).toContainText("2 a day · full in 2 days");

  await select(storyteller, "Polo");
  await press(storyteller, "Become a mage or priest");
  await press(storyteller, "A priest");
  await fill(storyteller, "God", "Ur");
  await press(storyteller, "Become a priest");
  await press(storyteller, "Bed and nurse");
  await pick(storyteller, "Bed rest", "In bed until fully mended");
  await pick(storyteller, "Nurse", "Someone with no sheet");
  await fill(storyteller, "The nurse’s name", "Ig");
  await confirm(storyteller, "Save");
  await press(storyteller, "Pray to Ur");
  await fill(storyteller, "The wish", "Smite them with music");
  await fill(storyteller, "Nells", 16);
  await press(storyteller, "Offer 16 nells of life");
  await expect(dialog(storyteller).getByRole("alert")).toContainText("confirm that you mean it");
  await fill(storyteller, "Nells", 12);
  await expect(storyteller.getByRole("status", { name: "The cost" })).toContainText(/58 days in bed.*126 days/);
  await confirm(storyteller, "Offer 12 nells of life");
  await expect(region(storyteller, "Polo’s prayer needs an answer")).toContainText("(ordinary) suggests 1");
  await inspect(storyteller, "desk-prayer");
  await press(storyteller, "Grant all 12");

  const life = sheet(storyteller).getByRole("group", { name: "Life manna" });
  await expect(life).toContainText(/4 \/ 16Walks in 58 days.*Whole in 126 days.*nursed by Ig/);
  await passDays(storyteller, 58);
  await expect(entry(storyteller, "Life goes on for 58 days")).toContainText("Polo can walk again");
  await expect(life).toContainText("8 / 16Whole in 68 days");
  await passDays(storyteller, 68);
  await expect(life).toContainText("16 / 16");

  await goTo(storyteller, "Rules");
  await storyteller.getByRole("navigation", { name: "Rules" }).getByText("Anaams", { exact: true }).click();
  await storyteller.getByRole("link", { name: "Priests and life manna" }).click();
  await expect(storyteller.getByRole("article")).toContainText("Fully mended after 126 days");
});
