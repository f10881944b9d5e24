import type { Rules } from "../campaign/engine/rules.ts";
import { entryAt } from "../campaign/story/journal.ts";
import { seededDice } from "../dice/index.ts";
import type { Adventure } from "../documents/adventures/format.ts";
import { sumBy } from "../kit/arithmetic.ts";
import { partyIn } from "../kit/cast.ts";
import type { Request } from "../kit/command.ts";
import type { Entry } from "../kit/entries.ts";
import type { Keyed } from "../kit/keyed.ts";
import { DAY } from "../kit/time.ts";
import { furnishedTable, playOn, type Watcher } from "./simulate.ts";
import { Wanderer } from "./wanderer.ts";

/** Repetition is measured over a run's first choices. */
const CHOICES = 300;
const COMMANDS_A_DAY = 60;

export interface RealmRun {
  readonly stuck?: string;
  readonly alive: boolean;
  readonly work: Keyed<number>;
  readonly sites: Keyed<number>;
  readonly sentences: number;
  readonly repeats: number;
  /** What the player read, if that was asked for. */
  readonly story: readonly Entry[];
}

/** The commands that furnish a new campaign with a realm, and put some adventures on its map. */
export const realmFurnishing = (computer: boolean, seed?: string, adventures: readonly Adventure[] = []): Request[] => [
  { type: "begin-realm", seed },
  ...adventures.flatMap((adventure, at) => [
    { type: "add-booklet", booklet: `adventure-${at + 1}`, adventure },
    { type: "place-in-realm", booklet: `adventure-${at + 1}` },
  ]),
  ...(computer ? [{ type: "seat-computer", seated: true }] : []),
];

/** Plays a realm of its own for so many days, with the computer as Storyteller. */
export function liveThrough(rules: Rules, seed: string, days: number, keepStory = false, also?: Watcher): RealmRun {
  const table = furnishedTable(rules, "A realm", realmFurnishing(true, seed));
  const seat = Object.values(table.table.seats).find(({ role }) => role === "player");
  const [story, read]: [Entry[], Set<string>] = [[], new Set()];
  let [choices, sentences, first]: [number, number, string[]] = [0, 0, []];

  const watch: Watcher = (decided, request) => {
    also?.(decided, request);
    const { characters, progress } = decided.state.play;
    if (first.length === 0 && progress?.place !== undefined) first = partyIn(characters).map(({ id }) => id);
    choices += Number(request.type === "choose-option");
    for (const entry of seat && (keepStory || choices <= CHOICES)
      ? decided.journal.flatMap((each) => entryAt(seat, each) ?? [])
      : []) {
      if (keepStory) story.push(entry);
      const told = "text" in entry && choices <= CHOICES ? entry.text.split(/(?<=[.!?]["”]?)\s+/) : [];
      sentences += told.length;
      for (const sentence of told) read.add(sentence);
    }
  };
  const end = table.play.time + days * DAY;
  const player = new Wanderer(seededDice(`${seed}/player`));
  const { now, stuck } = playOn(rules, table, {
    seed,
    player,
    watch,
    most: 1000 + COMMANDS_A_DAY * days,
    isOver: ({ state }) => state.play.time >= end,
  });
  const { characters, life } = now.state.play;
  const alive = first.some((id) => characters[id] && !rules.game.glance(characters[id]).dead);
  return {
    stuck,
    alive,
    work: life?.work ?? {},
    sites: life?.cleared ?? {},
    sentences,
    repeats: sentences - read.size,
    story,
  };
}

/** `kinds` are those of the packs, so that one which was never finished shows as 0. */
export function realmSummary(runs: readonly RealmRun[], kinds: { work: readonly string[]; sites: readonly string[] }) {
  const byKind = (part: "work" | "sites") =>
    Object.fromEntries(kinds[part].map((kind) => [kind, sumBy(runs, (run) => run[part][kind] ?? 0)]));
  return {
    runs: runs.length,
    stuck: sumBy(runs, ({ stuck }) => Number(stuck !== undefined)),
    alive: sumBy(runs, ({ alive }) => Number(alive)),
    work: byKind("work"),
    sites: byKind("sites"),
    repeated:
      sumBy(runs, ({ repeats }) => repeats) /
      Math.max(
        1,
        sumBy(runs, ({ sentences }) => sentences),
      ),
    whyStuck: [...new Set(runs.flatMap(({ stuck }) => stuck ?? []))],
  };
}

/** A story as Markdown. A card is its title, and the blows of a fight are left out. */
export const transcriptOf = (story: readonly Entry[]): string =>
  story
    .flatMap((entry) => {
      if ("text" in entry) return [entry.voice === "character" ? `**${entry.speaker}:** ${entry.text}` : entry.text];
      if (entry.round) return [];
      const rows = (entry.rows ?? []).map(({ label, text }) => `${label} ${text}`);
      return [
        entry.style === "heading"
          ? `## ${entry.title}`
          : `> ${[entry.title + (entry.badge ? ` (${entry.badge.text})` : ""), ...rows].join("  \n> ")}`,
      ];
    })
    .join("\n\n");
