import sharp from "sharp";
import { expect, inspect, styled, test } from "./support/fixtures.js";
import { confirm, dialog, entry, fill, post, press } from "./support/play.js";
import { callerOf, seated } from "./support/seated.js";

test("a map's file can be of any type, and the dialogs say that its picture goes for good", async ({
  server,
  open,
}) => {
  const page = await (await seated(server, open)).storyteller.open("desk");
  await press(page, "Add a map");
  const picker = page.getByLabel("Choose a file");
  await expect(picker).not.toHaveAttribute("accept");
  await picker.setInputFiles({ name: "notes.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF") });
  await expect(dialog(page).getByRole("alert")).toContainText("not a whole PNG");
  const picture = sharp({ create: { width: 700, height: 490, channels: 3, background: "#a53" } });
  await picker.setInputFiles({ name: "a.png", mimeType: "image/png", buffer: await picture.png().toBuffer() });
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await press(page, "Map options");
  await press(dialog(page), "Remove the map");
  await expect(dialog(page)).toContainText("a rewind does not bring it back");
  await inspect(page, "desk-remove-map");
  await confirm(page, "Remove it");
  await entry(page, "The scene’s map is gone").hover();
  await press(page, /^Rewind to before: The scene’s map is gone/);
  await expect(dialog(page)).toContainText("add the map of The beginning again");
  await inspect(page, "desk-rewind-lost-map");
  await confirm(page, /and rewind/);
  await expect(page.getByRole("button", { name: "Add a map" })).toBeVisible();
});

test("the composer grows and shrinks with its text in a browser without field-sizing", async ({ server, open }) => {
  const page = await (await (await seated(server, open)).join("Ada")).open("phone");
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (property, ...rest) => property !== "field-sizing" && supports(property, ...rest);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { field-sizing: fixed !important }");
    document.adoptedStyleSheets = [sheet];
  });
  await page.reload();
  const field = page.getByLabel("Your post");
  const height = async () => (await field.boundingBox()).height;
  await expect(field).toHaveCSS("field-sizing", "fixed");
  const oneLine = await height();
  await fill(page, "Your post", "I lift the lantern, and look down the stair as far as its light will go. ".repeat(2));
  const narrow = await height();
  expect(narrow).toBeGreaterThan(2 * oneLine);
  expect(await field.evaluate((area) => area.scrollHeight - area.clientHeight)).toBeLessThanOrEqual(1);
  await inspect(page, "phone-composer-grown");
  await page.setViewportSize({ width: 740, height: 740 });
  await expect.poll(height).toBeLessThan(narrow);
  await post(page, "Line\n".repeat(40));
  await expect.poll(height).toBe(oneLine);
});

test.describe(() => {
  test.use({ realDice: true });

  test("after a move, a browser that knew the campaign checks its rolls with no alarm", async ({ server, open }) => {
    const { storyteller } = await seated(server, open);
    const page = await storyteller.open("phone");
    await post(page, "Before: [[2d6]]");
    await expect(entry(page, "Before")).toContainText("Checked");

    const [{ id }] = (await callerOf(server)("/campaigns", server.hostKey)).campaigns;
    const [api, authorization] = [`http://localhost:${server.port}/api/v1`, `Bearer ${server.hostKey}`];
    const body = await (await fetch(`${api}/campaigns/${id}/archive`, { headers: { authorization } })).blob();
    const headers = { authorization, "content-type": "application/zip" };
    const copy = await (await fetch(`${api}/archives`, { method: "POST", headers, body })).json();

    await page.goto(`${server.origin}/seat#${copy.id}.${copy.token}`);
    await post(page, "After: [[2d6]]");
    await expect(entry(page, "After")).toContainText("Checked");
    await expect(page.locator(styled("diceAlarm"))).toHaveCount(0);
    await page.goto(`${page.url().replace(/\/$/, "")}/dice/record`);
    await expect(page.getByText("2 open rolls checked")).toBeVisible();
    await expect(page.getByText("The campaign was imported on")).toBeVisible();
    await inspect(page, "phone-record-after-move");
  });
});
