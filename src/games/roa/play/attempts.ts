import type { Audience } from "../../../kernel/audience.ts";
import type { Card, RollLine, Tone } from "../../../kernel/card.ts";
import { nameOf, whoKnowsSheet, whoSees } from "../../../kernel/character.ts";
import { phrase } from "../../../kernel/phrase.ts";
import { gathered, type Ask, type Rolled } from "../../../kernel/rolls.ts";
import type { Tally } from "../../../kernel/tally.ts";
import { fumbles, PERCENTILE, score, succeeds, type Attempt, type Outcome } from "../rules/skill-roll.ts";
import type { RoaCharacter } from "../sheet.ts";

/** A skill roll to be made. */
export interface Try {
  readonly key: string;
  readonly roller: RoaCharacter;
  readonly purpose: string;
  readonly needed: Tally;
  readonly audience?: Audience;
  readonly followUp?: boolean;
}

export interface Tried extends Try, Attempt {
  readonly rolled: Rolled;
  readonly checkRolled?: Rolled;
}

const audienceOf = ({ roller, audience }: Try): Audience => (roller.hidden ? "storyteller" : (audience ?? "everyone"));

/** Asks for all the rolls together, and then for a second roll after each fumble. */
export function attempt(ask: Ask, tries: readonly Try[]): Tried[] | undefined {
  const percentile = (each: Try) => {
    const { key, purpose, needed, followUp } = each;
    return ask({
      key,
      character: each.roller.id,
      purpose,
      notation: PERCENTILE,
      needed,
      followUp,
      audience: audienceOf(each),
    });
  };
  const first = gathered(
    tries.map((each): Tried | undefined => {
      const rolled = percentile(each);
      return rolled && { ...each, rolled, chance: each.needed.total, face: rolled.total };
    }),
  );
  const withCheck = (tried: Tried): Tried | undefined => {
    if (!fumbles(tried)) return tried;
    const checkRolled = percentile({ ...tried, key: `${tried.key}/fumble`, purpose: "Fumble check", followUp: true });
    return checkRolled && { ...tried, checkRolled, check: checkRolled.total };
  };
  return first && gathered(first.map(withCheck));
}

const readings: Record<Outcome, { text: string; tone: Tone }> = {
  "great-feat": { text: "Great feat", tone: "feat" },
  success: { text: "Success", tone: "good" },
  failure: { text: "Failure", tone: "bad" },
  fumble: { text: "Fumble", tone: "fumble" },
  "great-fumble": { text: "Great fumble", tone: "fumble" },
};

export const badgeFor = (outcome: Outcome): Card["badge"] => readings[outcome];

/** The most striking of several outcomes, if any is worth a badge. */
export function rareBadge(outcomes: readonly Outcome[]): Card["badge"] {
  const rare = (["great-feat", "great-fumble", "fumble"] as const).find((outcome) => outcomes.includes(outcome));
  return rare && readings[rare];
}

/** A roll on a card, followed by its fumble check. */
export function linesFor(tried: Tried, outcome: Outcome, what?: string): RollLine[] {
  const { roller, rolled, checkRolled, needed } = tried;
  const { text, tone } = readings[outcome];
  const audience = roller.hidden ? whoSees(roller) : undefined;
  const who = what === undefined ? nameOf(roller) : phrase`${nameOf(roller)}: ${what}`;
  // A score over the face would give away a skill over 100, so it shows only where the skill is no secret.
  const open = whoKnowsSheet(roller) === "everyone" && needed.parts.every((part) => part.audience !== "storyteller");
  const scoring = open && succeeds(tried) && score(tried) > tried.face ? `, scoring ${score(tried)}` : "";
  const verdict = text.toLowerCase() + scoring;
  const line = { who, rolled, audience, needed, neededAudience: whoKnowsSheet(roller), verdict, tone };
  if (!checkRolled) return [line];
  const again = outcome === "great-fumble" ? "fumbled again" : "no worse";
  return [line, { who: "Fumble check", rolled: checkRolled, audience, verdict: again }];
}
