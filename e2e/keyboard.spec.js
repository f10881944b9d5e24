import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, member, press, sheet, tab } from "./support/play.js";
import { seated } from "./support/seated.js";

const option = (page, name) => page.getByRole("option", { name });

/** Opens the palette, types, and takes the first thing found. */
async function command(page, words, found) {
  await page.keyboard.press("Control+k");
  await page.keyboard.type(words);
  await expect(option(page, found).first()).toHaveAttribute("aria-selected", "true");
  await page.keyboard.press("Enter");
}

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses, "presses of Tab").toBeLessThan(25);
    await page.keyboard.press("Tab");
  }
}

/** Keeps what a screen reader would be given: whatever is added to a live region that is on the page. */
const listen = (page) =>
  page.evaluate(() => {
    window.heard = "";
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        const region = target.closest("[aria-live]");
        if (region?.ariaLive !== "polite" || !region.checkVisibility()) continue;
        for (const node of addedNodes) window.heard += `${node.textContent}\n`;
      }
    }).observe(document.body, { childList: true, subtree: true });
  });
const hears = (page, words) => expect.poll(() => page.evaluate(() => window.heard)).toContain(words);

test("a whole fight is played by keyboard alone, and read out", async ({ server, open }) => {
  const table = await seated(server, open);
  const knight = await (await table.join("Ada", "Maud Ferrer")).open("desk");
  const storyteller = await table.storyteller.open("desk");
  await Promise.all([knight, storyteller].map(listen));

  await storyteller.keyboard.press("b");
  await expect(storyteller.getByLabel("Creature")).toBeFocused();
  await storyteller.keyboard.type("Goblin\n");
  await expect(storyteller.getByRole("button", { name: "Begin a fight" })).toBeVisible();
  await expect(storyteller.getByRole("dialog")).toHaveCount(0);
  await storyteller.keyboard.press("f");

  await knight.keyboard.press("3");
  await tabTo(knight, sheet(knight).getByRole("button", { name: /^All-out attack/ }));
  await knight.keyboard.press("Space");
  await expect(member(storyteller, "Maud Ferrer")).toContainText("all out");
  await command(knight, "melee", /^Melee Broad sword/);
  await expect(member(storyteller, "Maud Ferrer")).not.toContainText("all out");

  // The Storyteller is reading the rules while the blow lands.
  await storyteller.keyboard.press("f");
  await command(storyteller, "rules", /^Rules/);
  await hears(knight, "Broad sword against Goblin");
  await server.load(44);
  await knight.keyboard.press("r");
  await hears(knight, "Broad sword damage");
  await server.load(8);
  await knight.keyboard.press("c");
  await knight.keyboard.press("Enter");
  await hears(knight, "Round 1. You hit Goblin for");
  await hears(knight, "Rolled 44. Broad sword, needing 58 or less");
  await hears(storyteller, "Round 1. Maud Ferrer hits Goblin for");
  await hears(storyteller, "Goblin fell.");

  await storyteller.keyboard.press("2");
  await command(storyteller, "end", /^End the fight/);
  await hears(knight, "The fight is over");

  await knight.keyboard.press("p");
  await knight.keyboard.type("Prod it first.\n");
  await hears(storyteller, "Prod it first.");
  await knight.keyboard.press("Escape");
  await knight.keyboard.press("?");
  await expect(dialog(knight)).toContainText("Write a post");
  await expect(dialog(knight)).not.toContainText("Pass time");
  await inspect(knight, "desk-keys");
  await tabTo(knight, knight.getByLabel("Use single keys"));
  await knight.keyboard.press("Space");
  await knight.keyboard.press("Escape");
  await knight.keyboard.press("p");
  await expect(knight.getByLabel("Your post")).not.toBeFocused();
  await command(knight, "shortcuts", /^Keyboard shortcuts/);
  await expect(knight.getByLabel("Use single keys")).not.toBeChecked();
});

test("a roll is asked for in three taps, and a player with several characters answers in one", async ({
  server,
  open,
}) => {
  const table = await seated(server, open);
  const seat = await table.join("Ada", "Maud Ferrer");
  await table.storyteller.send({ type: "roa.pick-character", name: "Tam Quill" });
  const { characters } = await seat.get("/view");
  const { id, player } = Object.values(characters).find(({ name }) => name === "Maud Ferrer");
  const tam = Object.keys(characters).find((each) => each !== id);
  await table.storyteller.send({ type: "give-character", character: tam, seat: player });
  const [storyteller, phone] = [await table.storyteller.open("desk"), await seat.open("phone")];
  await press(storyteller, "Ask for a roll");
  await press(dialog(storyteller), "Noticing");
  await inspect(storyteller, "desk-ask-usual");
  await confirm(storyteller, "Ask");
  await expect(phone.getByRole("button", { name: "Roll all 2" })).toBeInViewport();
  await inspect(phone, "phone-roll-all");
  await press(phone, "Roll all 2");
  await expect(entry(storyteller, "Noticing")).toBeVisible();
  await expect(phone.getByRole("region", { name: /^Waiting/ })).toHaveCount(0);
  await tab(phone, "Act");
  await press(phone, "Go to Tam Quill");
  await expect(sheet(phone).getByRole("heading", { name: "Tam Quill" })).toBeVisible();
  await inspect(phone, "phone-heroes");
});

test("the palette finds rolls, spells, people and rules on a phone", async ({ server, open }) => {
  const table = await seated(server, open);
  await table.join("Ada", "Maud Ferrer");
  const page = await (await table.join("Ben", "Osric Vane")).open("phone");
  await listen(page);
  async function find(words) {
    await tab(page, "More");
    await page.getByRole("button", { name: "Find or do anything" }).tap();
    await page.getByRole("combobox", { name: "What to find" }).fill(words);
  }

  await find("sor");
  await expect(option(page, /Rule$/).first()).toBeVisible();
  await inspect(page, "phone-palette");
  await option(page, /^Sorcery \d+%/).tap();
  await expect(entry(page, "Sorcery")).toBeVisible();

  await server.load(3, 4);
  await find("2d6+1");
  await option(page, "Roll 2d6+1").tap();
  await expect(entry(page, "Osric Vane rolls 2d6+1")).toContainText("8");

  await tab(page, "Party");
  await find("jolt");
  await option(page, /^Jolt 1 mana/).tap();
  await expect(dialog(page).getByRole("button", { name: "Cast it" })).toBeVisible();
  await page.keyboard.press("Escape");

  await find("maud");
  await option(page, "Maud Ferrer Character").tap();
  await expect(sheet(page).getByRole("heading", { name: "Maud Ferrer" })).toBeVisible();
  await table.storyteller.send({ type: "post", text: "A door slams." });
  await hears(page, "A door slams.");

  await find("qqqq");
  await expect(dialog(page)).toContainText("Nothing here has those words");
  await page.getByRole("combobox", { name: "What to find" }).fill("branches mana");
  await option(page, "Branches and mana").tap();
  await expect(page.getByRole("heading", { name: "Branches and mana" })).toBeVisible();
});

test("keys and actions work from another screen, and one that has gone is not taken", async ({ server, open }) => {
  const table = await seated(server, open);
  const knight = await (await table.join("Ada", "Maud Ferrer")).open("desk");
  const storyteller = await table.storyteller.open("desk");
  await Promise.all([goTo(knight, "Rules"), goTo(storyteller, "Notes")]);

  await storyteller.keyboard.press("a");
  await press(dialog(storyteller), "Strength");
  await confirm(storyteller, "Ask");
  await expect(knight.getByText("The story waits for you")).toBeAttached();
  await knight.keyboard.press("r");
  await expect(entry(knight, "Strength")).toBeVisible();

  await table.storyteller.send({ type: "roa.bring-from-bestiary", creature: "Goblin", count: 1 });
  await expect(member(knight, "Goblin")).toBeVisible();
  await goTo(storyteller, "Table");
  await expect(member(storyteller, "Goblin")).toBeVisible();
  await storyteller.keyboard.press("Control+k");
  await storyteller.keyboard.type("begin a fight");
  await table.storyteller.send({ type: "roa.begin-fight" });
  await expect(storyteller.getByText("Fight the round")).toBeAttached();
  await storyteller.keyboard.press("Enter");
  await expect(storyteller.getByText("“Begin a fight” is no longer on offer.")).toBeVisible();

  await command(knight, "something else", /^Something else/);
  await expect(knight.getByLabel("What do you do?")).toBeFocused();
  await table.storyteller.send({ type: "roa.end-fight" });
  await expect(knight.getByRole("dialog")).toHaveCount(0);
});

test("the palette has the actions of Points and of Anaams", async ({ server, open }) => {
  const table = await seated(server, open, "The Salt Road", { game: "points", magic: "anaams" });
  const seat = await table.join("Ada");
  await seat.send({ type: "points.create-character", name: "Mira", spent: { intelligence: 1200, constitution: 1300 } });
  const [character] = Object.keys((await seat.get("/view")).characters);
  await table.storyteller.send({
    type: "anaams.make-mage",
    character,
    preset: "journeyman",
    schools: ["Fire", "Time"],
  });
  const [page, storyteller] = [await seat.open("desk"), await table.storyteller.open("desk")];
  await Promise.all([goTo(page, "Party"), goTo(storyteller, "Party")]);
  for (const [who, words, title] of [
    [page, "Cast Fire", "Mira casts"],
    [page, "Intelligence", "Mira acts"],
    [storyteller, "Prepare an obstacle", "Prepare an obstacle"],
    [storyteller, "Change the land", "Change the land"],
  ]) {
    await command(who, words, new RegExp(`^${words}`));
    await expect(who.getByRole("dialog", { name: title })).toBeVisible();
    await confirm(who, "Close");
  }
});

test("an adventure's choices are made from the palette", async ({ server, open }) => {
  const page = await open("desk", `${server.origin}/host#${server.hostKey}`);
  await fill(page, "Your name", "Ann");
  await page.getByRole("button", { name: "Play now" }).first().click();
  const options = page.getByRole("region", { name: "Your options" });
  await expect(options).toContainText("Choose your heroes");
  await goTo(page, "Rules");
  await command(page, "usual party", /^Lead the usual party/);
  await expect(options).toContainText("You play Maud Ferrer");
  await command(page, "begin", /^Begin/);
  await expect(options).toContainText("What do you do?");
});
