import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test as base } from "@playwright/test";
import { Server } from "./server.js";
import { noteCommands } from "./twice.js";
import { unfold } from "./unfold.js";

export { expect };

/** A selector for a CSS Module's class, which the build names `_name_hash`. For what has no role or label. */
export const styled = (name) => `[class*="_${name}_"]`;

const devices = {
  desk: { viewport: { width: 1440, height: 860 } },
  phone: {
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
    colorScheme: "dark",
    deviceScaleFactor: process.env.SHOTS ? 2 : 1,
  },
};

/** Runs in each page. A blank one has no storage. */
function haveRead(games) {
  if (location.protocol === "http:") localStorage.setItem("realms/introduced", JSON.stringify(games));
}

export const test = base.extend({
  realDice: [false, { option: true }],
  diceSeed: ["", { option: true }],
  /** Every round is opened to its cards, and every band to its members. */
  unfolded: [false, { option: true }],
  /** The games whose introductions these browsers have read. */
  introduced: ["roa points freeform anaams", { option: true }],

  /** Another build's `list` of games and its `page`. */
  build: [{}, { option: true }],

  async server({ realDice, diceSeed, build }, use) {
    const server = new Server({ realDice, diceSeed, ...build });
    await server.start();
    await use(server);
    await server.remove();
  },

  /** Opens someone's browser. A script error, a breach of the content policy or a request to another host fails the test. */
  async open({ browser, server, unfolded, introduced }, use) {
    const contexts = [];
    const faults = [];
    await use(async (device, url) => {
      const context = await browser.newContext({ ...devices[device], reducedMotion: "reduce" });
      contexts.push(context);
      await context.addInitScript(noteCommands);
      if (introduced) await context.addInitScript(haveRead, introduced.split(" "));
      const page = await context.newPage();
      page.received = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
      page.on("dialog", (dialog) => faults.push(`A script ran: ${dialog.message()}`));
      page.on(
        "request",
        (request) => request.url().startsWith(server.origin) || faults.push(`Asked for ${request.url()}`),
      );
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => page.received.push(String(payload))),
      );
      page.on("response", async (response) => {
        if (response.url().includes("/api/")) page.received.push(await response.text().catch(() => ""));
      });
      if (unfolded) await unfold(page);
      await page.goto(url);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

async function audit(page, name, runOnly) {
  if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
  // Once for each page, because loading it takes longer than most runs.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"], selectors: false })).violations,
    runOnly,
  );
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id} in ${html}`))).toEqual([]);
}

/** Runs in the page. Text wraps anywhere rather than overflow, so a squeezed box shows as a short word on two lines. */
function brokenWords() {
  const [texts, range] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), document.createRange()];
  const isClipped = (box) => box && (getComputedStyle(box).clipPath !== "none" || isClipped(box.parentElement));
  const broken = [];
  for (let text; (text = texts.nextNode());) {
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)\p{L}{2,12}(?=[\s.,:]|$)/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top));
      if (lines.size > 1 && !isClipped(text.parentElement)) broken.push(word);
    }
  }
  return broken;
}

/** A theme changes nothing but colours. */
async function auditOtherTheme(page, name) {
  const dark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  const [own, other] = dark ? ["dark", "light"] : ["light", "dark"];
  await page.emulateMedia({ colorScheme: other });
  await audit(page, `${name}-${other}`, ["color-contrast", "link-in-text-block"]);
  await page.emulateMedia({ colorScheme: own });
}

/**
 * Checks a screen for accessibility, for sideways scroll and for broken words. A desk is light and a phone dark. `advice`
 * adds the other theme, and axe's best practices. With SHOTS set, it checks both themes and keeps pictures in that folder.
 */
export async function inspect(page, name, { advice = false } = {}) {
  await expect(page.locator(styled("loading"))).toHaveCount(0);
  await audit(page, name, ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", ...(advice ? ["best-practice"] : [])]);
  if (advice || process.env.SHOTS) await auditOtherTheme(page, name);
  const boxes = ["html", "dialog", ...["page", "pane", "scroller", "dock", "top"].map(styled)].join();
  const overflowing = await page
    .locator(boxes)
    .evaluateAll((all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className || box.tagName),
    );
  expect.soft(overflowing, `${name} scrolls sideways`).toEqual([]);
  expect.soft(await page.evaluate(brokenWords), `${name} has no room for some words`).toEqual([]);
}
