import { plain } from "../campaign/markdown.ts";
import type { Rules } from "../campaign/rules.ts";
import type { State } from "../campaign/state.ts";
import { newWaits, wordsFor, type Wait } from "../campaign/waits.ts";
import { onlooker } from "../kernel/audience.ts";
import { listed, phraseFor } from "../kernel/phrase.ts";
import { CHANNEL } from "./store/receivers.ts";

/** For one seat's devices, or for the campaign's channel. */
export interface Notice {
  readonly seat: string;
  readonly title: string;
  readonly text: string;
}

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

/** “It is your turn”, for the seats that a command has begun to wait on and that are not at the table to see it. */
export function noticesOf(rules: Rules, before: State, after: State, absent: (seat: string) => boolean): Notice[] {
  const waits = newWaits(rules, before, after).filter(({ seat }) => absent(seat.id));
  const title = after.table.name;
  const personal = distinct(waits.map(({ seat }) => seat.id)).map((seat) => {
    const words = distinct(waits.filter((wait) => wait.seat.id === seat).map((wait) => wordsFor(after, wait)));
    return { seat, title, text: shortened(`It is your turn: ${words.join("; ")}`) };
  });
  const open = waits.filter(({ audience }) => audience === "everyone");
  return open.length > 0 ? [...personal, { seat: CHANNEL, title, text: shortened(channelText(open)) }] : personal;
}

/** Chat programs that ignore `allowed_mentions` find no mention, and no link, behind a word joiner. */
const inert = (text: string) => plain(text).replace(/@|:(?=\/\/)/g, "$&\u2060");

const SUPPRESS_EMBEDS = 4;

export const webhookBody = ({ title, text }: Omit<Notice, "seat">, link: string | undefined): string =>
  JSON.stringify({
    content: [`**${inert(title)}**`, inert(text).slice(0, 1600).toWellFormed(), link].filter(Boolean).join("\n"),
    username: "Realms",
    allowed_mentions: { parse: [] },
    flags: SUPPRESS_EMBEDS,
  });
