import { spawnSync } from "node:child_process";
import { expect, inspect, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, goTo, joinAs, post, press, startCampaign } from "./support/play.js";

test.use({ realDice: true });

const row = (scope, heading) =>
  scope
    .getByRole("row")
    .filter({ has: (scope.page?.() ?? scope).getByRole("rowheader", { name: heading, exact: true }) });

test("anyone charts odds, and shares them by a link", async ({ server, open }) => {
  const page = await open("desk", `${server.origin}/odds?d=2d6%2B1&d=d6!`);
  await expect(row(page, "8")).toHaveText(/16\.67%2\.78%/);
  await expect(page.getByText(/Explosions are followed 15 deep/)).toBeVisible();
  await inspect(page, "desk-odds");
  await fill(page, "Dice 2", "9000d9000");
  await expect(page.getByText(/Exact odds are limited/)).toBeVisible();
  await fill(page, "Dice 2", "d%/10");
  await press(page, "At least");
  await expect(page).toHaveURL(/at-least/);

  const phone = await open("phone", page.url());
  await expect(row(phone, "8")).toHaveText(/58\.33%21(\.00)?%/);
  await inspect(phone, "phone-odds");
  await press(phone, "A contest");
  await fill(phone, "The other’s", 0);
  await press(phone, "Share");
  await page.goto(await phone.getByRole("textbox", { name: "Link to these odds" }).inputValue());
  await expect(page.getByText(/The first wins 60(\.00)?%/)).toBeVisible();
});

test("the Storyteller forecasts a fight, and a player catches a changed roll", async ({ server, open }) => {
  const { storyteller, invitation } = await startCampaign(open, server);
  const ada = await joinAs(open, invitation, "Ada", "Maud Ferrer");

  await test.step("the forecast follows the foes", async () => {
    const bring = async () => {
      await press(storyteller, "Bring in foes");
      await press(dialog(storyteller), "Stat block");
      await fill(storyteller, "AD&D text", "Ogre: AC 5; HD 4+1; THAC0 17; #AT 1; Dmg 1-10");
      await confirm(storyteller, /^Bring /);
    };
    await bring();
    await press(storyteller, "Forecast the fight");
    const forecast = storyteller.getByRole("region", { name: "Forecast" });
    const wins = async () => parseFloat(await forecast.getByRole("definition").first().innerText());
    await expect(forecast).toContainText("fights played.", { timeout: 15_000 });
    const alone = await wins();
    await bring();
    await expect.poll(wins).toBeLessThan(alone - 10);
    await expect(ada.getByText("Forecast the fight")).toHaveCount(0);
    await press(forecast, "More, and a fair fight");
    await press(dialog(storyteller), "How many make a fair fight?");
    await expect(dialog(storyteller).getByText(/half the time/)).toBeVisible({ timeout: 15_000 });
    await expect(row(dialog(storyteller), "Maud Ferrer")).toHaveText(/% ± .*% ± /);
    await inspect(storyteller, "desk-forecast");
    await confirm(storyteller, "Close");
  });

  await test.step("honest rolls are checked, and their record verifies", async () => {
    await post(ada, "Honest [[40d6]]");
    await expect(entry(ada, "Honest")).toContainText("Checked");
    await post(storyteller, "/r 12d6");
    await expect(entry(storyteller, "12d6")).toContainText("Checked");
    if (process.env.SHOTS) await inspect(storyteller, "desk-checked");
    await goTo(storyteller, "Dice");
    await press(storyteller, "Dice record");
    await expect(storyteller.getByText(/2 open rolls checked/)).toBeVisible();
    await inspect(storyteller, "desk-dice-record");
    const saved = storyteller.waitForEvent("download");
    await press(storyteller, "Save the record");
    const verify = ["dist/cli/main.js", "verify", await (await saved).path()];
    expect(spawnSync(process.execPath, verify, { encoding: "utf8" }).stdout).toMatch(/^2 open rolls checked/);
  });

  await test.step("a changed roll is not", async () => {
    await ada.route(/\/dice\?/, async (route) => {
      const request = route.request();
      const url = request.url().replace("table.test", "localhost");
      const json = await (await route.fetch({ url })).json();
      json.proofs[0].rolls[0].total++;
      await route.fulfill({ json });
    });
    await ada.reload();
    await expect(ada.getByRole("alert")).toContainText("Ada’s roll 1 has faces that do not follow from its seed");
    await expect(entry(ada, "Honest")).toContainText("These dice fail their check");
    await expect(entry(ada, "12d6")).toContainText("Checked");
    await inspect(ada, "phone-tampered");
    await ada.getByRole("link", { name: "See the record" }).click();
    await press(ada, "Dismiss");
    await expect(ada.getByRole("alert")).toHaveCount(0);
    await expect(ada.getByText(/The record does not hold/)).toBeVisible();
    if (process.env.SHOTS) await inspect(ada, "phone-dice-record");
  });
});
