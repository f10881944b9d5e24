import type { Rules } from "../campaign/rules.ts";
import type { State } from "../campaign/state.ts";
import { markOf, newWaits, waitsOf, wordsFor, type Wait } from "../campaign/waits.ts";
import { onlooker } from "../kernel/audience.ts";
import { listed, phraseFor } from "../kernel/phrase.ts";
import { CHANNEL } from "./store/receivers.ts";

/** For one seat's devices, or for the campaign's channel. It gets its words when it is sent, from what is still true. */
export interface Notice {
  readonly seat: string;
  /** By `markOf`. */
  readonly waits: readonly string[];
  /** In milliseconds. */
  readonly after: number;
}

export interface Message {
  readonly title: string;
  readonly text: string;
}

/** A phone that has just been locked seems present for a little longer, so those who do are looked at again. */
const SECOND_LOOK = 40_000;

const LONGEST = 1000;

const shortened = (text: string) => (text.length > LONGEST ? `${text.slice(0, LONGEST).toWellFormed()}…` : text);

const distinct = <Item>(items: readonly Item[]) => [...new Set(items)];

function channelText(waits: readonly Wait[]): string {
  const read = waits.map((wait) => ({ name: wait.seat.name, what: phraseFor(onlooker, wait.what) }));
  const lines = distinct(read.map(({ what }) => what)).map((what) => {
    const names = distinct(read.filter((each) => each.what === what).map(({ name }) => name));
    return `Your turn, ${listed(names)}: ${what}`;
  });
  return lines.join("\n");
}

const isFor = (seat: string, wait: Wait) => (seat === CHANNEL ? wait.audience === "everyone" : wait.seat.id === seat);

type Presence = (seat: string) => boolean;

/** For the seats that a command has begun to wait on, apart from its `sender`. */
export function noticesOf(
  rules: Rules,
  before: State,
  after: State,
  sender: string | undefined,
  present: Presence,
): Notice[] {
  const fresh = newWaits(rules, before, after).filter(({ seat }) => seat.id !== sender);
  return [false, true].flatMap((there) => {
    const group = fresh.filter(({ seat }) => present(seat.id) === there);
    return [...distinct(group.map(({ seat }) => seat.id)), CHANNEL]
      .map((seat) => ({
        seat,
        waits: group.filter((wait) => isFor(seat, wait)).map(markOf),
        after: there ? SECOND_LOOK : 0,
      }))
      .filter(({ waits }) => waits.length > 0);
  });
}

/** “It is your turn”, for those of the waits that still stand and whose seats are not at the table to see it. */
export function messageFor(
  rules: Rules,
  state: State,
  seat: string,
  marks: readonly string[] | undefined,
  present: Presence,
): Message | undefined {
  const waits = waitsOf(rules, state).filter(
    (wait) => isFor(seat, wait) && (marks?.includes(markOf(wait)) ?? true) && !present(wait.seat.id),
  );
  if (waits.length === 0) return undefined;
  const own = () => `It is your turn: ${distinct(waits.map((wait) => wordsFor(state, wait))).join("; ")}`;
  return { title: state.table.name, text: shortened(seat === CHANNEL ? channelText(waits) : own()) };
}
