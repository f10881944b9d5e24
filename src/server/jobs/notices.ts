import type { Rules } from "../../campaign/engine/rules.ts";
import type { State } from "../../campaign/engine/state.ts";
import { questionsOf, stageIn, type Wait, waitsOf, wordsFor } from "../../campaign/questions/all.ts";
import { onlooker } from "../../kit/audience.ts";
import { listed, phraseFor } from "../../kit/phrase.ts";
import { CHANNEL } from "../store/receivers.ts";

/** For one seat's devices, or for the campaign's channel. */
export interface Notice {
  readonly seat: string;
  /** The marks of waits. They get their words when it is sent, if they still stand. */
  readonly waits: readonly string[];
  /** What has happened, and stays true. */
  readonly news?: string;
  /** In milliseconds. */
  readonly after: number;
}

export interface Message {
  readonly title: string;
  readonly text: string;
}

interface Change {
  readonly before: State;
  readonly after: State;
  /** The seat that sent the command, unless the server did. */
  readonly sender?: string;
  /** The scene whose deadline has passed. */
  readonly missed?: string;
}

type Presence = (seat: string) => boolean;

/** A phone that has just been locked seems present for a little longer, so those who do are looked at again. */
const SECOND_LOOK = 40_000;

const LONGEST = 1000;

const shortened = (text: string) => (text.length > LONGEST ? `${text.slice(0, LONGEST).toWellFormed()}…` : text);

const distinct = <Item>(items: readonly Item[]) => [...new Set(items)];

const isFor = (seat: string, wait: Wait) =>
  seat === CHANNEL ? wait.question.audience === "everyone" : wait.seat.id === seat;

/** “Your turn, Ada and Ben: Round 2” for the channel, and for a seat its own words. */
function lines(state: State, seat: string, waits: readonly Wait[], lead: { channel: string; own: string }): string[] {
  if (waits.length === 0) return [];
  if (seat !== CHANNEL) return [`${lead.own}: ${distinct(waits.map((wait) => wordsFor(state, wait))).join("; ")}`];
  const read = waits.map((wait) => ({ name: wait.seat.name, what: phraseFor(onlooker, wait.question.what) }));
  return distinct(read.map(({ what }) => what)).map((what) => {
    const names = distinct(read.filter((each) => each.what === what).map(({ name }) => name));
    return `${lead.channel} ${listed(names)}: ${what}`;
  });
}

/** For the seats that a command has begun to wait on, and those that have missed a deadline. */
export function noticesOf(rules: Rules, { before, after, sender, missed }: Change, present: Presence): Notice[] {
  if (questionsOf(rules, after).length === 0 && missed === undefined) return [];
  const old = waitsOf(rules, before);
  const fresh = waitsOf(rules, after).filter(
    ({ seat, mark }) => seat.id !== sender && !old.some((each) => each.mark === mark),
  );
  const stage = missed === undefined ? [] : stageIn(rules, before, missed);
  const late = old.filter(({ question, seat }) => stage.includes(question) && !present(seat.id));
  const passed = { channel: "The deadline has passed for", own: "The deadline has passed" };
  return [false, true].flatMap((there) => {
    const [called, told] = [fresh.filter(({ seat }) => present(seat.id) === there), there ? [] : late];
    return [...distinct([...called, ...told].map(({ seat }) => seat.id)), CHANNEL].flatMap((seat) => {
      const waits = called.filter((wait) => isFor(seat, wait)).map(({ mark }) => mark);
      const news =
        lines(
          before,
          seat,
          told.filter((wait) => isFor(seat, wait)),
          passed,
        ).join("\n") || undefined;
      return waits.length > 0 || news ? [{ seat, waits, news, after: there ? SECOND_LOOK : 0 }] : [];
    });
  });
}

/** Its news, and those of its waits that still stand and whose seats are not at the table to see them. */
export function messageFor(
  rules: Rules,
  state: State,
  { seat, waits: marks, news }: Pick<Notice, "seat"> & Partial<Notice>,
  present: Presence,
): Message | undefined {
  const waits = waitsOf(rules, state).filter(
    (wait) => isFor(seat, wait) && (marks?.includes(wait.mark) ?? true) && !present(wait.seat.id),
  );
  const all = [news ?? [], lines(state, seat, waits, { channel: "Your turn,", own: "It is your turn" })].flat();
  return all.length > 0 ? { title: state.table.name, text: shortened(all.join("\n")) } : undefined;
}
