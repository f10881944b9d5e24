import { randomUUID } from "node:crypto";
import { bandit, hero, knight, wizard } from "../games/roa/testing.js";
import { DAY } from "../src/kit/time.ts";
import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, member, press, select, sheet } from "./support/play.js";

test.use({ unfolded: true });

// The rules that an ordinary evening does not reach. Each table is set through the API, and played on screen.

const choose = (scope, label, option) => scope.getByLabel(label, { exact: true }).selectOption(option);
const line = (page, name) =>
  sheet(page)
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .first();
const inForce = (page) => page.getByRole("list", { name: "Magic in force" });

async function tableWith(server, open, commands, magic) {
  async function call(path, token, body) {
    const response = await fetch(`http://localhost:${server.port}/api/v1/campaigns${path}`, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    expect(answer.error).toBeUndefined();
    return answer;
  }
  const { id, token } = await call("", server.hostKey, { name: "The Salt Road", game: "roa", magic });
  const tell = (command) => call(`/${id}/commands`, token, { id: randomUUID(), ...command });
  for (const command of commands) await tell(command);
  const ids = Object.fromEntries(
    Object.values((await call(`/${id}/view`, token)).characters).map((each) => [each.name, each.id]),
  );
  const page = await open("desk", `${server.origin}/seat#${id}.${token}`);
  const pass = (seconds, spent = "adventuring") => tell({ type: "pass-time", seconds, spent });
  return { page, tell, ids, pass };
}

async function cast(server, page, spell, faces, prepare) {
  await line(page, `${spell} (\\d|needs)`).click();
  await prepare?.(dialog(page));
  await server.load(...faces);
  await confirm(page, /^(Cast it|Cast it this round|Begin the chant)$/);
}

test("every way to spend a round", async ({ server, open }) => {
  const { page } = await tableWith(server, open, [
    hero("Rogue", {
      skills: { "Short sword": 60, Dagger: 60, Dodge: 60, Bow: 70, Brawling: 60 },
      gear: { "Short sword": 1, Dagger: 1, Arrows: 5 },
    }),
    bandit({ health: 90 }),
    { type: "roa.begin-fight" },
  ]);
  await select(page, "Rogue");
  async function round(doing, ...faces) {
    await expect(member(page, "Rogue")).toContainText(doing);
    await server.load(...faces);
    const answered = page.waitForResponse(/commands$/);
    await press(page, "Fight the round");
    await answered;
  }

  await line(page, "All-out attack").click();
  await round("goes all out", 79, 95, 3);
  await expect(entry(page, "Rogue hits Bandit")).toContainText("80");
  await line(page, "All-out defence").click();
  await round("only defends", 10, 98);
  await expect(entry(page, "Bandit misses Rogue")).toContainText("100");
  await line(page, "Melee Punch").click();
  await round("fights", 10, 95, 2);
  await expect(entry(page, "Rogue hits Bandit")).toContainText("Punch");

  await press(sheet(page), "Add gear");
  await fill(dialog(page), "What", "Horn bow");
  await choose(page, "It is", "A bow");
  await fill(dialog(page), "Skill", "Bow");
  await fill(page, "Damage", "1D6");
  await fill(page, "Range in yards", 100);
  await fill(page, "Built for Strength", 14);
  await confirm(page, "Add it");
  await line(page, "Shoot Horn bow").click();
  await choose(page, "Distance", "Up to 100 yards, −20");
  await expect(page.getByLabel("Distance", { exact: true })).toHaveValue("100");
  await choose(page, "Target’s cover", "A little, −20");
  await expect(page.getByLabel("Target’s cover")).toHaveValue("20");
  await round("shoots", 31, 95, 95);
  await expect(entry(page, "Rogue misses Bandit")).toContainText("30");
  await expect(sheet(page)).toContainText("Lifts 100 pounds");
});

test("a spell is hurried, sustained, fought off, sung and cast with a substitute", async ({ server, open }) => {
  const bard = hero("Bard", {
    skills: { "Bardic possession": 70, Singing: 60, "Musical instrument": 60 },
    gear: { Feather: 1 },
    spells: ["Heavy Eyes"],
  });
  const { page, tell, pass } = await tableWith(server, open, [
    wizard({ skills: { Sorcery: 80, Possession: 80 }, spells: ["Levitate", "Sleep"] }),
    bard,
    bandit({ magicDefense: 50 }),
  ]);
  await select(page, "Wizard");
  await expect(sheet(page)).toContainText("Base mana 29 as a wizard, × 1.5 for Power.");
  await press(sheet(page), "Light load");
  await choose(page, "A heavy load", "Heavy, −10");
  await confirm(page, "Close");
  await expect(line(page, "Levitate")).toContainText("50%");
  await cast(server, page, "Levitate", [10]);
  await press(page, "Sustain Levitate");
  await expect(page.getByRole("button", { name: "Sustain Levitate" })).toHaveAttribute("aria-pressed", "true");
  await pass(900);
  await expect(inForce(page)).toContainText("5 minutes left");

  await line(page, "Sleep").click();
  await server.load(10);
  await confirm(page, "Cast it at something in the story");
  await expect(entry(page, "Wizard casts Sleep")).toContainText("3 mana spent");

  await select(page, "Bard");
  await cast(server, page, "Heavy Eyes", [10, 10, 95], (form) =>
    form.getByLabel(/^In place of/).selectOption("Feather"),
  );
  await expect(entry(page, "Bard fails to cast")).toContainText("The music falters");
  await expect(line(page, "Feather")).toContainText("mana dead");

  await tell({ type: "roa.begin-fight" });
  await select(page, "Wizard");
  await expect(sheet(page).getByRole("region", { name: "This round" })).toBeVisible();
  await cast(server, page, "Sleep", [], (form) => choose(form, "Haste", "Save 2 rounds"));
  await server.load(95, 95, 10, 95, 10, 20);
  await press(page, "Fight the round");
  await expect(entry(page, "Wizard casts Sleep")).toContainText("5 mana spent");
  await select(page, "Bandit");
  await press(page, "End the fight");
  await server.load(40, 10);
  await press(inForce(page), "Fight it");
  await expect(entry(page, "Bandit throws off a spell")).toBeVisible();
});

test("an item is only for elves, is fed, and misfires", async ({ server, open }) => {
  const { page } = await tableWith(server, open, [knight({ gear: { Garnet: 1 } }), bandit({ health: 30 })]);
  await select(page, "Knight");
  await press(sheet(page), "Add gear");
  await press(dialog(page), "Item");
  await fill(page, "What it is called", "Twig");
  await choose(dialog(page), "Spell", "Cinder");
  await fill(page, "Command word", "Kindle");
  await fill(page, "Regenerates from", "Garnet");
  await dialog(page).getByText("Wards").click();
  await fill(page, "Only for", "Elves");
  await page.getByLabel("The party knows what it does").check();
  await page.getByLabel("Each gives").scrollIntoViewIfNeeded();
  await inspect(page, "desk-regenerating");
  await confirm(page, "Give the item");

  await line(page, "Twig").click();
  await confirm(page, "Use Cinder");
  await expect(entry(page, "twig is only for Elves")).toBeVisible();
  await press(page, "Count Knight among them");
  await line(page, "Twig").click();
  await expect(page.getByLabel("Knight is one of them")).toBeChecked();
  await inspect(page, "desk-only-for");
  await server.load(2, 2);
  await confirm(page, "Use Cinder");
  await expect(member(page, "Bandit")).toContainText("26 / 30");

  await line(page, "Twig").click();
  await press(page, "Feed it: Garnet");
  await expect(dialog(page)).toContainText("Cinder, 1 use");
  await press(page, "Give it a power");
  await fill(page, "Name of the power", "Backdraught");
  await choose(page, "What it does", "Casts a spell at a word");
  await choose(dialog(page), "Spell", "Cinder");
  await choose(page, "It really works", "On the wrong target");
  await confirm(page, "Add the power");
  await server.load(1, 2);
  await confirm(page, "Use Backdraught");
  await expect(member(page, "Knight")).toContainText("7 / 10");

  await line(page, "Twig").click();
  await press(page, "Break it");
  await confirm(page, "Break it");
  await expect(line(page, "Broken twig")).toBeVisible();
});

test("a curse sleeps in dead mana, and a pupil studies until bedridden", async ({ server, open }) => {
  const { page, tell, ids, pass } = await tableWith(server, open, [knight(), hero("Pupil")]);
  await server.load(4);
  await tell({ type: "roa.change-curse", character: ids.Pupil, curse: "clumsiness", change: "lay" });
  await select(page, "Pupil");
  await expect(line(page, "Dexterity 6")).toBeVisible();
  await press(page, "Magic here");
  await dialog(page).getByLabel("Mana").selectOption("dead");
  await confirm(page, "Set the place");
  await expect(inForce(page)).toContainText("It sleeps here");
  await expect(line(page, "Dexterity 10")).toBeVisible();

  await press(page, "Add to the routine");
  await choose(page, "What", "Study under someone");
  await fill(page, "Or a new skill", "Broad sword");
  await choose(page, "Teacher", "Knight");
  await confirm(page, "Add to the routine");
  await pass(DAY, "routine");
  await expect(entry(page, "Life goes on for 1 day")).toContainText("earns 5 experience in Broad sword");
  await press(sheet(page), "Condition");
  await confirm(page, /^Bedridden/);
  await pass(3 * DAY, "routine");
  await expect(entry(page, "Life goes on for 3 days")).not.toContainText("experience");

  await press(sheet(page), "Override");
  await fill(page, "A technique", "Pattern welding");
  await press(page, "Teach it");
  await confirm(page, "Close");
  await expect(sheet(page)).toContainText("Pattern welding");
});

test("a scroll is scribed, a chant takes days, and a spell is made hard to resist", async ({ server, open }) => {
  const scribe = wizard({
    skills: { Sorcery: 80, Illumination: 80 },
    gear: { "Spell components": 9, "Pixie wings": 1 },
    spells: ["Levitate"],
  });
  const { page, pass } = await tableWith(server, open, [scribe]);
  await select(page, "Wizard");
  await press(page, "Bench");
  await press(dialog(page), "Scroll");
  await choose(page, "Rare component", "Pixie wings");
  await confirm(page, "Begin the work");
  await server.load(10, 10);
  await pass(9 * DAY, "routine");
  await line(page, "Scroll of Levitate").click();
  await confirm(page, "Read it");
  await expect(entry(page, "scroll of levitate casts Levitate")).toBeVisible();

  await cast(server, page, "Levitate", [], (form) => choose(form, "Chant", "A day for each level"));
  await server.load(70);
  await pass(9 * DAY, "routine");
  await expect(entry(page, "Wizard casts Levitate")).toContainText("1 mana spent");

  await press(sheet(page), "Add gear");
  await press(dialog(page), "Book");
  await fill(page, "Title", "Daybook");
  await press(dialog(page), "Sorcery");
  await press(dialog(page), "Illusion");
  await fill(dialog(page), "Sorcery", 200);
  await server.load(2, 5, 100);
  await confirm(page, "Give the book");
  await line(page, "Daybook").click();
  await confirm(page, "Begin to read");
  await pass(30 * DAY, "routine");
  await expect(entry(page, "Life goes on for 10 days")).toContainText("20 experience in Illusion");

  await goTo(page, "Library");
  await fill(page, "Search the library", "Heavy Eyes");
  await press(page.getByRole("region", { name: /^Spells/ }), /^Heavy Eyes/);
  await press(page, "Edit");
  await fill(dialog(page), "Resist bonus", -4);
  await confirm(page, "Save");
  await expect(page.getByText("Resist bonus")).toBeVisible();
});

test("with the game's own magic off, nothing offers it", async ({ server, open }) => {
  const { page, tell, ids } = await tableWith(server, open, [wizard()], "anaams");
  const magic = { kind: "potion", spell: "Levitate" };
  await tell({ type: "roa.make-item", character: ids.Wizard, name: "Phial", known: true, magic });
  await tell({ type: "choose-setting", key: "own-magic", value: "off" });
  await select(page, "Wizard");
  await expect(line(page, "Jolt")).toHaveCount(0);
  const lacks = async (words, loaded) => {
    await expect(dialog(page)).toContainText(loaded);
    await expect(dialog(page)).not.toContainText(words);
    await confirm(page, "Close");
  };
  await line(page, "Phial").click();
  await lacks(/Drink it|Command word/, "Phial");
  await press(sheet(page), "Override");
  await lacks(/Teach a spell|Hire a casting/, "A technique");
  await press(sheet(page), "Add gear");
  await lacks("Scroll", "How many");
  await press(page, "Add to the party");
  await press(page, "Type one in");
  await lacks("Spells", "Background");
});

test("two weapons strike, a ring is found out and disenchanted, and a priest lapses", async ({ server, open }) => {
  const { page, tell, ids } = await tableWith(server, open, [
    hero("Rogue", { skills: { "Short sword": 60, Dagger: 60, Dodge: 60 }, gear: { "Short sword": 1, Dagger: 1 } }),
    wizard({ skills: { Divination: 120, Enchantment: 150 }, spells: ["Detect Magic", "Disenchant"] }),
    { type: "roa.pick-character", name: "Brother Aldous" },
  ]);
  const plan = { powers: [{ spell: "Skill Enhance I", permanent: true, switch: true, runes: true }] };
  await tell({ type: "roa.make-item", character: ids.Wizard, name: "Ring", magic: { kind: "item", plan } });
  await select(page, "Wizard");
  await cast(server, page, "Detect Magic", [10]);
  await expect(entry(page, "casts Detect Magic")).toContainText("ring is magical");
  await line(page, "Ring").click();
  await confirm(page, "Look for runes");
  await expect(entry(page, "finds runes of Skill Enhance I")).toBeVisible();
  await line(page, "Ring").click();
  await press(page, "Turn it off");
  await expect(dialog(page)).toContainText("turned off");
  await confirm(page, "Close");
  await cast(server, page, "Disenchant", [10], (form) => choose(form, "On what", "Ring"));
  await expect(entry(page, "casts Disenchant")).toContainText("The ring has no magic in it now.");

  await select(page, "Brother Aldous");
  await line(page, "The Mother of Wells").click();
  await choose(page, "Piety", "Nothing is granted");
  await confirm(page, "Close");
  await line(page, "Close Wounds").click();
  await expect(dialog(page)).toContainText("until Brother Aldous atones");
  await confirm(page, "Close");

  await tell(bandit({ health: 30 }));
  await tell({ type: "roa.begin-fight" });
  await tell({ type: "roa.order", characters: [ids.Wizard, ids["Brother Aldous"]], kind: "wait" });
  await select(page, "Rogue");
  await expect(line(page, "Melee Short sword and Dagger")).toBeVisible();
  await server.load(58, 95, 30, 2, 1);
  await press(page, "Fight the round");
  await expect(entry(page, "Rogue hits Bandit")).toContainText(/Short sword.*Dagger/);
});

test("a knight lets a spell in, and a bound wizard casts without gestures in a fight", async ({ server, open }) => {
  const { page, tell, ids } = await tableWith(server, open, [knight(), wizard(), bandit()]);
  await select(page, "Knight");
  await press(page, "Stop resisting magic");
  await expect(member(page, "Knight")).toContainText("Unresisting");
  await inspect(page, "desk-unresisting");
  await select(page, "Wizard");
  await cast(server, page, "Heavy Eyes", [10], (form) => choose(form, "On whom", "Knight"));
  await expect(member(page, "Knight")).toContainText("Asleep");

  const spell = { name: "Word", level: 1, branches: ["sorcery"], range: "caster", components: "I" };
  await tell({ type: "roa.teach-spell", character: ids.Wizard, spell });
  await tell({ type: "set-condition", character: ids.Wizard, name: "Bound" });
  await tell({ type: "roa.begin-fight" });
  await tell({ type: "roa.order", characters: [ids.Bandit], kind: "wait" });
  await expect(line(page, "Jolt")).toBeDisabled();
  await cast(server, page, "Word", [10]);
  await press(page, "Fight the round");
  await expect(entry(page, "Wizard casts Word")).toBeVisible();
});
