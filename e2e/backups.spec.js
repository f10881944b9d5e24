import { mkdirSync, rmSync } from "node:fs";
import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, press } from "./support/play.js";
import { seated } from "./support/seated.js";

test("the host backs up, keeps copies elsewhere, and restores a download", async ({ server, open }, testInfo) => {
  const { storyteller } = await seated(server, open);
  await storyteller.send({ type: "post", text: "Kept." });
  const host = await open("phone", `${server.origin}/host#${server.hostKey}`);
  const backups = host.getByRole("region", { name: "Backups" });
  await press(backups, "Back up now");
  await expect(backups).toContainText("is sound");
  const [download] = await Promise.all([host.waitForEvent("download"), press(backups, "Download")]);
  expect(download.suggestedFilename()).toMatch(/^Realms-backup-[\d-]+\.db$/);

  const disk = testInfo.outputPath("disk");
  await press(backups, "Second folder…");
  await fill(host, "Folder", disk);
  await press(host, "Keep copies there");
  await expect(dialog(host)).toContainText("There is no folder at");
  await inspect(host, "phone-second-folder");
  mkdirSync(disk, { recursive: true });
  await confirm(host, "Keep copies there");
  await expect(backups).toContainText(`Copies go to ${disk}`);
  rmSync(disk, { recursive: true });
  await press(backups, "Back up now");
  await expect(backups).toContainText("Is its disk plugged in?");
  await inspect(host, "phone-backups");

  await storyteller.send({ type: "post", text: "Regretted." });
  const table = await storyteller.open("desk");
  await expect(entry(table, "Regretted.")).toBeVisible();
  await press(backups, "Restore…");
  await inspect(host, "phone-all-backups");
  await host.getByLabel("Restore from a file").setInputFiles(await download.path());
  await inspect(host, "phone-restore-question");
  await press(host, "Restore it");
  await expect(host.getByText("The backup has been restored.")).toBeVisible({ timeout: 30_000 });
  await expect(entry(table, "Regretted.")).toHaveCount(0, { timeout: 30_000 });
  await expect(entry(table, "Kept.")).toBeVisible();
});
