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
  press,
  sheet,
  startCampaign,
  tab,
} from "./support/play.js";

const more = async (phone, screen) => {
  await tab(phone, "More");
  await phone.getByRole("link", { name: screen }).click();
};
const seat = (page, name) => page.getByRole("listitem", { name, exact: true });
const linkShown = (page) => page.getByRole("textbox", { name: "Personal link" }).inputValue();

test("seats travel, are reissued and removed, and are remembered", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const ada = await joinAs(open, invitation, "Ada", "Maud Ferrer");

  await more(ada, "Seats");
  await press(ada, "Use another device");
  await inspect(ada, "phone-personal-link");
  const laptop = await open("desk", await linkShown(ada));
  await expect(sheet(laptop)).toContainText("played by Ada");
  await laptop.goto(server.origin);
  await laptop.getByRole("link", { name: "The Drowned Mill as Ada" }).click();
  await expect(sheet(laptop)).toContainText("Maud Ferrer");

  await goTo(storyteller, "Seats");
  await expect(seat(storyteller, "Ada")).toContainText("plays Maud Ferrer · connected");
  await inspect(storyteller, "desk-seats");
  await press(seat(storyteller, "Ada"), "New link");
  await press(storyteller, "Make a new link");
  const newPhone = await open("phone", await linkShown(storyteller));
  await confirm(storyteller, "Close");
  for (const old of [ada, laptop]) await expect(old.getByText("This link no longer opens a seat")).toBeVisible();
  await expect(newPhone.getByRole("heading", { level: 1 })).toContainText("Maud Ferrer");

  await press(storyteller, "Add a seat");
  await fill(dialog(storyteller), "Name", "Dee");
  await press(storyteller, "Add the seat");
  const spectator = await open("desk", await linkShown(storyteller));
  await confirm(storyteller, "Close");
  await expect(member(spectator, "Maud Ferrer")).toBeVisible();
  await expect(spectator.getByLabel("Your post")).toHaveCount(0);

  await press(seat(storyteller, "Dee"), "Change");
  await storyteller.getByLabel("Role").selectOption("Storyteller");
  await confirm(storyteller, "Save");
  await expect(spectator.getByRole("button", { name: "Bring in foes" })).toBeVisible();

  await press(seat(storyteller, "Ada"), "Remove");
  await confirm(storyteller, "Remove the seat");
  await expect(newPhone.getByText("This link no longer opens a seat")).toBeVisible();

  await press(storyteller, "Invite");
  await press(storyteller, "Make a new link");
  await expect(storyteller.getByText("The old link no longer works.")).toBeVisible();
  await expect((await open("phone", invitation)).getByRole("alert")).toContainText(
    "This invitation is not valid any more",
  );
});

test("Invite says who can reach its link, and how to let others in", async ({ server, open }) => {
  server.origin = `http://localhost:${server.port}`;
  const { storyteller } = await startCampaign(open, server);
  await press(storyteller, "Invite");
  await expect(dialog(storyteller)).toContainText("Only this computer can open this link.");
  await expect(dialog(storyteller).getByRole("img", { name: /^QR code/ })).toBeVisible();
  await inspect(storyteller, "desk-invite");
  await expect(dialog(storyteller).getByRole("group", { name: "Who can come" })).toContainText("This Wi-Fi");
});

test("a borrower rolls for a lent character, with physical dice", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const ada = await joinAs(open, invitation, "Ada", "Maud Ferrer");
  const ben = await joinAs(open, invitation, "Ben", "Tam Quill");
  await chooseSetting(storyteller, "Physical dice", "On");
  await tab(ada, "Sheet");
  await press(ada, "More for Maud Ferrer");
  await ada.getByLabel("Lent to").selectOption("Ben");

  await more(ben, "Settings");
  await ben.getByLabel("I roll my own dice").click();
  await expect(ben.getByLabel("I roll my own dice")).toBeChecked();
  await inspect(ben, "phone-settings");
  await tab(ben, "Act");
  await press(ben, "Go to Maud Ferrer");
  await press(ben, "Riding 55%");
  await fill(ben, "Your 1D100 shows", 140);
  await press(ben, "Use my dice for Maud Ferrer");
  await expect(ben.getByRole("alert")).toHaveText("140 is not on a d100, which shows 1 to 100.");
  await inspect(ben, "phone-physical-dice");
  await fill(ben, "Your 1D100 shows", "07");
  await press(ben, "Use my dice for Maud Ferrer");
  await expect(entry(storyteller, "Maud Ferrer: Riding")).toContainText("successphysical dice, typed in");
});
