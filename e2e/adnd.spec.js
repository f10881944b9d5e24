import { expect, inspect, styled, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, press, select, sheet, startCampaign } from "./support/play.js";

const PAGE = `Weir Newt: AC 14; HD 3+1; THAC0 17; #AT 2; Dmg 1-4/1-4; SA poison; MR 10%.

Under the weir lie 340 sp, 55 gp and three garnets worth 100 gp each.

Knit (Necromancy)
Level: 1
Sphere: Healing
Range: Special\tComponents: V, S
Duration: 2 turns + 1 round/level\tCasting Time: 5
Area of Effect: 1 creature\tSaving Throw: None

A wound closes <b>at once</b>.`;

const CHARACTER = `Dame Aldith, 6th-level fighter: AC 2; hp 44; THAC0 15; S 18/76, D 14, C 16, I 10, W 12, Ch 13; long sword, plate mail, shield, 30 gp.`;

test("AD&D text is previewed, put right, and taken into play", async ({ open, server }) => {
  const { storyteller: page } = await startCampaign(open, server);
  const field = (label) => dialog(page).getByLabel(label, { exact: true });
  const beside = (label) => page.locator(styled("beside")).filter({ has: page.getByLabel(label, { exact: true }) });
  const show = (label) => dialog(page).getByLabel("Found in the text").selectOption({ label });

  await goTo(page, "Library");
  await press(page, "Convert from AD&D");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "weir.txt"));
    return transfer;
  }, PAGE);
  await field("AD&D text").dispatchEvent("drop", { dataTransfer });
  await expect(beside("Armor")).toContainText(/Armor Class 14.*Guess.*ascending/);
  await inspect(page, "desk-adnd-creature");

  await show("Knit (spell, with guesses)");
  await fill(dialog(page), "Range", "10 yards");
  await press(dialog(page), "Save a wizard’s version, level 7");
  await expect(dialog(page)).toContainText("Knit (wizard) is in the library.");
  await page.setViewportSize({ width: 360, height: 740 });
  await beside("Range").scrollIntoViewIfNeeded();
  await inspect(page, "phone-adnd-spell");
  await page.setViewportSize({ width: 1440, height: 860 });
  await field("Save the guesses too").check();
  await press(dialog(page), "Save 2 entries as read and corrected");
  await expect(dialog(page)).toContainText("0 new to the library");

  await show("8 gold 9 silver (treasure)");
  await expect(field("Worth each")).toHaveValue("10 gold");
  await confirm(page, "Hand it over");
  await goTo(page, "Table");
  await expect(entry(page, "gains")).toContainText("8 gold 9 silver");

  await press(page, "Bring in foes");
  await press(dialog(page), "Stat block");
  await fill(dialog(page), "AD&D text", CHARACTER);
  await show("Dame Aldith (character)");
  await expect(field("Strength")).toHaveValue("16");
  await fill(dialog(page), "Power", 13);
  await confirm(page, "Join the party");
  await select(page, "Dame Aldith");
  await expect(sheet(page)).toContainText("Armor 8");
  await press(sheet(page), "More for Dame Aldith");
  await press(page, "Convert to AD&D");
  await expect(field("AD&D sheet")).toHaveValue(/Level: 6\nStrength: 18\/90.*Wisdom: 13.*Class: 2.*THAC0: 15.*30 gp/s);
});

const BOOK = `<html><h2>Weir Troll</h2>
<table><tr><td>Armor Class:<td>16<tr><td>Hit Dice:<td>6*<tr><td>No. of Attacks:<td>2 claws<tr><td>Damage:<td>1d6/1d6
<tr><td>Movement:<td>40'<tr><td>Save As:<td>Fighter: 6<tr><td>Morale:<td>10</table>
<p>It stands 9 feet tall, and regenerates 2 hit points a round. It surprises on 1-3.</p>
<h2>Wands</h2><p>A new wand has 12 charges.</p><p><b>Wand of Hail:</b> It throws a cone 30' long, for 4d4 points of cold damage.</p>`;

test("a book in HTML fills the library with working powers and items", async ({ open, server }) => {
  const { storyteller: page } = await startCampaign(open, server);
  await goTo(page, "Library");
  await press(page, "Convert from AD&D");
  await fill(dialog(page), "AD&D text", BOOK);
  await expect(dialog(page)).toContainText(/Regeneration.*heals 2.*Surprise.*A note/s);
  await dialog(page).getByLabel("Regeneration").scrollIntoViewIfNeeded();
  await inspect(page, "desk-adnd-powers");
  await dialog(page).getByLabel("Found in the text").selectOption({ label: "Wand of Hail (item)" });
  await expect(dialog(page)).toContainText("4D4 damage");
  await page.setViewportSize({ width: 360, height: 740 });
  await fill(dialog(page), "Charges", 3);
  await inspect(page, "phone-adnd-item");
  await press(dialog(page), "Save 2 entries as read and corrected");
  await expect(dialog(page)).toContainText("0 new to the library");
});
