import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, fill, press } from "./support/play.js";
import { seated } from "./support/seated.js";

const hosted = (page) => page.getByRole("region", { name: "Campaigns on this server" });

test("a host's link that is cut short leaves the good key in place", async ({ server, open }) => {
  const link = `${server.origin}/host#${server.hostKey}`;
  const page = await open("desk", link.slice(0, -5));
  await expect(page.getByRole("alert")).toContainText("It may be cut short.");
  await page.goto(link);
  await expect(hosted(page)).toBeVisible();
  await expect(page).toHaveURL(`${server.origin}/host`);
  for (const bad of [link.slice(0, -5), `${link.slice(0, -5)}…`, `${link.slice(0, -5)}%2`]) {
    await page.goto(server.origin);
    await page.goto(bad);
    await expect(page.getByText("The key that this browser had still works.")).toBeVisible();
    await page.goto(server.origin);
    await page.goto(`${server.origin}/host`);
    await expect(hosted(page)).toBeVisible();
  }
});

test("a seat's link that is cut short is not kept, and the good one is offered", async ({ server, open }) => {
  const ada = await (await seated(server, open)).join("Ada", "Maud Ferrer");
  const page = await ada.open("phone");
  await page.goto(ada.link.slice(0, -5));
  await expect(page.getByText("It may be cut short")).toBeVisible();
  await inspect(page, "phone-cut-link");
  await page.getByRole("link", { name: "as Ada" }).click();
  await expect(page.getByLabel("Your post")).toBeVisible();
  await page.goto(ada.link.slice(0, -5));
  await expect(page.getByText("It may be cut short")).toBeVisible();
  await page.goto(`${server.origin}/resume`);
  await expect(page.getByLabel("Your post")).toBeVisible();
  await page.goto(server.origin);
  await expect(page.getByRole("listitem")).toHaveText([/as Ada/]);
});

test("campaigns of one name are told apart, and the players of a deleted one are told so", async ({ server, open }) => {
  const ada = await (await seated(server, open)).join("Ada", "Maud Ferrer");
  await (await seated(server, open)).join("Ben", "Tam Quill");
  const player = await ada.open("desk");
  const host = await open("phone", `${server.origin}/host#${server.hostKey}`);
  const rows = hosted(host).getByRole("listitem");
  await expect(rows).toContainText([/Mill \(2\).*Ben, with Tam Quill/, /Mill \(1\).*Ada, with Maud Ferrer/]);
  await rows.last().scrollIntoViewIfNeeded();
  await inspect(host, "phone-namesakes");
  await press(host, "Manage The Drowned Mill (1)");
  await press(host, "Delete…");
  await expect(dialog(host)).toContainText("Ada, with Maud Ferrer");
  await fill(host, "Type its name", "The Drowned Mill");
  await inspect(host, "phone-delete-namesake");
  await confirm(host, "Delete for good");
  await expect(rows).toHaveCount(1);

  const told = (page) => expect(page.getByRole("heading", { level: 1 })).toHaveText("This campaign has been deleted");
  await told(player);
  await inspect(player, "desk-deleted");
  await player.reload();
  await told(player);
  await told(await open("phone", ada.link));
});
