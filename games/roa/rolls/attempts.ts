import type { Audience } from "../../../src/kit/audience.ts";
import type { Card, RollLine, Tone } from "../../../src/kit/card.ts";
import { nameOf, whoKnowsSheet } from "../../../src/kit/character.ts";
import { phrase } from "../../../src/kit/phrase.ts";
import { type Ask, type AskedRoll, gathered, type Rolled } from "../../../src/kit/rolls.ts";
import type { Tally } from "../../../src/kit/tally.ts";
import { type Attempt, fumbles, type Outcome, PERCENTILE, score, succeeds, winners } from "../rules/skill-roll.ts";
import type { Options } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import { again, rerolls } from "./luck.ts";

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
  readonly question: AskedRoll;
  /** Those that luck took back. */
  readonly earlier: readonly Rolled[];
  readonly rolled: Rolled;
  readonly checkRolled?: Rolled;
}

const audienceOf = ({ roller, audience }: Try): Audience => (roller.hidden ? "storyteller" : (audience ?? "everyone"));

const questionFor = (each: Try): AskedRoll => {
  const { key, roller, purpose, needed, followUp } = each;
  return { key, character: roller.id, purpose, notation: PERCENTILE, needed, followUp, audience: audienceOf(each) };
};

function hasChosen({ chosen }: Ask): boolean {
  for (const _ in chosen) return true;
  return false;
}

/** Whether a roll has gone badly, given all that were made with it. */
export type Lost = (tried: Tried, all: readonly Tried[]) => boolean;

export const lostContest =
  ({ doublesBeatPlain }: Options): Lost =>
  (tried, all) =>
    !winners(all, doublesBeatPlain)[all.indexOf(tried)];

/** Asks for all the rolls together, then about luck after any that is lost, and then for a second roll after each fumble. */
export function attempt(
  ask: Ask,
  options: Options,
  tries: readonly Try[],
  lost: Lost = (tried) => !succeeds(tried),
): Tried[] | undefined {
  const make = (each: Try, question: AskedRoll, earlier: readonly Rolled[]): Tried | undefined => {
    const rolled = ask.roll(question);
    // Field by field, because a spread here is the slowest line of a forecast.
    const { key, roller, purpose, needed, audience, followUp } = each;
    return (
      rolled && {
        key,
        roller,
        purpose,
        needed,
        audience,
        followUp,
        question,
        earlier,
        rolled,
        chance: needed.total,
        face: rolled.total,
      }
    );
  };
  // One reroll at a time, since it may turn a winner into a loser with luck of their own.
  const withLuck = (all: readonly Tried[]): readonly Tried[] | undefined => {
    for (const tried of all) {
      const reroll = lost(tried, all) && rerolls(ask, options, tried.roller, tried.question, tried.face);
      if (reroll === false) continue;
      const fresh = reroll && make(tried, again(tried.question), [...tried.earlier, tried.rolled]);
      return fresh && withLuck(all.map((each) => (each === tried ? fresh : each)));
    }
    return all;
  };
  const withCheck = (tried: Tried): Tried | undefined => {
    if (!fumbles(tried)) return tried;
    const checkRolled = ask.roll({
      ...tried.question,
      key: `${tried.key}/fumble`,
      purpose: "Fumble check",
      followUp: true,
    });
    return checkRolled && { ...tried, checkRolled, check: checkRolled.total };
  };
  const first = gathered(tries.map((each) => make(each, questionFor(each), [])));
  const standing = first && (options.luck || hasChosen(ask) ? withLuck(first) : first);
  return standing && gathered(standing.map(withCheck));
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

const REROLLED = "rerolled with luck";

/** A roll on a card, followed by its fumble check. */
export function linesFor(tried: Tried, outcome: Outcome, what?: string): RollLine[] {
  const { roller, rolled, checkRolled, needed } = tried;
  const { text, tone } = readings[outcome];
  const audience = audienceOf(tried) === "storyteller" ? ("storyteller" as const) : undefined;
  const who = what === undefined ? nameOf(roller) : phrase`${nameOf(roller)}: ${what}`;
  // A score over the face would give away a skill over 100, so it shows only where the skill is no secret.
  const open = whoKnowsSheet(roller) === "everyone" && needed.parts.every((part) => part.audience !== "storyteller");
  const scoring = open && succeeds(tried) && score(tried) > tried.face ? `, scoring ${score(tried)}` : "";
  const verdict = text.toLowerCase() + scoring;
  const line = { who, rolled, audience, needed, neededAudience: whoKnowsSheet(roller), verdict, tone };
  const lines = [...tried.earlier.map((each) => ({ who, rolled: each, audience, verdict: REROLLED })), line];
  if (!checkRolled) return lines;
  const second = outcome === "great-fumble" ? "fumbled again" : "no worse";
  return [...lines, { who: "Fumble check", rolled: checkRolled, audience, verdict: second }];
}

/** A check against an ability, after any rolls that luck took back. */
export const checkLines = (roller: RoaCharacter, rolls: readonly Rolled[], needed: Tally, what?: string): RollLine[] =>
  rolls.map((rolled, index) => ({
    who: what === undefined ? nameOf(roller) : phrase`${nameOf(roller)}: ${what}`,
    rolled,
    ...(index < rolls.length - 1
      ? { verdict: REROLLED }
      : { needed, neededAudience: whoKnowsSheet(roller), tone: rolled.total <= needed.total ? "good" : "bad" }),
  }));
