import { expect, inspect, styled, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, post, press, story, tab } from "./support/play.js";
import { seated } from "./support/seated.js";

const WARNING = "This seat shows the secrets";
const hosted = (page) => page.getByRole("region", { name: "Campaigns on this server" });

test("a seat's page follows its role, without a reload", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const ada = await join("Ada", "Maud Ferrer");
  const { seat } = (await ada.get("/view")).campaign.table;
  const recast = (role) => storyteller.send({ type: "change-seat", seat, role });
  await storyteller.send({ type: "post", text: "The wheel turns." });
  await storyteller.send({ type: "post", text: "The miller did it.", audience: "storyteller" });
  const [reading, browsing, searching] = [await ada.open("desk"), await ada.open("desk"), await ada.open("desk")];
  await goTo(browsing, "Library");
  await fill(browsing, "Search the library", "troll");
  await goTo(searching, "Search");
  await fill(searching, "Words to find", "miller");
  const secrets = [
    reading.getByText("The miller did it."),
    browsing.locator(styled("headword"), { hasText: /^Troll$/ }),
    searching.getByText("The miller did it."),
  ];
  const expectSecrets = (count) => Promise.all(secrets.map((secret) => expect(secret).toHaveCount(count)));
  await expect(searching.getByText("0 entries")).toBeVisible();
  await expectSecrets(0);

  await recast("storyteller");
  await expectSecrets(1);

  // They go even if nothing can be fetched in their place.
  for (const page of [browsing, searching]) await page.route(/\/(library|journal)/, (route) => route.abort());
  await recast("player");
  await expectSecrets(0);
  await expect(entry(reading, "The wheel turns.")).toBeVisible();

  await recast("storyteller");
  await expect(secrets[0]).toBeVisible();
  await reading.context().setOffline(true);
  await expect(reading.getByText("Not connected.")).toBeVisible();
  await recast("spectator");
  await reading.context().setOffline(false);
  await expect(secrets[0]).toHaveCount(0);
  await expect(entry(reading, "The wheel turns.")).toBeVisible();
});

test("a host goes back into a Play now game as its player, and is warned before the Storyteller's seat", async ({
  server,
  open,
}) => {
  const link = `${server.origin}/host#${server.hostKey}`;
  const page = await open("desk", link);
  const playing = (page) =>
    expect(page.getByRole("region", { name: "Your options" })).toContainText("Choose your heroes");
  await fill(page, "Your name", "Ann");
  await press(page.getByRole("article", { name: "The Drowned Mill" }), "Play now");
  await playing(page);

  await page.goto(`${server.origin}/host`);
  await press(hosted(page), /^The Drowned Mill/);
  await playing(page);

  await page.goto(server.origin);
  await page.getByRole("link", { name: "as Storyteller" }).click();
  await expect(page.getByText(WARNING)).toBeVisible();
  await inspect(page, "desk-spoilers");
  await page.getByRole("link", { name: "Play as Ann" }).click();
  await playing(page);

  const phone = await open("phone", link);
  await press(hosted(phone), /^The Drowned Mill/);
  await expect(dialog(phone)).toContainText("Play as Ann");
  await inspect(phone, "phone-which-seat");
  await confirm(phone, "Play as Ann");
  await playing(phone);

  await phone.goto(`${server.origin}/host`);
  await press(phone, "Manage The Drowned Mill");
  await press(phone, "Open the Storyteller’s seat");
  await expect(phone.getByText(WARNING)).toBeVisible();
  await expect(story(phone)).toHaveCount(0);
  await inspect(phone, "phone-spoilers");
  await press(phone, "Show me the secrets");
  await expect(phone.getByLabel("Speak as")).toHaveValue("myself");
  await tab(phone, "More");
  await expect(phone.getByRole("button", { name: "Pass time" })).toBeVisible();
});

test("the composer of a prepared scene says that the players will not hear", async ({ server, open }) => {
  const { storyteller, join } = await seated(server, open);
  const ada = await join("Ada", "Maud Ferrer");
  const page = await storyteller.open("desk");
  await expect(page.getByLabel("Who hears")).toContainText("To everyone");
  await storyteller.send({ type: "prepare-scene", name: "The crypt" });
  await expect(page.getByLabel("Who hears")).toHaveText("No player hears");
  await post(page, "Bones stir.");
  await expect(entry(page, "Bones stir.")).toBeVisible();
  await inspect(page, "desk-prepared-composer");
  expect(JSON.stringify(await ada.get("/journal"))).not.toContain("Bones stir.");
});
