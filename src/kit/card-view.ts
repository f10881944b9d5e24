import { knows, onlooker, type Viewer } from "./audience.ts";
import type { Blow, Card, Fact, Fall, FightRound, Icon, Note, Offer, Outcome, RollLine, Tone } from "./card.ts";
import { canSee, type Side } from "./character.ts";
import { phraseFor } from "./phrase.ts";
import { plus, tally, tallyFor, type TallyView } from "./tally.ts";

export interface RollView {
  readonly who: string;
  readonly total: number;
  readonly faces: readonly number[];
  readonly working: string;
  readonly typed?: true;
  readonly source?: string;
  /** Not everyone who reads the card sees this roll. */
  readonly secret?: true;
  readonly needed?: TallyView;
  readonly verdict?: string;
  readonly tone?: Tone;
}

export interface OutcomeView {
  readonly kind: Outcome["kind"];
  readonly who: string;
  /** Both are missing for a viewer who may not know the amount. */
  readonly amount?: number;
  readonly character?: string;
  readonly working: TallyView;
  readonly then?: string;
  readonly typed?: boolean;
}

export interface BlowView {
  /** Character ids. Each is missing, with its name and side, for a viewer who cannot see that character. */
  readonly by?: string;
  readonly at?: string;
  readonly byName?: string;
  readonly atName?: string;
  readonly bySide?: Side;
  readonly atSide?: Side;
  readonly with?: string;
  readonly result: Blow["result"];
  /** Places in the card's `rolls` and `outcomes`. */
  readonly roll?: number;
  readonly defence?: number;
  readonly outcomes: readonly number[];
  readonly fell?: true;
  readonly conditions?: readonly string[];
  /** One of the two is hidden from the players. */
  readonly secret?: true;
}

export interface CardView {
  readonly style: "card" | "heading" | "notice";
  readonly icon?: Icon;
  readonly title: string;
  readonly badge?: Card["badge"];
  readonly rolls: readonly RollView[];
  readonly outcomes: readonly OutcomeView[];
  readonly notes: readonly string[];
  /** The places in `notes` of those that not every reader of the card sees. */
  readonly secretNotes?: readonly number[];
  readonly rows?: readonly { readonly label: string; readonly text: string }[];
  readonly offers?: readonly Offer[];
  readonly round?: FightRound;
  readonly blows?: readonly BlowView[];
  readonly falls?: readonly Fall[];
  readonly facts?: readonly Fact[];
  readonly notable?: boolean;
  readonly rule?: string;
}

export function cardFor(viewer: Viewer, card: Card): CardView {
  const { outcomes = [] } = card;
  const rolls = card.rolls?.filter((line) => knows(viewer, line.audience)) ?? [];
  const notes = card.notes?.filter((note) => knows(viewer, note.audience)) ?? [];
  const isSecret = ({ audience }: Note | RollLine) => !knows(onlooker, audience) && knows(onlooker, card.audience);
  const secretNotes = notes.flatMap((note, index) => (isSecret(note) ? [index] : []));
  return {
    style: card.style ?? "card",
    icon: card.icon,
    title: phraseFor(viewer, card.title),
    badge: card.badge,
    rolls: rolls.map((line) => ({ ...rollFor(viewer, line), ...(isSecret(line) && { secret: true }) })),
    outcomes: outcomes.map((outcome) => outcomeFor(viewer, outcome)),
    notes: notes.map((note) => phraseFor(viewer, note.text)),
    ...(secretNotes.length > 0 && { secretNotes }),
    rows: card.rows
      ?.filter((row) => knows(viewer, row.audience))
      .map(({ label, text }) => ({ label, text: phraseFor(viewer, text) })),
    offers: viewer.storyteller && card.offers?.length ? card.offers : undefined,
    ...(card.round && { round: card.round }),
    ...(card.blows?.length && { blows: card.blows.flatMap((blow) => blowFor(viewer, blow, rolls, outcomes)) }),
    ...(card.falls?.length && { falls: card.falls }),
    ...(card.facts && { facts: card.facts }),
    notable: card.notable,
    rule: card.rule,
  };
}

function blowFor(viewer: Viewer, blow: Blow, rolls: readonly RollLine[], outcomes: readonly Outcome[]): BlowView[] {
  const [by, at] = [blow.by, blow.at].map((each) => (each && canSee(viewer, each) ? each : undefined));
  const own = blow.outcomes?.map((outcome) => outcomes.indexOf(outcome)) ?? [];
  // Beyond the card's outcomes, even the number of blows would tell how many are hidden, or how they fight.
  if (own.length === 0 && (!by || (blow.at && !at))) return [];
  const [roll = -1, defence = -1] = [blow.roll, blow.defence].map((line) => line && rolls.indexOf(line));
  const means = by && blow.with ? phraseFor(viewer, blow.with) : "";
  return [
    {
      ...(by && { by: by.id, byName: by.name, bySide: by.side }),
      ...(at && { at: at.id, atName: at.name, atSide: at.side }),
      ...(means !== "" && { with: means }),
      result: blow.result,
      ...(roll >= 0 && { roll }),
      ...(defence >= 0 && { defence }),
      outcomes: own,
      ...(at && blow.fell && { fell: true }),
      ...(at && blow.conditions?.length && { conditions: blow.conditions }),
      ...((by?.hidden || at?.hidden) && { secret: true }),
    },
  ];
}

function rollFor(viewer: Viewer, { who, rolled, needed, neededAudience, verdict, tone }: RollLine): RollView {
  return {
    who: phraseFor(viewer, who),
    total: rolled.total,
    faces: rolled.faces,
    working: rolled.working,
    typed: rolled.typed,
    ...(rolled.source && { source: rolled.source }),
    needed: needed && knows(viewer, neededAudience) ? tallyFor(viewer, needed) : undefined,
    verdict,
    tone,
  };
}

/** A sum with parts left out has to add up all the same, or else it is not shown. */
function workingFor(viewer: Viewer, { working, amount, audience, then }: Outcome): TallyView {
  const known = tallyFor(viewer, working);
  if (known.parts.length === working.parts.length) return known;
  if (!knows(viewer, working.parts[0]?.audience)) return { parts: [], total: 0 };
  if (!knows(viewer, audience)) return known;
  if (amount === 0 || then !== undefined) return { parts: [], total: 0 };
  return tallyFor(viewer, plus(tally(known.parts), { label: "Unseen", value: amount - known.total }));
}

function outcomeFor(viewer: Viewer, outcome: Outcome): OutcomeView {
  return {
    kind: outcome.kind,
    who: phraseFor(viewer, outcome.who),
    ...(knows(viewer, outcome.audience) && { amount: outcome.amount, character: outcome.character }),
    working: workingFor(viewer, outcome),
    then: outcome.then,
    typed: outcome.typed,
  };
}
