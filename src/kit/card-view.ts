import { knows, onlooker, type Viewer } from "./audience.ts";
import type { Card, Icon, Note, Offer, Outcome, RollLine, Tone } from "./card.ts";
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
  readonly notable?: boolean;
  readonly rule?: string;
}

export function cardFor(viewer: Viewer, card: Card): CardView {
  const { rolls = [], outcomes = [] } = card;
  const notes = card.notes?.filter((note) => knows(viewer, note.audience)) ?? [];
  const isSecret = ({ audience }: Note | RollLine) => !knows(onlooker, audience) && knows(onlooker, card.audience);
  const secretNotes = notes.flatMap((note, index) => (isSecret(note) ? [index] : []));
  return {
    style: card.style ?? "card",
    icon: card.icon,
    title: phraseFor(viewer, card.title),
    badge: card.badge,
    rolls: rolls
      .filter((line) => knows(viewer, line.audience))
      .map((line) => ({ ...rollFor(viewer, line), ...(isSecret(line) && { secret: true }) })),
    outcomes: outcomes.map((outcome) => outcomeFor(viewer, outcome)),
    notes: notes.map((note) => phraseFor(viewer, note.text)),
    ...(secretNotes.length > 0 && { secretNotes }),
    rows: card.rows
      ?.filter((row) => knows(viewer, row.audience))
      .map(({ label, text }) => ({ label, text: phraseFor(viewer, text) })),
    offers: viewer.storyteller && card.offers?.length ? card.offers : undefined,
    notable: card.notable,
    rule: card.rule,
  };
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
