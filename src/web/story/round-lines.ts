import { sumBy } from "../../kit/arithmetic.ts";
import type { BlowView, RollView } from "../../kit/card-view.ts";
import { correctionKey } from "../../kit/entries.ts";
import { headcount } from "../../kit/headcount.ts";
import type { Keyed } from "../../kit/keyed.ts";
import { capitalise, counted, listed } from "../../kit/phrase.ts";
import type { CardEntry, Round } from "./rounds.ts";

/** Whom a summary is for. */
export interface Reading {
  /** The reader's own heroes. One alone is called “you”. */
  readonly heroes: readonly string[];
  readonly corrections: Keyed<number>;
}

export interface Amount {
  readonly value: number;
  /** Before the Storyteller's correction. */
  readonly was?: number;
  /** The reader may not know the armor that comes off it. */
  readonly beforeArmor?: boolean;
  /** What is yet to be done to it, such as `× 2`. */
  readonly then?: string;
}

/** One line of a summary: a blow, or else a whole card. */
export interface Line {
  readonly key: string;
  readonly card: CardEntry;
  readonly blow?: BlowView;
  /** Those of the party are `strong`. */
  readonly words: readonly { readonly text: string; readonly strong?: boolean }[];
  readonly detail: string;
  /** For the reader's own line: the roll that they made. */
  readonly roll?: RollView;
  readonly amount?: Amount;
  readonly fell: boolean;
  readonly secret: boolean;
  readonly own?: "deed" | "suffered";
}

export interface Summary {
  readonly own: readonly Line[];
  readonly others: readonly Line[];
  readonly misses: readonly Line[];
  /** `3 hits`, or nothing before any blow is struck. */
  readonly hits?: string;
  /** `two goblins fell` */
  readonly fallen?: string;
}

export const NOBODY_FELL = "nobody fell";

const UNSEEN = "something unseen";

const lands = ({ result }: BlowView) => result === "hit" || result === "heal";

const isSecret = ({ only, apart }: CardEntry) => only !== undefined && !apart;

const rollOf = (card: CardEntry, place = -1): RollView | undefined => card.rolls[place];

const isRare = (roll?: RollView) => roll?.tone === "feat" || roll?.tone === "fumble";

function amountOf(card: CardEntry, blow: BlowView, { corrections }: Reading): Amount | undefined {
  const outcomes = blow.outcomes.flatMap((place) => {
    const outcome = card.outcomes[place];
    return outcome ? [{ ...outcome, corrected: corrections[correctionKey(card.id, place)] }] : [];
  });
  const sum = (value: (outcome: (typeof outcomes)[number]) => number | undefined) =>
    sumBy(outcomes, (outcome) => value(outcome) ?? 0);
  const [first] = outcomes;
  if (!first) return undefined;
  if (first.amount !== undefined) {
    const [was, value] = [sum(({ amount }) => amount), sum(({ amount, corrected }) => corrected ?? amount)];
    return { value, ...(was !== value && { was }) };
  }
  const whole =
    blow.result === "hit" && blow.bySide === "party" && outcomes.every(({ working }) => working.parts.length > 0);
  if (!whole || (first.then !== undefined && outcomes.length > 1)) return undefined;
  return {
    value: Math.max(
      0,
      sum(({ working }) => working.total),
    ),
    beforeArmor: true,
    then: first.then,
  };
}

function wordsOf(blow: BlowView, you: string | undefined): Line["words"] {
  const { by, at, result } = blow;
  const isYou = (id?: string) => id !== undefined && id === you;
  const subject = { text: isYou(by) ? "You" : (blow.byName ?? capitalise(UNSEEN)), strong: blow.bySide === "party" };
  const object = { text: isYou(at) ? "you" : (blow.atName ?? UNSEEN), strong: blow.atSide === "party" };
  const verb = (mine: string, theirs: string) => ({ text: isYou(by) ? mine : theirs });
  if (result === "fail") return [subject, verb(" fail to cast", " fails to cast")];
  if (by !== undefined && by === at && lands(blow)) {
    const done = result === "hit" ? "hurt" : "healed";
    return [subject, verb(` are ${done}`, ` is ${done}`)];
  }
  const verbs = {
    hit: verb(" hit ", " hits "),
    heal: verb(" heal ", " heals "),
    miss: verb(" miss ", " misses "),
    effect: blow.fell || blow.conditions ? verb(" catch ", " catches ") : verb(" do no harm to ", " does no harm to "),
  };
  return [subject, verbs[result], object];
}

/** Why a reader's own roll was enough, or was not. */
function needing(own: RollView | undefined, theirs: RollView | undefined, lost: boolean): string {
  if (!own?.needed) return "";
  const beaten = lost && theirs && (own.tone === "good" || own.tone === "feat");
  return `${own.needed.total} or less${beaten ? `, but their ${theirs.total} won` : ""}`;
}

function ownOf(blow: BlowView, { heroes }: Reading): Line["own"] {
  if (heroes.includes(blow.by ?? "")) return "deed";
  const touches = lands(blow) || blow.fell || blow.conditions;
  return touches && heroes.includes(blow.at ?? "") ? "suffered" : undefined;
}

/** A fumbled defence belongs to the blow that it met, since it has no line of its own. */
function rareOf(card: CardEntry, blow: BlowView): string | undefined {
  const [roll, defence] = [rollOf(card, blow.roll), rollOf(card, blow.defence)];
  if (isRare(roll)) return roll?.verdict?.split(",")[0];
  const defends = !card.blows?.some((each) => each.roll === blow.defence);
  return defends && defence?.tone === "fumble" ? `${blow.atName ?? "the defender"} fumbles` : undefined;
}

function blowLine(card: CardEntry, blow: BlowView, key: string, reading: Reading): Line {
  const [roll, defence, own] = [rollOf(card, blow.roll), rollOf(card, blow.defence), ownOf(blow, reading)];
  const you = reading.heroes.length === 1 ? reading.heroes[0] : undefined;
  const tied = card.blows?.some((each) => each.roll === blow.defence && lands(each));
  const [needed, defended] = [needing(roll, defence, blow.result === "miss"), needing(defence, roll, !tied)];
  const details = [
    [blow.with, own === "deed" && needed && `needing ${needed}`].filter(Boolean).join(", "),
    own === "suffered" && defended && `${you === undefined ? (blow.atName ?? "they") : "you"} needed ${defended}`,
    rareOf(card, blow),
    blow.conditions?.join(", ").toLowerCase(),
  ];
  return {
    key,
    card,
    blow,
    words: wordsOf(blow, you),
    detail: capitalise(details.filter(Boolean).join(" · ")),
    roll: own && (own === "deed" ? roll : defence),
    amount: amountOf(card, blow, reading),
    fell: blow.fell ?? false,
    secret: isSecret(card) || (blow.secret ?? false),
    own,
  };
}

/** `6 asleep`, or `Goblin 2 is asleep`. */
function effectsOf(blows: readonly BlowView[]): string[] {
  return [...new Set(blows.flatMap(({ conditions = [] }) => conditions))].map((name) => {
    const taken = blows.filter(({ conditions }) => conditions?.includes(name));
    return `${taken.length === 1 ? `${taken[0]?.atName ?? UNSEEN} is` : `${taken.length} are`} ${name.toLowerCase()}`;
  });
}

/** A card that wounds nobody says best in its own title what it is. */
function newsLine(card: CardEntry, reading: Reading): Line {
  const { blows = [], title, notes, secretNotes, rolls } = card;
  const [blow] = blows;
  const own = blows.map((each) => ownOf(each, reading)).find(Boolean);
  const roll = blow ? (own === "deed" ? rollOf(card, blow.roll) : undefined) : rolls.findLast(({ needed }) => needed);
  const rolled = roll?.needed && `${blow ? "" : `rolled ${roll.total}, `}needing ${roll.needed.total} or less`;
  const note = blow || rolled || secretNotes?.includes(0) ? undefined : notes[0];
  return {
    key: card.id,
    card,
    blow,
    words: [{ text: title }],
    detail: capitalise([rolled, ...effectsOf(blows), note].filter(Boolean).join(" · ")),
    roll: own && roll,
    fell: blows.some(({ fell }) => fell),
    secret: isSecret(card),
    own,
  };
}

function linesOf(card: CardEntry, reading: Reading): Line[] {
  const { blows = [], style } = card;
  if (style === "heading") return [];
  return blows.some((blow) => lands(blow) || blow.result === "miss")
    ? blows.map((blow, place) => blowLine(card, blow, `${card.id}/${place}`, reading))
    : [newsLine(card, reading)];
}

/** A fumble is not folded away, because something may come of it. */
const isMiss = ({ card, blow, key, fell }: Line) =>
  blow !== undefined &&
  key !== card.id &&
  (blow.result === "miss" || (blow.result === "effect" && !fell && !blow.conditions)) &&
  !rareOf(card, blow)?.includes("fumble");

function fallenIn(cards: readonly CardEntry[]): string[] {
  const byBlows = cards.flatMap(({ blows = [] }) => blows).filter(({ fell }) => fell);
  const otherwise = cards.flatMap(({ falls = [] }) => falls).filter(({ state }) => state !== "up");
  const names = new Map([
    ...byBlows.map(({ at, atName = UNSEEN }) => [at, atName] as const),
    ...otherwise.map(({ id, name }) => [id, name] as const),
  ]);
  return headcount([...names.values()]);
}

export function summaryOf({ cards }: Pick<Round, "cards">, reading: Reading): Summary {
  const lines = cards.flatMap((card) => linesOf(card, reading));
  const rest = lines.filter(({ own }) => !own);
  const blows = cards.flatMap((card) => card.blows ?? []);
  const [hits, fallen] = [blows.filter(({ result }) => result === "hit").length, fallenIn(cards)];
  return {
    own: ["deed", "suffered"].flatMap((kind) => lines.filter(({ own }) => own === kind)),
    others: rest.filter((line) => !isMiss(line)),
    misses: rest.filter(isMiss),
    hits: blows.length === 0 ? undefined : hits === 0 ? "no hits" : counted(hits, "hit"),
    fallen: fallen.length > 0 ? `${listed(fallen)} fell` : blows.length > 0 ? NOBODY_FELL : undefined,
  };
}

export const sentenceOf = ({ words }: Line): string => words.map(({ text }) => text).join("");
