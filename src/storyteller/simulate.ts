import { Situation, situationIn } from "../campaign/booklet/situation.ts";
import { admit, decide, type Decided, found } from "../campaign/engine/decide.ts";
import type { Rules } from "../campaign/engine/rules.ts";
import type { State } from "../campaign/engine/state.ts";
import { seededDice } from "../dice/index.ts";
import type { Adventure } from "../documents/adventures/format.ts";
import { handleOf } from "../documents/adventures/places.ts";
import type { Request } from "../kit/command.ts";
import { named, namesOf } from "../kit/phrase.ts";
import { type Refusal, refuse } from "../kit/refusal.ts";
import { firstStoryteller, nextCommand } from "./computer.ts";
import { AutomaticPlayer } from "./players.ts";

const MOST_COMMANDS = 10_000;

export interface Run {
  /** Missing if it got stuck, and then `stuck` says where and why. */
  readonly ending?: string;
  readonly stuck?: string;
  readonly places: readonly string[];
  readonly commands: number;
}

export type Watcher = (decided: Decided, request: Request) => void;

function circumstancesFor(seed: string) {
  let ids = 0;
  const dice = seededDice(seed);
  return { dice: { open: dice, secret: dice }, now: new Date(0).toISOString(), newId: () => `${seed}-${++ids}` };
}

const accepted = (result: Decided | Refusal) => ("code" in result ? refuse(result.code, result.message) : result);

/** The commands that furnish a new campaign with an adventure. */
export const furnishing = (adventure: Adventure, computer: boolean): Request[] => [
  { type: "set-adventure", adventure },
  { type: "begin-adventure" },
  ...(computer ? [{ type: "seat-computer", seated: true }] : []),
];

/** A table with one player, where the computer has begun the adventure. */
export const tableFor = (rules: Rules, adventure: Adventure): State =>
  furnishedTable(rules, adventure.cover.name, furnishing(adventure, true));

export function furnishedTable(rules: Rules, name: string, requests: readonly Request[]): State {
  const circumstances = circumstancesFor("table");
  const founding = accepted(found(rules, name, circumstances));
  const send = (state: State, request: Request) =>
    accepted(decide(rules, state, founding.seat, request, circumstances)).state;
  const furnished = requests.reduce(send, founding.state);
  return accepted(admit(rules, furnished, { name: "Player", role: "player" }, circumstances)).state;
}

interface Playing {
  readonly seed: string;
  readonly player: AutomaticPlayer;
  readonly isOver: (now: Situation) => boolean;
  readonly most: number;
  readonly watch?: Watcher;
}

/** Plays on until it is over or stuck, with the commands that a real table would see. */
export function playOn(rules: Rules, table: State, { seed, player, isOver, most, watch }: Playing) {
  const circumstances = circumstancesFor(seed);
  let state = table;
  for (let commands = 0; ; commands++) {
    const now = situationIn({ rules, state });
    const stuck = (why: string) => ({ now, commands, stuck: `At ${now.progress.place ?? "the start"}: ${why}` });
    if (isOver(now)) return { now, commands, stuck: undefined };
    if (commands >= most) return stuck("no ending came.");

    const own = nextCommand(rules, state);
    const seat = own ? firstStoryteller(state) : Object.values(state.table.seats).find(({ role }) => role === "player");
    const request = own ?? (seat && player.move(now, seat));
    if (!seat || !request) return stuck("there is nothing left to do.");
    const decided = decide(rules, state, seat.id, request, circumstances);
    if ("code" in decided) return stuck(`${request.type} was refused. ${decided.message}`);
    watch?.(decided, request);
    ({ state } = decided);
  }
}

/** Plays from `tableFor` to an ending. */
export function playThrough(rules: Rules, table: State, seed: string, watch?: Watcher): Run {
  const player = new AutomaticPlayer(seededDice(`${seed}/player`));
  const isOver = ({ progress }: Situation) => progress.ending !== undefined;
  const { now, commands, stuck } = playOn(rules, table, { seed, player, isOver, most: MOST_COMMANDS, watch });
  return {
    ...(stuck === undefined ? { ending: now.progress.ending } : { stuck }),
    places: now.adventure.places.flatMap((place) => (now.isMarked(handleOf(place)) ? [place.name] : [])),
    commands,
  };
}

const counts = (names: readonly string[], among: readonly string[]) =>
  Object.fromEntries(names.map((name) => [name, among.filter((each) => each === name).length]));

export function summaryOf({ places, endings }: Adventure, runs: readonly Run[]) {
  const reached = runs.flatMap(({ ending }) => ending ?? []);
  const won = reached.filter((name) => named(endings, name)?.won).length;
  const reasons = runs.flatMap(({ stuck }) => stuck ?? []);
  return {
    runs: runs.length,
    won,
    lost: reached.length - won,
    stuck: reasons.length,
    endings: counts(namesOf(endings), reached),
    places: counts(
      namesOf(places),
      runs.flatMap((run) => run.places),
    ),
    whyStuck: counts([...new Set(reasons)], reasons),
  };
}
