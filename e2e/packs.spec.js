import { readFileSync } from "node:fs";
import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, fill, goTo, press, startCampaign } from "./support/play.js";

const marsh = `\uFEFFgear:
  - { name: dagger, price: 9 gold, text: "<b>Rusty</b>" }
creatures:
  - name: Bog hag
    skill: 55
    armour: 2
    health: 16
    attacks: [{ name: Claws, damage: 1D6 }]
    gear: { Eel trap: 1 }
`.replaceAll("\n", "\r\n");

test("a pack is checked, loaded, saved and loaded again", async ({ server, open }) => {
  const { storyteller: page } = await startCampaign(open, server);
  const pick = (text) =>
    page
      .getByLabel("Open a pack")
      .setInputFiles({ name: "marsh.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
  const region = (name) => dialog(page).getByRole("region", { name });

  await goTo(page, "Library");
  await press(page, "Load a pack");
  await pick(marsh);
  await expect(dialog(page).getByRole("listitem")).toHaveText([/Line 6, column 5.*mean “armor”/, /Line 9.*Eel trap/]);
  await expect(dialog(page).getByRole("button", { name: /^Load/ })).toHaveCount(0);
  await inspect(page, "desk-pack-faults");

  await pick(marsh.replace("armour", "armor"));
  await expect(region("Adds")).toContainText("Creatures: Bog hag (hidden)");
  await expect(region("Stands in for the game’s own")).toContainText("Gear: Dagger");
  await page.setViewportSize({ width: 360, height: 740 });
  await inspect(page, "phone-pack-changes");
  await press(page, "Load 2 entries anyway");
  await confirm(page, "Replace it");
  await fill(page, "Search the library", "bog hag");
  await expect(page.getByRole("button", { name: /Bog hag Hidden/ })).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a pack")]);
  expect(download.suggestedFilename()).toBe("The-Drowned-Mill.yaml");
  const saved = readFileSync(await download.path(), "utf8");
  expect(saved).toContain("game: roa\ngear:\n  - name: Dagger\n    price: 9 gold\n    text: <b>Rusty</b>\n");
  await press(page, "Load a pack");
  await pick(saved);
  await expect(region("Replaces this campaign’s own")).toContainText(/Dagger.*Bog hag/);
});
