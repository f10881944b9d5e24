import { randomUUID } from "node:crypto";
import { expect, inspect, test } from "./support/fixtures.js";
import {
  chooseSetting,
  confirm,
  dialog,
  entry,
  fill,
  goTo,
  joinAs,
  member,
  override,
  press,
  select,
  sheet,
  startCampaign,
  tab,
} from "./support/play.js";

test.use({ unfolded: true });

const game = "Realms of Adventures (Points)";

const group = (scope, name) => scope.getByRole("group", { name, exact: true });

const banner = (page) => page.getByRole("region", { name: "Play" });

const cost = (page) => dialog(page).getByRole("status");

async function choose(page, label, start) {
  const field = dialog(page).getByLabel(label, { exact: true });
  await field.selectOption(await field.locator("option", { hasText: start }).first().getAttribute("value"));
}

/** The API, as the seat that a page holds. Characters are named, and not given by id. */
async function apiOf(server, page) {
  const [{ campaign, token }] = await page.evaluate(() => JSON.parse(localStorage.getItem("realms/seats")));
  async function call(path, body) {
    const response = await fetch(`http://127.0.0.1:${server.port}/api/v1/campaigns/${campaign}${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        authorization: `Bearer ${token}`,
        connection: "close",
        ...(body && { "content-type": "application/json" }),
      },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    expect(answer.error).toBeUndefined();
    return answer;
  }
  return async (name, ...commands) => {
    const view = await call("/view");
    const { id } = Object.values(view.characters).find((each) => each.name === name);
    for (const command of commands) {
      await call("/commands", {
        id: randomUUID(),
        [command.type === "add-belonging" ? "holder" : "character"]: id,
        ...command,
      });
    }
  };
}

const level = (n) => ({ type: "points.set-numbers", experience: 2500 + 500 * n * (n - 1) });
const rank = (skill, to) => ({ type: "points.set-rank", skill, rank: to });
const item = (name) => ({ type: "add-belonging", name });

test("the book's sample character is bought by hand, packs a bag and trains", async ({ open, server }) => {
  const { storyteller, invitation } = await startCampaign(open, server, { game });
  const player = await joinAs(open, invitation, "Ann");
  await press(player, "Choose a character");
  await inspect(player, "phone-points-ready-made");
  await press(player, "Points-buy");
  await fill(dialog(player), "Name", "Sample");
  await choose(player, "Race", "Human");
  await choose(player, "Class", "Merchant");
  await inspect(player, "phone-points-origin");
  await press(player, "Join the party");
  await expect(player.getByLabel("The attribute that takes +2")).toBeFocused();
  await choose(player, "Race", "None");
  await choose(player, "Class", "None");
  for (const [attribute, spent] of Object.entries({
    Strength: 1050,
    Constitution: 700,
    Intelligence: 500,
    Charisma: 250,
  })) {
    await fill(player, `Experience in ${attribute}`, spent);
  }
  await choose(player, "Add a skill of Strength", "Fast Run");
  await choose(player, "Add a skill of Strength", "Bar Bending");
  await expect(group(player, "Strength")).toContainText("The pool is 4.5 points short.");
  await inspect(player, "phone-points-buy");
  await press(player, "Remove Bar Bending");
  await choose(player, "Add a skill of Constitution", "Resist Poison");
  await fill(player, "Specialism of Resist Poison", "Drinks");
  await choose(player, "Add a skill of Intelligence", "Reading");
  await fill(player, "Specialism of Reading", "Latin");

  await player.reload();
  await press(player, "Choose a character");
  await expect(cost(player)).toHaveText("0 experience left");
  const outcome = player.getByRole("region", { name: "What it comes to" });
  await expect(outcome).toContainText("Hit points 17");
  await expect(outcome).toContainText("can hardly move");
  await outcome.scrollIntoViewIfNeeded();
  await inspect(player, "phone-points-outcome");
  await confirm(player, "Join the party");
  await tab(player, "Sheet");
  for (const name of [
    "Strength 10.5, pool 0.5",
    "Constitution 7, pool 2",
    "Intelligence 5, pool 0",
    "Charisma 2.5, pool 2.5",
  ]) {
    await expect(player.getByRole("button", { name })).toBeVisible();
  }
  await expect(player.getByRole("list", { name: "Skills and spells" }).getByRole("listitem")).toHaveText([
    "Fast Run +1",
    "Resist Poison (Drinks) +1",
    "Reading (Latin) +1",
  ]);
  await inspect(player, "phone-points-sheet");

  await press(player, "Add gear");
  await fill(player, "What", "Lucky Hat");
  await choose(player, "It is", "Worn on the head");
  await fill(dialog(player), "Rank", 2);
  await press(player, "Magic defence");
  await inspect(player, "phone-points-add-gear");
  await confirm(player, "Add it");
  await expect(group(player, "Head and neck")).toContainText("Lucky Hat +2");
  await (
    await apiOf(server, storyteller)
  )("Sample", ...["Backpack", "Pouch", "Greatsword", "Tower Shield", "Horse"].map(item));

  const thing = (scope, name) => scope.getByRole("button", { name: new RegExp(`^${name}`) });
  await thing(group(player, "Container 1"), "Greatsword").tap();
  await player.getByRole("button", { name: "Move Greatsword to Right arm and hand" }).tap();
  await expect(group(player, "Left arm and hand").getByRole("img")).toHaveAccessibleName("3 of 7 slots taken");
  await thing(player, "Tower Shield").tap();
  await player.getByRole("button", { name: "Move Tower Shield to Left arm and hand" }).tap();
  await expect(player.getByRole("alert")).toHaveText(
    "Tower Shield needs 6 slots in Left arm and hand, where only 4 of 7 are free.",
  );
  await inspect(player, "phone-points-slots");
  await press(player, "Cancel");
  await press(player, "Horse is ridden");
  await expect(sheet(player)).toContainText("8 m");

  await group(storyteller, "Container 3").scrollIntoViewIfNeeded();
  await thing(group(storyteller, "Right arm and hand"), "Greatsword").dragTo(group(storyteller, "Container 1"));
  await expect(group(player, "Container 1")).toContainText("Greatsword");
  await thing(storyteller, "Pouch").dragTo(group(storyteller, "Container 1"));
  await expect(storyteller.getByRole("alert")).toHaveText("Pouch is a container, and none goes inside another.");
  await inspect(storyteller, "desk-points-slots");
  await storyteller.keyboard.press("Escape");
  await thing(storyteller, "Lucky Hat").focus();
  await storyteller.keyboard.press("Enter");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "Enter"]) await storyteller.keyboard.press(key);
  await expect(thing(group(storyteller, "Container 1"), "Lucky Hat")).toBeFocused();

  await press(storyteller, "Reward the party");
  await fill(storyteller, "Experience for each", 1500);
  await inspect(storyteller, "desk-points-reward");
  await confirm(storyteller, "Award it");
  await expect(group(player, "Experience")).toContainText("Level 2");
  await press(player, "Train");
  await expect(dialog(player)).toContainText("There is no trainer in this scene");
  await goTo(storyteller, "Library");
  await inspect(storyteller, "desk-points-library");
  await fill(storyteller, "Search the library", "Drillmaster");
  await press(storyteller, /^Drillmaster Hask/);
  await press(storyteller, "Bring in");
  await confirm(storyteller, "Bring them in");
  await fill(dialog(player), "Experience", 1000);
  await press(player, "Train the attribute");
  await expect(dialog(player)).toContainText("Strength 20.5, pool 10.5");
  await choose(player, "Skill or spell", "Bar Bending");
  await press(player, "Buy a rank");
  await expect(dialog(player)).toContainText("Bar Bending can be raised tomorrow");
  await inspect(player, "phone-points-training");

  await override(storyteller, "Sample", "Charisma", 3.25);
  await expect(storyteller.getByRole("button", { name: "Charisma 3.25, pool 2.5" })).toBeVisible();
  await press(storyteller, "Add to the party");
  await press(storyteller, "Adapt Pip Underbough");
  await expect(group(dialog(storyteller), "Dexterity")).toContainText("Lockpicking +1");
  await inspect(storyteller, "desk-points-buy");
  await confirm(storyteller, "Close");
  await press(storyteller, "More for Sample");
  await storyteller.evaluate(() => (window.print = () => undefined));
  await press(storyteller, "Print");
  await expect(storyteller.locator(".printout")).toContainText("Backpack Lucky Hat, Greatsword");
  await storyteller.emulateMedia({ media: "print" });
  await inspect(storyteller, "desk-points-print");
});

test("three players who are never online together play the book's five tasks and a fight", async ({ open, server }) => {
  test.slow();
  const host = await open("phone", `${server.origin}/host#${server.hostKey}`);
  await press(host, "Start an empty table");
  await fill(host, "Campaign name", "Under the Mountain");
  await host.getByRole("radio", { name: game }).check();
  await expect(host.getByLabel("Damage")).toHaveAccessibleDescription(/from level 2 nearly every hit downs/);
  await host.getByLabel("Damage").selectOption("By the margin");
  await inspect(host, "phone-points-host");
  await press(host, "Start the campaign");
  await press(host, "Invite your friends");
  const invitation = await host.getByRole("textbox", { name: "Invitation link" }).inputValue();
  const alter = await apiOf(server, host);
  await host.close();
  const storyteller = await open("desk", `${server.origin}/host#${server.hostKey}`);
  await press(storyteller, /^Under the Mountain/);

  for (const name of ["Plain Wooden Door", "Ornate War Chest", "Dark Cellar", "Dwarven Runes"]) {
    await press(storyteller, "Prepare an obstacle");
    await press(dialog(storyteller), new RegExp(`^${name}`));
    await confirm(storyteller, "Put it in the scene");
  }
  await press(storyteller, "Prepare an obstacle");
  await press(storyteller, "Write one out");
  await fill(dialog(storyteller), "Name", "The Fare");
  for (const [label, value] of Object.entries({
    "Attribute or skill": "Barter",
    Level: 10,
    Rank: 4,
    Equipment: 2,
    Experience: 120,
    Timer: 3,
    "On success": "She halves it.",
  })) {
    await fill(dialog(storyteller), label, value);
  }
  await expect(group(storyteller, "Approach 1")).toContainText("difficulty 60");
  await storyteller.getByLabel("Hidden until I reveal it").check();
  await inspect(storyteller, "desk-points-obstacle");
  await confirm(storyteller, "Put it in the scene");

  /** Each visit is alone at the table, on a server that has restarted since the last. */
  async function visitor(page) {
    const table = page.url();
    await page.goto("about:blank");
    return async (play) => {
      await server.kill();
      await server.start();
      await page.goto(table);
      await play(page);
      await page.goto("about:blank");
    };
  }
  const asStoryteller = await visitor(storyteller);
  const asAnn = await visitor(await joinAs(open, invitation, "Ann", "Odile Farthing"));
  const asBo = await visitor(await joinAs(open, invitation, "Bo", "Pip Underbough", "desk"));
  const asCy = await visitor(await joinAs(open, invitation, "Cy", "Ilvane"));

  async function declare(page, words, obstacle, trait, working) {
    await press(banner(page), "Act");
    await dialog(page)
      .getByLabel(/^What .* does$/)
      .fill(words);
    await choose(page, "Obstacle", obstacle);
    await choose(page, "Attribute or skill", trait);
    await expect(cost(page)).toContainText(working);
  }
  async function attempt(page, words, obstacle, trait, working, ...results) {
    await declare(page, words, obstacle, trait, working);
    await confirm(page, "Try it");
    for (const result of results) await expect(entry(page, `tries ${trait} on ${obstacle}`)).toContainText(result);
  }
  const points = (attribute, to) => ({ type: "points.set-attribute", attribute, points: to });

  await alter("Odile Farthing", points("strength", 10), item("Iron Gloves"), item("Deceased Merchant's Scroll"));
  await alter("Pip Underbough", level(2), rank("Lockpicking", 2), rank("Search", 3));
  await alter("Ilvane", level(10), points("wisdom", 10), item("Dwarven Rosetta Stone"));
  async function equip(page, name, region) {
    await tab(page, "Sheet");
    await press(sheet(page), new RegExp(`^${name}`));
    await press(page, `Move ${name} to ${region}`);
    await expect(group(page, region)).toContainText(name);
    await tab(page, "Story");
  }

  await asAnn(async (page) => {
    await equip(page, "Iron Gloves", "Right arm and hand");
    await attempt(
      page,
      "I put my fist through it.",
      "Plain Wooden Door",
      "Strength",
      "Level 1 × (Strength 10 + Iron Gloves 2) = 12",
      "Success",
      "earns 25 experience",
    );
    await expect(entry(page, "on Plain Wooden Door")).toBeInViewport();
    await inspect(page, "phone-points-story");
    expect(page.received.join()).not.toMatch(/The Fare|The lion's jaw drops/);
  });
  await asBo((page) =>
    attempt(
      page,
      "I tickle the lion.",
      "Ornate War Chest",
      "Lockpicking",
      "= 6",
      "Failure",
      "3 damage to Pip",
      "1 spent",
    ),
  );
  await asCy(async (page) => {
    await equip(page, "Dwarven Rosetta Stone", "Back");
    await attempt(page, "I read the rings.", "Dwarven Runes", "Wisdom", "= 120", "Success", "earns 75 experience");
  });
  await alter("Pip Underbough", level(5));
  await asBo(async (page) => {
    await attempt(
      page,
      "I feel along the wall.",
      "Dark Cellar",
      "Search",
      "Level 5 × Search 3 = 15",
      "Success",
      "earns 10 experience",
    );
    await expect(page.getByRole("list", { name: "Obstacles" })).toContainText(
      "Failed: Pip Underbough with Lockpicking",
    );
    await inspect(page, "desk-points-player");
  });
  await alter("Odile Farthing", level(6), rank("Barter", 7));
  await asStoryteller(async (page) => {
    await press(page, "Change The Fare");
    await confirm(page, "Reveal it");
  });
  await asAnn(async (page) => {
    await equip(page, "Deceased Merchant's Scroll", "Back");
    await attempt(page, "Half, and I bring my own mule.", "The Fare", "Barter", "= 54", "Failure", "2 tries left");
    await declare(page, "I offer to row.", "The Fare", "Strength", "= 72");
    await inspect(page, "phone-points-act");
    await confirm(page, "Try it");
    await attempt(page, "I smile.", "The Fare", "Charisma", "= 72", "waits behind an earlier action");
    await press(page, "2 waiting");
    await inspect(page, "phone-points-waiting");
    await press(dialog(page).getByRole("listitem").filter({ hasText: "I smile." }), "Withdraw it");
    await expect(dialog(page).getByRole("listitem")).toHaveCount(1);
  });

  await asStoryteller(async (page) => {
    await press(page, "1 waiting");
    await expect(dialog(page)).toContainText("I offer to row.");
    await fill(dialog(page), "Difficulty", 70);
    await fill(page, "What happens", "She feels your arm, and nods.");
    await inspect(page, "desk-points-queue");
    await confirm(page, "Settle it");
    await expect(entry(page, "tries Strength on The Fare")).toContainText(
      "and nods. Odile Farthing earns 120 experience",
    );
    await press(page, "Bring in foes");
    await press(page, "Write one out");
    for (const [label, value] of Object.entries({
      Name: "Bosun",
      Level: 6,
      Strength: 4,
      Dexterity: 15,
      Constitution: 96,
      "Experience for it": 300,
    })) {
      await fill(dialog(page), label, value);
    }
    await inspect(page, "desk-points-foe");
    await confirm(page, "Bring them in");
    await press(page, "Begin a fight");
    await expect(banner(page)).toContainText("Round 1");
  });
  async function attack(page, working) {
    await press(banner(page), "Act");
    await expect(cost(page)).toContainText(working);
    await confirm(page, "Make the attack");
  }
  await asBo(async (page) => {
    await attack(page, "Level 5 × (Dexterity 12 + Knife Throwing 1 + Throwing Knives 1) = 70");
    await expect(entry(page, "Pip Underbough attacks Bosun")).toContainText("Miss");
    await expect(entry(page, "Bosun strikes back at Pip")).toContainText("Miss");
    await expect(page.getByRole("status", { name: "Whose turn" })).toContainText(/Yet to act: Ann and \w+\./);
  });
  await asAnn(async (page) => {
    await inspect(page, "phone-points-fight");
    await tab(page, "Act");
    await inspect(page, "phone-points-act-tab");
    await press(page, "Boost");
    await choose(page, "Target", "Ilvane");
    await fill(page, "Action points to give", 20);
    await inspect(page, "phone-points-boost");
    await confirm(page, "Give the boost");
    await expect(entry(page, "boosts Ilvane")).toContainText("regains 20 action points");
  });
  await asCy(async (page) => {
    await press(banner(page), "Act");
    await expect(cost(page)).toContainText("Costs 130 action points");
    await inspect(page, "phone-points-attack");
    await confirm(page, "Make the attack");
    await expect(entry(page, "Ilvane attacks Bosun")).toContainText("Hit");
    await tab(page, "Sheet");
    await page.getByLabel("Standing order").selectOption("Make the best attack");
    await expect(page.getByLabel("Standing order")).toHaveValue("attack");
  });
  await asStoryteller(async (page) => {
    await expect(member(page, "Bosun")).toContainText("59 / 100");
    await select(page, "Bosun");
    await inspect(page, "desk-points-fight");
    for (const round of [1, 2, 3]) {
      await expect(banner(page)).toContainText(`Round ${round}`);
      await press(page, "Foes’ turn");
      await fill(page, "What the foes do", "He roars, and swings wide.");
      await dialog(page).getByLabel("Attack with Bosun").uncheck();
      if (round === 2) await inspect(page, "desk-points-foes-turn");
      await confirm(page, `End round ${round}`);
    }
    await expect(entry(page, "Ilvane attacks Bosun")).toContainText("Bosun is down. Ilvane earns 300 experience");
    await expect(entry(page, "The fight is over")).toBeVisible();
    await entry(page, "Ilvane attacks Bosun").getByRole("link", { name: "The rule" }).click();
    await expect(page.getByRole("status")).toContainText("A hit for 52 damage");
    await inspect(page, "desk-points-rules");
  });
});

test("race and class shape a newcomer, who runs out of action points and rests", async ({ open, server }) => {
  const { storyteller, invitation } = await startCampaign(open, server, { game });
  const player = await joinAs(open, invitation, "Ann");
  await press(player, "Choose a character");
  await press(player, "Points-buy");
  await fill(dialog(player), "Name", "Bram");
  await choose(player, "Race", "Hobbit");
  await fill(player, "Experience in Strength", 1500);
  await expect(dialog(player)).toContainText("Hobbit Strength stops at 10.");
  await choose(player, "Race", "Human");
  await choose(player, "The attribute that takes +2", "Strength");
  await choose(player, "Class", "Merchant");
  await choose(player, "The skill that takes +1", "Search");
  await confirm(player, "Join the party");
  await tab(player, "Sheet");
  await expect(player.getByRole("button", { name: "Strength 17, pool 15" })).toBeVisible();
  await expect(player.getByRole("list", { name: "Skills and spells" })).toContainText("Search Guild title: Peddler +1");
  await expect(sheet(player)).toContainText("Waterskin");

  await (
    await apiOf(server, storyteller)
  )("Bram", { type: "points.set-attribute", attribute: "strength", points: 60 });
  async function heave() {
    await tab(player, "Story");
    await press(banner(player), "Act");
    await dialog(player)
      .getByLabel(/^What .* does$/)
      .fill("I heave the cart.");
    await choose(player, "Attribute or skill", "Strength");
  }
  await heave();
  await confirm(player, "Try it");
  await press(storyteller, "1 waiting");
  await inspect(storyteller, "desk-points-improvised");
  await fill(dialog(storyteller), "Difficulty", 60);
  await confirm(storyteller, "Settle it");
  await heave();
  await expect(dialog(player)).toContainText("the pool holds 40");
  await inspect(player, "phone-points-spent");
  await confirm(player, "Close");
  await press(storyteller, "Pass time");
  await confirm(storyteller, "Pass the time");
  await expect(entry(player, "The party rests")).toContainText("has all their action points again");
});

test("from a phone, the Storyteller softens a blow, and a priest heals it", async ({ open, server }) => {
  const { storyteller, invitation } = await startCampaign(open, server, { game });
  await chooseSetting(storyteller, "A blow that would down someone", "Always waits");
  const player = await joinAs(open, invitation, "Ann", "Dorrin Flint", "desk");
  await storyteller.setViewportSize({ width: 360, height: 740 });
  await tab(storyteller, "Scene");
  await press(storyteller, "Prepare an obstacle");
  await press(storyteller, /^Poisoned Toast/);
  await inspect(storyteller, "phone-points-place");
  await confirm(storyteller, "Put it in the scene");
  await press(storyteller, "Change Poisoned Toast");
  await fill(storyteller, "Trap damage", 50);
  await inspect(storyteller, "phone-points-change");
  await confirm(storyteller, "Save");
  await press(storyteller, "Bring in foes");
  await press(storyteller, /^Wolf/);
  await inspect(storyteller, "phone-points-bring-in");
  await confirm(storyteller, "Bring them in");
  await inspect(storyteller, "phone-points-scene");

  await press(player, "Try Poisoned Toast");
  await choose(player, "Attribute or skill", "Constitution");
  await confirm(player, "Try it");
  await tab(storyteller, "Story");
  await inspect(storyteller, "phone-points-banner");
  await press(storyteller, "1 waiting");
  await expect(dialog(storyteller)).toContainText("Under 10 leaves them standing.");
  await fill(storyteller, "Damage", 9);
  await inspect(storyteller, "phone-points-blow");
  await confirm(storyteller, "Let it land");
  await expect(member(player, "Dorrin Flint")).toContainText("1 / 10");
  await press(player, "Heal");
  await expect(cost(player)).toContainText("Dorrin Flint regains 3 hit points.");
  await confirm(player, "Heal them");
  await expect(member(player, "Dorrin Flint")).toContainText("4 / 10");

  await tab(storyteller, "Sheet");
  await press(storyteller, "Harm");
  await fill(storyteller, "Damage", 1);
  await confirm(storyteller, "Deal the damage");
  await expect(member(player, "Dorrin Flint")).toContainText("3 / 10");
  await press(storyteller, "Override");
  await inspect(storyteller, "phone-points-override");
  await confirm(storyteller, "Close");
  await press(storyteller, /^Mace/);
  await press(storyteller, "More for Mace");
  await fill(storyteller, "Rank", 5);
  await press(storyteller, "Set");
  await expect(sheet(player)).toContainText("Level 1 × (Strength 5 + Mace 5) = 10");
  await inspect(storyteller, "phone-points-item");
});
