import { pdfFile } from "../test/support/pdf-file.js";
import { TANNERY } from "../test/support/tannery.js";
import { typeset } from "../test/support/typesetter.js";
import { expect, inspect, test } from "./support/fixtures.js";
import { callerOf } from "./support/seated.js";

const pdf = (buffer) => ({ name: "tannery.pdf", mimeType: "application/pdf", buffer });

test("a PDF is dropped on the front page, looked over, corrected and put to use", async ({ server, open }) => {
  const page = await open("desk", `${server.origin}/host#${server.hostKey}`);
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
  await page.getByLabel("Choose a module").setInputFiles(pdf(pdfFile(["q 612 0 0 792 0 0 cm /Map Do Q"])));
  await expect(page.getByRole("alert")).toContainText("only pictures of its pages");
  await page.getByLabel("Choose a module").setInputFiles(pdf(typeset(TANNERY)));
  await expect(page.getByRole("heading", { name: "4 places, 2 creatures, 1 table: 1 to check" })).toBeVisible();

  await button("Next to check").click();
  await inspect(page, "desk-module");
  await page
    .getByRole("group", { name: /How many/ })
    .getByRole("button", { name: "4", exact: true })
    .press("Enter");
  await expect(button(/The Drying Loft 4 Giant rats/i)).toBeVisible();
  await button(/The Counting Room/).click();
  await button("Merge with 3").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "3 places, 2 creatures, 1 table", exact: true })).toBeVisible();

  await page.getByRole("group", { name: "Page 1" }).getByText("4. The Counting Room").selectText();
  await button("Place").click();
  await expect(button(/^4 The Counting Room/)).toBeVisible();

  await page.setViewportSize({ width: 360, height: 740 });
  await button(/^Maps/).click();
  await expect(page.getByRole("group", { name: "Picture 1, page 1" }).getByRole("img")).toBeVisible();
  await page.getByRole("group", { name: "Page 1", exact: true }).getByLabel("Handout").check();
  await inspect(page, "phone-module-maps");
  await button("Use this module").click();
  await expect(page).not.toHaveURL(/module$/);

  const [{ campaign, token }] = await page.evaluate(() => JSON.parse(localStorage.getItem("realms/seats")));
  const get = (path) => callerOf(server)(`/campaigns/${campaign}${path}`, token);
  expect((await get("/adventure")).adventure.places[2]).toMatchObject({ key: "3", foes: [{ count: 4 }] });
  expect((await get("/map")).board).toBeDefined();
  expect((await get("/notes")).notes).toMatchObject([{ title: "The Sunken Tannery: Page 1", shared: false }]);
});
