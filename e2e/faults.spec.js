import { expect, inspect, styled, test } from "./support/fixtures.js";
import {
  confirm,
  dialog,
  entry,
  fill,
  joinAs,
  member,
  post,
  press,
  sheet,
  startCampaign,
  story,
  tab,
} from "./support/play.js";

// Faults that other game tables have had.

async function addGear(page, name) {
  await press(page, "Add gear");
  await fill(page, "What", name);
  await confirm(page, "Add it");
}

test("one user's markup is plain text for everyone", async ({ server, open }) => {
  const markup = "<b>x</b><script>alert(1)</script>";
  const { storyteller, invitation } = await startCampaign(open, server, { name: markup });
  const player = await joinAs(open, invitation, markup, "Maud Ferrer");
  await addGear(storyteller, markup);
  await post(
    player,
    `${markup} <img src=x onerror=alert(2)> [here](javascript:alert(3)) ![map](http://pictures.test/map.png) \uFDD00\uFDD0 [[1d6]]`,
  );

  const posted = entry(storyteller, "onerror");
  await expect(posted).toContainText(`${markup} <img src=x onerror=alert(2)>`);
  // The only picture is the speaker's own face.
  await expect(posted.locator("img, script, b, a[href^=javascript]")).toHaveCount(1);
  await expect(posted.locator('img[src^="/emblems/"]')).toHaveCount(1);
  await expect(posted.locator(styled("inlineRoll"))).toHaveCount(1);
  await expect(storyteller.getByRole("heading", { level: 1 })).toContainText(markup);
  await expect(sheet(storyteller).getByRole("list", { name: "Gear" })).toContainText(markup);
  await inspect(player, "phone-markup");
});

test("a player who drops off sees it, and comes back to one post and the right health", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const player = await joinAs(open, invitation, "Ada", "Maud Ferrer", "desk");
  await player.context().setOffline(true);
  await expect(player.getByText("Not connected.")).toBeVisible();
  await post(player, "Is anyone there?");
  await expect(player.getByText("Waiting to be sent")).toBeVisible();

  await press(sheet(storyteller), "Harm");
  await fill(storyteller, "Damage", 9);
  await confirm(storyteller, "Deal the damage");

  // The post arrives, but its first answer is lost on the way back.
  await player.route(
    /commands$/,
    async (route) => {
      await route.fetch({ url: route.request().url().replace("table.test", "localhost") });
      await route.abort();
    },
    { times: 1 },
  );
  await player.context().setOffline(false);
  await expect(member(player, "Maud Ferrer")).toContainText("8 / 13");
  await expect(player.getByText("Waiting to be sent")).toBeHidden();
  await expect(story(storyteller).getByText("Is anyone there?")).toHaveCount(1);
});

test("someone else's change leaves a draft and its cursor alone", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const player = await joinAs(open, invitation, "Ada", "Maud Ferrer");
  await tab(player, "Sheet");
  await press(player, "Edit notes");
  const notes = dialog(player).getByRole("textbox");
  await notes.fill("She owes the miller");
  for (let step = 0; step < "miller".length; step++) await notes.press("ArrowLeft");

  await addGear(storyteller, "Seiðr & Co");
  await expect(player.locator('[data-part="sheet"]')).toContainText("Seiðr & Co");
  await player.keyboard.type("old ");
  await confirm(player, "Save");
  await expect(sheet(storyteller)).toContainText("She owes the old miller");
});

test("a refused post says why, and its text comes back to be mended", async ({ server, open }) => {
  const { storyteller } = await startCampaign(open, server);
  await post(storyteller, "It falls [[2d6r1]] feet.");
  await expect(storyteller.getByRole("alert")).toContainText("“[[2d6r1]]” cannot be rolled.");
  await press(storyteller.getByRole("alert"), "Edit");
  await expect(storyteller.getByLabel("Your post")).toHaveValue("It falls [[2d6r1]] feet.");
});
