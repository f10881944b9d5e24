import { chromium as playwright } from "@playwright/test";
import { badLine } from "../e2e/support/bad-line.js";
import { chromium } from "../scripts/chromium.js";
import { withBigCampaign } from "./big-campaign.js";
import { median } from "./timing.js";

const RUNS = 3;
const [SLOWING, BYTES_A_SECOND] = [4, 50_000];
const LAST_WORDS = "The ferry is late again.";

/** In milliseconds from opening the Storyteller's link with an empty cache, until each screen can be used. */
async function visit(browser, port, { id, tokens: [token] }) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true });
  page.setDefaultTimeout(120_000);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
  const start = performance.now();
  await page.goto(`http://127.0.0.1:${port}/seat#${id}.${token}`, { waitUntil: "commit" });
  await page.locator("[data-entry]", { hasText: LAST_WORDS }).waitFor();
  await page.getByLabel("Your post").fill("Here.");
  const table = performance.now() - start;
  await page.getByRole("navigation", { name: "Tabs" }).getByRole("link", { name: "More" }).click();
  await page.getByRole("link", { name: "Notes" }).click();
  await page.getByRole("article", { name: "The ferry" }).waitFor();
  const notes = performance.now() - start;
  await page.close();
  return { table, notes };
}

/** Turn and turn about, so that both meet the same noise. */
export const bigCampaignOnAPhone = () =>
  withBigCampaign(async (small, big, { origin }) => {
    if (!chromium) throw new Error("This benchmark needs Chromium or Chrome.");
    for (const { send, tokens } of [small, big]) {
      await send(tokens[0], { type: "write-note", title: "The ferry", text: LAST_WORDS });
      await send(tokens[0], { type: "post", text: LAST_WORDS });
    }
    const line = Object.assign(await badLine(new URL(origin).port), { bytesPerSecond: BYTES_A_SECOND });
    const browser = await playwright.launch({ executablePath: chromium });
    const visits = [[], []];
    try {
      for (let run = 0; run < RUNS; run++)
        for (const [index, table] of [small, big].entries()) visits[index].push(await visit(browser, line.port, table));
    } finally {
      await browser.close();
      line.close();
    }
    return Object.entries({ table: "table", notes: "Notes" }).map(([screen, name]) => {
      const [little, large] = visits.map((all) => median(all.map((each) => each[screen])) / 1000);
      return {
        what: `A big campaign's ${name} on a slow phone, against a small one's`,
        ...{ value: large / little, unit: "times as slow", under: 1.5 },
        also: `; ${large.toFixed(1)} s against ${little.toFixed(1)}`,
      };
    });
  });
