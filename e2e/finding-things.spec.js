import { expect, inspect, test } from "./support/fixtures.js";
import { dialog, entry, goTo, post, press, sheet, tab } from "./support/play.js";
import { seated } from "./support/seated.js";

const places = (page) => page.getByRole("navigation", { name: "Screens" });
const tabs = (page) => page.getByRole("navigation", { name: "Tabs" }).getByRole("link");
const header = (page) => page.getByRole("banner");

test("the header names five places, and More holds the rest", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const ada = await join("Ada", "Maud Ferrer");
  const page = await storyteller.open("desk");
  await expect(places(page).getByRole("link")).toHaveText(["Table", "Party", "Notes", "Rules", "Library"]);

  const more = places(page).getByRole("button", { name: "More" });
  await more.focus();
  await page.keyboard.press("ArrowDown");
  await expect(more).toHaveAttribute("aria-expanded", "true");
  await expect(places(page).getByRole("link", { name: "Booklet" })).toBeFocused();
  await inspect(page, "desk-more", { advice: true });
  await page.keyboard.press("Escape");
  await expect(more).toBeFocused();
  await expect(more).toHaveAttribute("aria-expanded", "false");
  for (const key of ["Enter", "End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/settings$/);
  await expect(more).toHaveAttribute("aria-current", "true");
  await expect(places(page).getByRole("link")).toHaveCount(5);
  await more.click();
  await page.mouse.click(5, 500);
  await expect(more).toHaveAttribute("aria-expanded", "false");
  await goTo(page, "Table");

  const [maud] = Object.values((await ada.get("/view")).characters);
  await storyteller.send({ type: "add-belonging", holder: maud.id, name: "Torch" });
  const { belongings } = (await ada.get("/view")).characters[maud.id].details;
  await ada.send({
    type: "light-up",
    character: maud.id,
    belonging: belongings.find(({ name }) => name === "Torch").id,
  });
  await expect(header(page)).toContainText("Torch, 1 h left");
  await storyteller.send({ type: "pass-time", seconds: 40 * 60, spent: "adventuring" });
  await expect(header(page)).toContainText("Torch, 20 min left");
  await page.setViewportSize({ width: 1000, height: 700 });
  await inspect(page, "laptop-header");
  await ada.send({ type: "put-out-light", character: maud.id });
  await expect(header(page)).not.toContainText("Torch");
});

test("a phone has five tabs, and its header says how the hero stands", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const page = await (await join("Ben", "Osric Vane")).open("phone");
  await expect(tabs(page)).toHaveText(["Story", "Scene", "Act", "Sheet", "More"]);
  const [osric] = Object.values((await storyteller.get("/view")).characters);
  const { full } = osric.details.meters[0];
  await storyteller.send({ type: "roa.harm", character: osric.id, damage: "3", armor: false });
  await expect(header(page)).toContainText(`${full - 3}/${full}`);
  await expect(header(page).getByRole("button")).toHaveCount(0);

  await storyteller.send({ type: "roa.bring-from-bestiary", creature: "Goblin", count: 1 });
  await storyteller.send({ type: "roa.begin-fight" });
  await expect(header(page)).toContainText("Round 1 · The beginning");
  await inspect(page, "phone-header");

  await storyteller.send({ type: "set-map", width: 10, height: 10 });
  await storyteller.send({ type: "place-tokens", at: { x: 4, y: 4 } });
  await expect(tabs(page)).toHaveText([/^Story/, "Map", "Act", "Sheet", "More"]);
  await tab(page, "More");
  await inspect(page, "phone-more", { advice: true });
  await press(page, /^Calendar/);
  await page.keyboard.press("Escape");
  await tab(page, "Scene");
  await expect(page.getByRole("region", { name: "Scene" })).toContainText("Goblin");
});

test.describe("the Act tab", () => {
  /** The first thing that can be done below the meters. */
  async function firstAct(page) {
    await tab(page, "Act");
    return sheet(page).locator(".line:visible").first();
  }

  test("leads with spells for a wizard and a priest, and with weapons for a knight", async ({ server, open }) => {
    const { storyteller, join } = await seated(server, open);
    const seats = [
      await join("Ben", "Osric Vane"),
      await join("Cy", "Brother Aldous"),
      await join("Ada", "Maud Ferrer"),
    ];
    const { id: character } = Object.values((await storyteller.get("/view")).characters).at(-1);
    await storyteller.send({ type: "roa.set-skill", character, skill: "Sorcery", rating: 25 });
    await storyteller.send({ type: "roa.teach-spell", character, spell: "Jolt" });
    const [wizard, priest, knight] = [
      await seats[0].open("phone"),
      await seats[1].open("phone"),
      await seats[2].open("phone"),
    ];
    await expect(await firstAct(wizard)).toContainText("Jolt");
    await expect(await firstAct(priest)).toContainText("Close Wounds");

    await storyteller.send({ type: "roa.bring-from-bestiary", creature: "Goblin", count: 1 });
    await storyteller.send({ type: "roa.begin-fight" });
    await expect(wizard.getByRole("region", { name: "This round" })).toBeVisible();
    await expect(await firstAct(wizard)).toContainText("Jolt");
    await inspect(wizard, "phone-wizard-acts");
    await expect(await firstAct(knight)).toContainText(/Melee.*broad sword/i);
    await expect(knight.getByRole("list", { name: "Spells" })).toContainText("Jolt");
  });

  test("leads with manna for a mage of Anaams, even in a fight", async ({ server, open }) => {
    const { storyteller, join } = await seated(server, open, "The Undefeated", { game: "roa", magic: "anaams" });
    const ada = await join("Ada", "Tam Quill");
    const [character] = Object.keys((await ada.get("/view")).characters);
    await storyteller.send({ type: "anaams.make-mage", character, preset: "pupil", schools: ["Fire"] });
    await storyteller.send({ type: "roa.bring-from-bestiary", creature: "Goblin", count: 1 });
    await storyteller.send({ type: "roa.begin-fight" });
    await expect(await firstAct(await ada.open("phone"))).toContainText("Fire");
  });

  test("leads with spells in the Points game, where each opens at what it is for", async ({ server, open }) => {
    const { join } = await seated(server, open, "Hot Water", { game: "points" });
    const [priest, warrior] = [await join("Ben"), await join("Ada")];
    const { characters } = await priest.get("/library");
    const readyMade = (wanted) => ({
      type: "points.create-character",
      ...characters.find(({ name }) => name === wanted),
    });
    await priest.send(readyMade("Dorrin Flint"));
    await warrior.send(readyMade("Brenna Holt"));
    const page = await priest.open("phone");
    await tab(page, "Act");
    await expect(sheet(page).getByRole("list").first()).toHaveAccessibleName("Spells");
    await inspect(page, "phone-points-priest-acts");
    await press(sheet(page), /^Smite/);
    await expect(dialog(page).getByLabel("Kind of attack")).toHaveValue("magic");
    await expect(dialog(page).getByLabel("Skill or spell")).toHaveValue("Smite");
    await page.keyboard.press("Escape");
    await press(sheet(page), /^Blessing/);
    await expect(dialog(page).getByRole("button", { name: "Give the boost" })).toBeVisible();
    await expect(
      sheet(await warrior.open("desk"))
        .getByRole("list")
        .first(),
    ).toHaveAccessibleName("Skills and spells");
  });
});

test.describe("a newcomer", () => {
  test.use({ introduced: "" });
  const introduction = (page) => page.getByRole("region", { name: "Introduction" });

  test("is introduced to the game once, can play meanwhile, and finds it again in Rules", async ({ server, open }) => {
    const { storyteller, join } = await seated(server, open, "The Drowned Mill", { game: "roa", magic: "anaams" });
    const page = await (await join("Ada", "Maud Ferrer")).open("phone");
    await expect(introduction(page)).toContainText("1 of 8");
    await post(page, "I knock.");
    await expect(entry(page, "I knock.")).toBeVisible();
    await inspect(page, "phone-introduction", { advice: true });
    const next = introduction(page).getByRole("button", { name: "Next" });
    for (let step = 1; step < 8; step++) {
      await next.tap();
      await expect(introduction(page)).toContainText(`${step + 1} of 8`);
      expect((await introduction(page).boundingBox()).height).toBeLessThan(740 / 4);
    }
    await expect(introduction(page)).toContainText("Manna comes back slowly");

    await storyteller.send({ type: "roa.bring-from-bestiary", creature: "Goblin", count: 1 });
    await storyteller.send({ type: "roa.begin-fight" });
    await expect(introduction(page)).toHaveCount(0);
    await storyteller.send({ type: "roa.end-fight" });
    await press(introduction(page), "Done");
    await page.reload();
    await page.waitForLoadState("networkidle");
    await expect(page.getByLabel("Your post")).toBeVisible();
    await expect(introduction(page)).toHaveCount(0);

    await storyteller.send({ type: "choose-setting", key: "own-magic", value: "off" });
    await tab(page, "Rules");
    await expect(page.getByRole("article")).toContainText(/Start here.*Roll under your skill.*There is no spell list/);
    await expect(page.getByRole("article")).not.toContainText("Magic has a price");
    await inspect(page, "phone-start-here", { advice: true });
    await page.getByRole("link", { name: "Mishaps" }).click();
    await expect(page.getByRole("heading", { name: "Mishaps" })).toBeVisible();
  });

  test("can close it at once, and the Storyteller is not shown it", async ({ server, open }) => {
    const { storyteller, join } = await seated(server, open, "Hot Water", { game: "points" });
    const behind = await storyteller.open("desk");
    const page = await (await join("Ada")).open("desk");
    await expect(introduction(page)).toContainText("There are no dice");
    await inspect(page, "desk-introduction");
    await expect(introduction(behind)).toHaveCount(0);
    await press(page, "Close the introduction");
    await expect(introduction(page)).toHaveCount(0);
  });
});

test("Rules opens on Start here, with its chapters folded", async ({ server, open }) => {
  const page = await open("desk", `${server.origin}/rules`);
  const contents = page.getByRole("navigation", { name: "Rules" });
  await expect(contents.getByRole("link")).toHaveText(["Start here"]);
  await expect(page.getByRole("article")).toContainText("Roll under your skill");
  await inspect(page, "desk-start-here", { advice: true });
  await press(page, "Freeform");
  await page.getByRole("link", { name: "Dice notation" }).click();
  await expect(contents.getByRole("link", { name: "Dice notation" })).toHaveAttribute("aria-current", "page");
  await contents.getByText("Combat", { exact: true }).click();
  await contents.getByRole("link", { name: "Melee" }).click();
  await expect(page.getByRole("article")).toContainText("All-out attack");
  await inspect(page, "desk-rule-page");
});
