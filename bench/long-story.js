import { chromium as browsers } from "@playwright/test";
import { decide } from "../dist/campaign/engine/decide.js";
import { seededDice } from "../dist/dice/index.js";
import { catalog } from "../scripts/built-catalog.js";
import { newId } from "../dist/node/secrets.js";
import { History } from "../dist/server/live/history.js";
import { isSnapshotDue, keepSnapshot } from "../dist/server/store/snapshots.js";
import { openStore } from "../dist/server/store/store.js";
import { chromium } from "../scripts/chromium.js";
import { atTable } from "./table.js";

const ENTRIES = 100_000;
const BATCH = 1000;

/** Sentences of 40 words, of which a few are common and thousands are rare, as in real prose. */
function writer() {
  const dice = seededDice("a long story");
  const syllable = (number) => "tkmrslndbg"[number % 10] + "aeiou"[Math.floor(number / 10) % 5];
  const word = (rank) =>
    rank === 1 ? "the" : syllable(rank) + syllable(Math.floor(rank / 50)) + syllable(Math.floor(rank / 2500));
  return () => Array.from({ length: 40 }, () => word(Math.floor(20_000 ** (dice.face(0, 9999) / 10_000)))).join(" ");
}

/** Real commands, committed a thousand at a time: posts, whispers and rolls, from every seat. */
export async function fill(data, campaign, entries = ENTRIES) {
  const store = await openStore({ data });
  const dice = { open: seededDice("open"), secret: seededDice("secret") };
  const rules = catalog.rulesFor("roa");
  let state = await new History(store.log, campaign, rules).at((await store.log.head(campaign)).version);
  const seats = Object.keys(state.table.seats);
  const [sentence, due] = [writer(), []];
  for (let done = 0; done < entries; done += BATCH) {
    const commits = Array.from({ length: Math.min(BATCH, entries - done) }, (_, index) => {
      const seat = seats[index % seats.length];
      const character = Object.keys(state.table.casting).find((id) => state.table.casting[id].player === seat);
      const audience = index % 11 === 0 ? "storyteller" : "everyone";
      const command = index % 4 === 0 ? { type: "roll", notation: "2d6" } : { type: "post", text: sentence() };
      const at = new Date().toISOString();
      const decided = decide(rules, state, seat, { ...command, character, audience }, { dice, now: at, newId });
      state = decided.state;
      if (isSnapshotDue(state.version, [])) due.push(state);
      return store.log.append({ ...decided, campaign, command: newId(), at, bytes: 0 });
    });
    await Promise.all(commits);
    for (const each of due.splice(0)) await keepSnapshot(store.database, campaign, each);
  }
  await store.engine.close();
}

async function median(work) {
  const times = [];
  for (let run = 0; run < 21; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.toSorted((a, b) => a - b)[10];
}

/** Scrolls back through a thousand entries, and gives the most that the page held at once. */
async function mostHeld(origin, id, token) {
  const browser = await browsers.launch({ executablePath: chromium });
  try {
    const page = await browser.newPage();
    await page.goto(`${origin}/seat#${id}.${token}`);
    await page.locator("[data-entry]").first().waitFor();
    const seen = new Set();
    let most = 0;
    for (let turn = 0; seen.size < 1000; turn++) {
      if (turn > 500) throw new Error("The page stopped scrolling back.");
      await page.getByRole("group", { name: "The story so far" }).evaluate((box) => box.scrollBy(0, -3000));
      await page.waitForTimeout(50);
      const held = await page.locator("[data-entry]").evaluateAll((all) => all.map(({ dataset }) => dataset.entry));
      for (const entry of held) seen.add(entry);
      most = Math.max(most, held.length);
    }
    return most;
  } finally {
    await browser.close();
  }
}

const searches = [
  "search=the",
  "search=t",
  "search=the+ka+m",
  "search=nowhere",
  "character=Tam+Quill",
  "kind=player",
  "search=the&kind=player",
];

export const longStory = () =>
  atTable(async ({ origin, id, data, tokens: [storyteller, player], ask }) => {
    await fill(data, id);
    const { entries } = await ask("/journal?after=start&limit=1", player);
    await ask("/bookmark", player, { entry: entries[0].id });
    const opening = await median(() =>
      Promise.all(["/view", "/bookmark", "/journal?limit=60"].map((path) => ask(path, player))),
    );
    const times = [];
    for (const query of searches) times.push([query, await median(() => ask(`/journal?limit=50&${query}`, player))]);
    const [slowest, value] = times.toSorted((a, b) => b[1] - a[1])[0];
    return [
      { what: "Opening a table of 100,000 entries", value: opening, unit: "ms", under: 100 },
      { what: "The slowest of seven searches in it", value, unit: "ms", under: 100, also: `, ${slowest}` },
      {
        what: "The most that the page holds of it",
        value: await mostHeld(origin, id, storyteller),
        unit: "entries",
        under: 301,
      },
    ];
  });
