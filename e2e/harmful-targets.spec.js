import { expect, test } from "./support/fixtures.js";
import { confirm, dialog, press, sheet } from "./support/play.js";
import { seated } from "./support/seated.js";

const chosen = (page, label) => dialog(page).getByLabel(label, { exact: true }).locator("option:checked");

test("a harmful spell and an unknown wand are aimed at no friend unasked", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const ada = await join("Ada", "Osric Vane");
  const [character] = Object.keys((await ada.get("/view")).characters);
  await join("Ben", "Maud Ferrer");
  const { spells } = await storyteller.get("/library");
  const { name: spell } = spells.find(
    ({ targets, range, effects }) => targets === "1" && range > 0 && effects[0]?.kind === "harm",
  );
  await storyteller.send({ type: "roa.teach-spell", character, spell });
  const page = await ada.open("desk");
  await press(sheet(page), new RegExp(`^${spell}`));
  await expect(chosen(page, "On whom")).toHaveText("Choose…");
  await press(dialog(page), "Cast it");
  await expect(dialog(page).getByRole("alert")).toHaveText(`${spell} needs a target.`);
  await storyteller.send({ type: "roa.bring-from-bestiary", creature: "Goblin" });
  await expect(chosen(page, "On whom")).toHaveText("Goblin");
  await confirm(page, "Close");

  await page.getByRole("list", { name: "Gear" }).getByRole("button").nth(1).click();
  await expect(chosen(page, "Pointing at")).toHaveText("Nobody");
});

test("an attack in the Points game is aimed at no friend unasked", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open, "By post", { game: "points" });
  const { characters } = await storyteller.get("/library");
  const page = await (await join("Ada")).open("desk");
  await press(page, "Choose a character");
  await confirm(page, `Play ${characters[0].name}`);
  const friend = await (await join("Ben")).open("desk");
  await press(friend, "Choose a character");
  await confirm(friend, `Play ${characters[1].name}`);
  await press(sheet(page), /^Attack/);
  await expect(chosen(page, "Target")).toHaveText("Choose…");
  await press(dialog(page), "Make the attack");
  await expect(dialog(page).getByRole("alert")).toHaveText("Choose a target.");
});

test("in Anaams, a duel, a theft of life and a wish to harm are aimed at no friend unasked", async ({
  server,
  open,
}) => {
  const { storyteller } = await seated(server, open, "Manna", { game: "freeform", magic: "anaams" });
  for (const name of ["Wren", "Pike"])
    await storyteller.send({
      type: "freeform.create-character",
      name,
      abilities: [{ name: "Intelligence", value: 16 }],
    });
  const [character] = Object.keys((await storyteller.get("/view")).characters);
  await storyteller.send({ type: "anaams.make-mage", character, preset: "master", schools: ["Fire"] });
  const page = await storyteller.open("desk");
  for (const [action, label] of [
    [/duel/i, "Against"],
    [/^Steal/, "Victim"],
  ]) {
    await press(sheet(page), action);
    await expect(chosen(page, label)).toHaveText("Choose…");
    await confirm(page, "Close");
  }
  await press(sheet(page), /^Fire/);
  await press(dialog(page), "Heal");
  await press(dialog(page), "Pike");
  await press(dialog(page), "Harm");
  await expect(dialog(page).getByRole("button", { name: "Pike" })).toHaveAttribute("aria-pressed", "false");
});
