import { chromium as playwright } from "@playwright/test";
import { chromium } from "../scripts/chromium.js";
import { atTable } from "./table.js";

const [SIDE, TOKENS, LIGHTS, SLOWING] = [100, 60, 10, 4];
/** Two frames of a 60 Hz screen are 33.3 ms, so one that is dropped counts against it. */
const SLOW = 33;
/** From the whole map to about 36 pixels a square, where all the hatching is drawn. */
const ZOOMS = 7;

/** Ten by ten rooms, square, round and rough, each furnished and with two doors. */
function dungeon() {
  const plan = { width: SIDE, height: SIDE, rooms: [], doors: [], stamps: [], water: [], lamps: [] };
  for (let index = 0; index < 100; index++) {
    const [x, y] = [10 * (index % 10) + 1, 10 * Math.floor(index / 10) + 1];
    const box = { x, y, width: 7, height: 7 };
    const corners = [0, 0, 4, -0.5, 7.5, 0.5, 7, 7, 3, 7.5, -0.5, 6.5];
    const outline = corners.flatMap((dx, at) => (at % 2 === 0 ? { x: x + dx, y: y + corners[at + 1] } : []));
    plan.rooms.push([box, { ...box, round: true }, { outline }][index % 3]);
    if (x < 90) plan.rooms.push({ x: x + 6, y: y + 3, width: 5, height: 1 });
    if (x < 90) plan.doors.push({ at: [x + 8.5, y + 3, x + 8.5, y + 4] });
    if (y < 90) plan.rooms.push({ x: x + 3, y: y + 6, width: 1, height: 5 });
    if (y < 90) plan.doors.push({ at: [x + 3, y + 8.5, x + 4, y + 8.5] });
    for (const [at, kind] of ["pillar", "barrel", "rubble", "table"].entries())
      plan.stamps.push({ kind, x: x + 1 + 4 * (at % 2), y: y + 1 + 2 * (at & 2), width: 1, height: 1 });
    if (index % 7 === 0) plan.water.push({ x: x + 2, y: y + 4, width: 3, height: 2, round: true });
  }
  return plan;
}

/** The middles of the rooms around the middle of the map, which the finger passes over. */
const busy = Array.from({ length: LIGHTS }, (_, at) => ({ x: 34 + 10 * (at % 4), y: 34 + 10 * Math.floor(at / 4) }));

async function furnish({ tokens: [storyteller], send, view }) {
  const tell = (command) => send(storyteller, command);
  await tell({ type: "set-map", ...dungeon(), lamps: busy.map((at) => ({ at, radius: 3 })) });
  await tell({ type: "place-tokens", at: { x: 44, y: 44 } });
  const count = (TOKENS - 4) / 2;
  for (const name of ["Goblin", "Skeleton"])
    await tell({
      type: "roa.bring-creatures",
      name,
      health: 5,
      skill: 30,
      armor: 0,
      attacks: [{ name: "Spear", damage: "1D6" }],
      count,
    });
  const foes = Object.values((await view()).characters).filter(({ side }) => side === "foe");
  for (const [index, { id }] of foes.entries())
    await tell({ type: "place-tokens", at: busy[index % LIGHTS], characters: [id] });
  await tell({ type: "lift-fog", everywhere: true });
}

/** Runs in the page. */
function watchFrames(layer) {
  const seen = (window.seen = { frames: [], moves: 0, changes: 0 });
  const count = (changes) => changes.forEach(({ target }) => seen[target === layer ? "moves" : "changes"]++);
  new MutationObserver(count).observe(layer, { subtree: true, childList: true, attributes: true });
  const frame = (last) => requestAnimationFrame((now) => (last && seen.frames.push(now - last), frame(now)));
  frame();
}

/** Twice round a square, in strokes of 240 pixels. */
async function pan(session) {
  const ways = [
    [-1, 0],
    [0, 1],
    [1, 0],
    [0, -1],
  ];
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [dx, dy] of [...ways, ...ways].flatMap((way) => [way, way])) {
    const at = (along) => ({ x: 180 + along * dx, y: 330 + along * dy });
    await touch("touchStart", at(-120));
    // Each is answered once a frame has taken it.
    for (let along = -112; along <= 120; along += 8) await touch("touchMove", at(along));
    await touch("touchEnd");
  }
}

export const panning = () =>
  atTable(async (table) => {
    if (!chromium) throw new Error("This benchmark needs Chromium or Chrome.");
    await furnish(table);
    const browser = await playwright.launch({ executablePath: chromium });
    try {
      const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };
      const page = await browser.newPage(phone);
      page.setDefaultTimeout(120_000);
      await page.goto(`${table.origin}/seat#${table.id}.${table.tokens[0]}`);
      await page.getByRole("navigation", { name: "Tabs" }).getByRole("link", { name: "Map" }).click();
      await page
        .locator("[data-token]")
        .nth(TOKENS - 1)
        .waitFor();
      await page
        .locator("[data-pool]")
        .nth(LIGHTS - 1)
        .waitFor({ state: "attached" });
      for (let step = 0; step < ZOOMS; step++) await page.getByRole("application").press("+");
      const layer = page.locator('[class*="_world_"]');
      // A stroke that began on a token would drag it.
      await layer.evaluate((element) => (element.style.pointerEvents = "none"));
      await page.getByRole("application").blur();
      await page.waitForLoadState("networkidle");

      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
      await layer.evaluate(watchFrames);
      await browser.startTracing(page, { categories: ["devtools.timeline"] });
      await pan(session);
      const { traceEvents } = JSON.parse(await browser.stopTracing());
      const { frames, changes, moves } = await page.evaluate(() => window.seen);
      const paints = traceEvents.filter(({ name }) => name === "Paint").length;
      if (moves < 100) throw new Error("The map did not follow the finger.");
      const quick = (100 * frames.filter((took) => took < SLOW).length) / frames.length;
      const also = `, of ${frames.length}, with ${moves} moves and ${paints} paints`;
      return [
        { what: `Frames under ${SLOW} ms while a slow phone pans a map`, value: quick, unit: "%", over: 95, also },
        { what: "Changes to the map's drawing meanwhile", value: changes, unit: "in all", over: -1, under: 1 },
      ];
    } finally {
      await browser.close();
    }
  });
