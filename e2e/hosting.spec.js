import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, post, press, startCampaign } from "./support/play.js";

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export the campaign")]);
  expect(download.suggestedFilename()).toBe("The-Drowned-Mill.zip");
  return download.path();
}

for (const device of ["desk", "phone"]) {
  test(`at a ${device}, a host archives, reopens, exports, deletes and imports a campaign`, async ({
    server,
    open,
  }) => {
    const { storyteller } = await startCampaign(open, server);
    await post(storyteller, "The wheel turns.");
    await goTo(storyteller, "Settings");
    const storytellers = await exported(storyteller);
    await inspect(storyteller, "settings-export");

    const host = await open(device, `${server.origin}/host#${server.hostKey}`);
    const list = host.getByRole("region", { name: "Campaigns on this server" });
    const rows = list.getByRole("listitem");
    const manage = () => press(list, "Manage The Drowned Mill");
    await expect(rows).toContainText([/Played .*\d{4}, .* · \d+ kB/]);
    await manage();
    await inspect(host, `${device}-manage-campaign`);
    await confirm(host, "Archive");
    await expect(rows).toContainText(["Archived"]);
    await goTo(storyteller, "Table");
    await post(storyteller, "Anyone?");
    await expect(storyteller.getByText("This campaign has been archived")).toBeVisible();
    await manage();
    await confirm(host, "Reopen");
    await expect(rows).not.toContainText(["Archived"]);

    await manage();
    const hosts = await exported(host);
    await press(dialog(host), "Delete…");
    await fill(host, "Type its name", "The Mill");
    await press(host, "Delete for good");
    await expect(host.getByRole("alert")).toContainText("type its name: The Drowned Mill");
    await inspect(host, `${device}-delete-campaign`);
    await fill(host, "Type its name", "the drowned mill");
    await confirm(host, "Delete for good");
    await expect(rows).toHaveCount(0);

    const pick = (file) => list.getByLabel("Import a campaign").setInputFiles(file);
    await pick({ name: "notes.zip", mimeType: "application/zip", buffer: Buffer.from("Not a zip") });
    await expect(list.getByRole("alert")).toContainText("not a whole zip");
    for (const [index, file] of [storytellers, hosts].entries()) {
      await pick(file);
      await expect(rows).toHaveCount(index + 1);
    }
    await list.getByText("send the group its invitation").scrollIntoViewIfNeeded();
    await inspect(host, `${device}-campaigns`);
    await rows.first().getByRole("button").first().click();
    await expect(entry(host, "The wheel turns.")).toBeVisible();
  });
}
