import { expect } from "./fixtures.js";
import { pressTwice } from "./twice.js";

// What people do at the table, in the words on the screen.

/** Every press is a double click, which has to count once. */
export const press = (scope, name) => pressTwice(scope.getByRole("button", { name, exact: typeof name === "string" }));

export const fill = (scope, label, value) => scope.getByLabel(label, { exact: true }).fill(String(value));

export const dialog = (page) => page.getByRole("dialog").last();

export const story = (page) => page.getByRole("log");

export const entry = (page, text) => story(page).getByRole("article").filter({ hasText: text }).last();

export const sheet = (page) => page.getByRole("region", { name: "Sheet" });

export const member = (page, name) =>
  page
    .getByRole("region", { name: "Scene" })
    .getByRole("listitem")
    .and(page.locator(':not([data-part="band"])'))
    .filter({ has: page.locator("b", { hasText: name }) });

export const foes = (page) =>
  page.getByRole("list", { name: "Foes" }).getByRole("listitem").and(page.locator(':not([data-part="band"])'));

export const select = (page, name) => member(page, name).getByRole("button").first().click();

/** Goes to one of a phone's tabs, or to a screen under More. */
export async function tab(page, name) {
  const link = (name) => page.getByRole("navigation", { name: "Tabs" }).getByRole("link", { name });
  await link("More").waitFor();
  // The Map tab may be on its way.
  if (name === "Map" || (await link(name).isVisible())) return link(name).click();
  await link("More").click();
  await page.getByRole("main").getByRole("link", { name, exact: true }).click();
}

/** Goes to one of a desk's screens, whether the header names it or keeps it under More. */
export async function goTo(page, name) {
  const places = page.getByRole("navigation", { name: "Screens" });
  await places.waitFor();
  const link = places.getByRole("link", { name });
  if (!(await link.isVisible())) await places.getByRole("button", { name: "More" }).click();
  await link.click();
}

/** Presses a dialog's button, and waits for the dialog to go. */
export async function confirm(page, name) {
  const open = await page.getByRole("dialog").count();
  await press(dialog(page), name);
  await expect.poll(() => page.getByRole("dialog").count()).toBeLessThan(open);
}

export async function post(page, text) {
  await fill(page, "Your post", text);
  await press(page, "Post");
}

export async function startCampaign(open, server, { name = "The Drowned Mill", game = "Realms of Adventure" } = {}) {
  const storyteller = await open("desk", `${server.origin}/host#${server.hostKey}`);
  await press(storyteller, "Start an empty table");
  await fill(storyteller, "Campaign name", name);
  await dialog(storyteller).getByText(game, { exact: true }).first().click();
  await press(storyteller, "Start the campaign");
  await press(storyteller, "Invite your friends");
  const invitation = await storyteller.getByRole("textbox", { name: "Invitation link" }).inputValue();
  await confirm(storyteller, "Close");
  return { storyteller, invitation };
}

export async function joinAs(open, invitation, name, character, device = "phone") {
  const page = await open(device, invitation);
  await fill(page, "Your name", name);
  await press(page, "Take a seat");
  await expect(page.getByText("Who will you be?")).toBeVisible();
  if (character) {
    await press(page, "Choose a character");
    await confirm(page, `Play ${character}`);
  }
  return page;
}

export async function chooseSetting(storyteller, name, value) {
  await goTo(storyteller, "Settings");
  await storyteller.getByLabel(name).selectOption(value);
  await goTo(storyteller, "Table");
  await expect(entry(storyteller, `set “${name}” to ${value}`)).toBeVisible();
}

export async function override(storyteller, character, label, value) {
  await select(storyteller, character);
  await press(sheet(storyteller), "Override");
  await fill(dialog(storyteller), label, value);
  await storyteller.keyboard.press("Enter");
  await expect(dialog(storyteller).locator('[data-changed="true"]')).toHaveCount(0);
  await confirm(storyteller, "Close");
}
