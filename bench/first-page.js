import { chromium as playwright } from "@playwright/test";
import { chromium } from "../scripts/chromium.js";
import { atTable } from "./table.js";

/** The script that a phone with an empty cache is sent, from the invitation to the table. */
export const firstPage = () =>
  atTable(async ({ origin, invite }) => {
    if (!chromium) throw new Error("This benchmark needs Chromium or Chrome.");
    const browser = await playwright.launch({ executablePath: chromium });
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true });
    async function sentSoFar(what) {
      await page.waitForLoadState("networkidle");
      const resources = await page.evaluate(() =>
        performance.getEntriesByType("resource").map((each) => each.toJSON()),
      );
      const bytes = resources
        .filter(({ name }) => name.endsWith(".js"))
        .reduce((sum, each) => sum + each.encodedBodySize, 0);
      return { what, value: bytes / 1000, unit: "kB", under: 250 };
    }

    await page.goto(`${origin}/join#${invite}`);
    await page.getByLabel("Your name").fill("Phone");
    const invitation = await sentSoFar("Gzipped script for the invitation");
    await page.getByRole("button", { name: "Take a seat" }).click();
    await page.getByText("Who will you be?").waitFor();
    const table = await sentSoFar("Gzipped script for the invitation and the table");
    await browser.close();
    return [invitation, table];
  });
