import { expect, inspect, test } from "./support/fixtures.js";
import { entry, fill, joinAs, post, press, startCampaign, story, tab } from "./support/play.js";

test("next week, at another address and in fresh browsers, one link seats the whole group again", async ({
  server,
  open,
}) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const ada = await joinAs(open, invitation, "Ada", "Maud Ferrer");
  const ben = await joinAs(open, invitation, "Ben", "Tam Quill");
  await tab(ada, "Seats");
  await press(ada, "Set a passphrase");
  await fill(ada, "Passphrase", "wet dog");
  await press(ada, "Save");
  await expect(ada.getByRole("dialog")).toHaveCount(0);
  await post(storyteller, "We stop at the door.");
  for (const page of [storyteller, ada, ben]) await page.close();

  await server.kill();
  await server.start();
  server.origin = `http://localhost:${server.port}`;
  const link = `${server.origin}/join${new URL(invitation).hash}`;

  const host = await open("desk", `${server.origin}/host#${server.hostKey}`);
  await host.getByRole("region", { name: "Who can come" }).scrollIntoViewIfNeeded();
  await inspect(host, "desk-who-can-come");
  await host.locator("button.list-row").first().click();
  await expect(story(host)).toContainText("We stop at the door.");

  // Two taps each.
  const adaAgain = await open("phone", link);
  await inspect(adaAgain, "phone-invitation");
  await press(adaAgain, "Ada");
  await fill(adaAgain, "Your passphrase", "Wet dog");
  await press(adaAgain, "Sit down");
  await post(adaAgain, "I knock.");
  await expect(entry(host, "I knock.")).toContainText("Maud Ferrer");

  const benAgain = await open("phone", link);
  await press(benAgain, "Ben");
  await press(benAgain, "Ask to be let in");
  const code = await benAgain.getByRole("status").locator("b").textContent();
  await inspect(benAgain, "phone-waiting");
  await expect(host.getByText(`Their screen shows ${code}.`)).toBeVisible();
  await inspect(host, "desk-knock");
  await press(host, "Yes, it is Ben");
  await post(benAgain, "I hide.");
  await expect(entry(host, "I hide.")).toContainText("Tam Quill");
});

test("a host on a phone opens the tunnel, and lets a friend back in from a player's seat", async ({ server, open }) => {
  const host = await open("phone", `${server.origin}/host#${server.hostKey}`);
  const who = host.getByRole("region", { name: "Who can come" });
  await who.getByText("The internet").click();
  await expect(who.getByLabel("Address", { exact: true })).toHaveValue("https://evening-1.trycloudflare.com");
  await who.evaluate((section) => section.scrollIntoView());
  await inspect(host, "phone-tunnel");

  const headers = { authorization: `Bearer ${server.hostKey}` };
  const call = async (path, data) =>
    (await host.request.post(`http://localhost:${server.port}/api/v1${path}`, { headers, data })).json();
  const { id, invite } = await call("/adventures/first/campaigns", { player: "Ada" });
  await call("/join", { invite, name: "Ben" });
  const [ada] = (await call("/invitation", { invite })).players;
  await host.goto(`${server.origin}/seat#${id}.${(await call(`/campaigns/${id}/player`, { seat: ada.id })).token}`);
  const ben = await open("phone", `${server.origin}/join#${invite}`);
  await press(ben, "Ben");
  await press(ben, "Ask to be let in");
  await expect(host.getByText("Their screen shows")).toBeVisible();
  await inspect(host, "phone-knock");
  await press(host, "Yes, it is Ben");
  await expect(ben).toHaveURL(/\/table\//);
});
