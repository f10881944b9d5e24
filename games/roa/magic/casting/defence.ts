import type { Note, RollLine } from "../../../../src/kit/card.ts";
import { hasCondition, nameOf, whoKnowsSheet, whoSees } from "../../../../src/kit/character.ts";
import { phrase, sameName } from "../../../../src/kit/phrase.ts";
import { plus, tally, type Tally } from "../../../../src/kit/tally.ts";
import { UNRESISTING } from "../../character/conditions.ts";
import { shieldOf } from "../../character/gear.ts";
import { fullHealth, helplessness, isAware, isDown } from "../../character/health.ts";
import { lowestOf } from "../../character/magic.ts";
import { skillChance, skillOf } from "../../character/skills.ts";
import { immunityTo, shrugging } from "../../powers/nature.ts";
import { attempt, checkLines, linesFor, lostContest } from "../../rolls/attempts.ts";
import { withLuck } from "../../rolls/luck.ts";
import { boostOf } from "../../rules/casting.ts";
import { RESISTANCE_DIE } from "../../rules/magic.ts";
import { type Outcome, outcomeOf, succeeds, winners } from "../../rules/skill-roll.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { endLasting } from "../lasting/spells.ts";
import { isHostile, type Spell } from "../spell.ts";
import { effectsOfKind, isWorking, type Lasting } from "../types.ts";
import { type Result, whoSeesRolls, type Working } from "./working.ts";

export interface Defence extends Result {
  /** How much of the spell gets through: 0, a half, all, or after a great fumble double. */
  readonly share: number;
  /** What a boost takes off its damage. */
  readonly absorbs?: { readonly label: string; readonly value: number };
  /** It is undone for everyone. */
  readonly dispelled?: boolean;
}

const wardsOf = ({ sheet }: RoaCharacter) =>
  sheet.lasting
    .filter(isWorking)
    .flatMap((lasting) => effectsOfKind(lasting.spell, "protect").map((ward) => ({ lasting, ...ward })));

/** Only the strongest that bears on the spell counts. */
function boostAgainst(target: RoaCharacter, spell: Spell) {
  return wardsOf(target)
    .flatMap(({ lasting, against, which = "", level }) => {
      const among = against === "branch" ? spell.branches : spell.essences;
      const bears = against !== "spell" && among.some((each) => sameName(each, which));
      return bears ? [{ lasting, ...boostOf(against, level, typeof spell.range !== "number") }] : [];
    })
    .sort((a, b) => b.defence - a.defence)[0];
}

const discharging =
  (target: RoaCharacter, ward: Lasting, what: string): Result["apply"] =>
  (turn) => {
    endLasting(turn, target.id, ward.id);
    return [
      {
        text: `${target.name}’s ${ward.spell.name} ${what}.`,
        audience: ward.miscast ? "storyteller" : whoKnowsSheet(target),
      },
    ];
  };

export function defenceSkill(target: RoaCharacter, spell: Spell): Tally {
  const boost = boostAgainst(target, spell);
  const own = Math.max(lowestOf(target.sheet, spell.branches), target.sheet.magicDefense ?? 0);
  const audience = boost?.lasting.miscast ? "storyteller" : undefined;
  return plus(tally([{ label: "Magic Defense", value: own }]), {
    label: boost?.lasting.spell.name ?? "",
    value: boost?.defence ?? 0,
    audience,
  });
}

/** The contest of Magic Defense. Someone with none makes no roll. */
export function contest(
  working: Working,
  target: RoaCharacter,
): { won: boolean; outcome?: Outcome; rolls: RollLine[] } | undefined {
  const { ask, options, key, source, spell, unattended } = working;
  const needed = defenceSkill(target, spell);
  if (needed.total <= 0) return { won: false, rolls: [] };
  const force = unattended
    ? { label: `Level ${spell.level} spell`, value: 10 * spell.level }
    : { label: "Lowest branch", value: lowestOf(source.sheet, spell.branches) };
  const tries = [
    { key: `${key}/${target.id}/defence`, roller: target, purpose: "Magic Defense", needed },
    {
      key: `${key}/${target.id}/force`,
      roller: source,
      purpose: `Press the spell on ${target.name}`,
      needed: tally([force]),
      followUp: unattended,
      audience: whoSeesRolls(working),
    },
  ];
  const [own, theirs] = attempt(ask, options, tries, lostContest(options)) ?? [];
  if (!own || !theirs) return undefined;
  const [won = false, pressed] = winners([own, theirs], options.doublesBeatPlain);
  const outcome = outcomeOf(own, won);
  return {
    won,
    outcome,
    rolls: [...linesFor(own, outcome, "Magic Defense"), ...linesFor(theirs, outcomeOf(theirs, pressed), "pressing")],
  };
}

const bySpell = (value = 0) => ({ label: "This spell", value });

function resistance({ ask, options, key, spell }: Working, target: RoaCharacter) {
  const needed = tally([{ label: "Power", value: target.sheet.abilities.power }, bySpell(spell.resistBonus)]);
  const question = {
    key: `${key}/${target.id}/resist`,
    character: target.id,
    purpose: "Resist magic",
    notation: RESISTANCE_DIE,
    needed,
  };
  const rolls = withLuck(ask, options, target, { ...question, audience: whoSees(target) });
  if (!rolls) return undefined;
  const success = rolls.some(({ total }) => total <= needed.total);
  const verdict = success ? "resists" : "does not resist";
  return {
    success,
    rolls: checkLines(target, rolls, needed, "Power").map((line) => ({ verdict, audience: whoSees(target), ...line })),
  };
}

/** One roll, with a shield or a dodge, whichever does more good. */
export function evasion({ ask, options, key, spell, world }: Working, target: RoaCharacter) {
  const chanceAt = (skill: string) => skillChance(target, skillOf(target.sheet, skill, world.content));
  const ways = [
    ...(spell.dodgeable === "no"
      ? []
      : [{ purpose: "Dodge", stops: spell.dodgeable, needed: plus(chanceAt("Dodge"), bySpell(spell.dodgeBonus)) }]),
    ...(spell.blockable === "no" || !shieldOf(target)
      ? []
      : [{ purpose: "Block", stops: spell.blockable, needed: plus(chanceAt("Shield"), bySpell(spell.blockBonus)) }]),
  ];
  const worth = ({ stops, needed }: (typeof ways)[number]) => needed.total * (stops === "half" ? 1 : 2);
  const [way] = helplessness(target) ? [] : ways.sort((a, b) => worth(b) - worth(a));
  if (!way) return { share: 1, rolls: [] };
  const [tried] = attempt(ask, options, [{ key: `${key}/${target.id}/evade`, roller: target, ...way }]) ?? [];
  return (
    tried && {
      share: succeeds(tried) ? leftBy(way.stops) : 1,
      rolls: linesFor(tried, outcomeOf(tried), way.purpose.toLowerCase()),
    }
  );
}

const leftBy = (stops: Spell["resistible"]) => (stops === "half" ? 0.5 : 0);

/** Whether someone fights a spell off. Friends let a friendly one in, but the unconscious cannot choose to. */
export const opposes = ({ source, spell }: Working, target: RoaCharacter): boolean =>
  target.id !== source.id &&
  (target.side !== source.side || isHostile(spell)) &&
  !(hasCondition(target, UNRESISTING) && isAware(target));

/** In order: a counter, Magic Defense, Magic Resistance, and a dodge or a block. */
export function defend(working: Working, target: RoaCharacter): Defence | undefined {
  const { source, spell } = working;
  const unwilling = opposes(working, target);
  if (!unwilling && (target.id === source.id || !isDown(target))) return { share: 1 };
  const immunity = unwilling && isHostile(spell) && immunityTo(target, spell.essences);
  if (immunity) return { share: 0, ...shrugging(target, immunity) };
  if (fullHealth(target.sheet) > (spell.mostHealth ?? Infinity)) return { share: 0, ...shrugging(target, {}) };
  const counter =
    unwilling && wardsOf(target).find(({ against, which = "" }) => against === "spell" && sameName(which, spell.name));
  if (counter) {
    const spent = discharging(target, counter.lasting, "is spent");
    return {
      share: 0,
      dispelled: true,
      apply: (turn) => [{ text: phrase`The spell comes apart at ${nameOf(target)}.` }, ...(spent?.(turn) ?? [])],
    };
  }

  const fought = contest(working, target);
  if (!fought) return undefined;
  const boost = boostAgainst(target, spell);
  const result = (share: number, rolls: readonly RollLine[], ...notes: Note[]): Defence => ({
    share,
    rolls,
    dispelled: fought.outcome === "great-feat",
    absorbs: boost && { label: boost.lasting.spell.name, value: boost.damage },
    apply: (turn) => [...notes, ...((boost && discharging(target, boost.lasting, "is discharged")?.(turn)) ?? [])],
  });
  if (fought.won) {
    return result(0, fought.rolls, {
      text: phrase`${nameOf(target)} ${fought.outcome === "great-feat" ? "unravels the whole spell" : "turns the spell aside"}.`,
    });
  }

  const fumbled = fought.outcome === "fumble" || fought.outcome === "great-fumble";
  const resisted = spell.resistible === "no" || fumbled ? { success: false, rolls: [] } : resistance(working, target);
  if (!resisted) return undefined;
  const through = (fought.outcome === "great-fumble" ? 2 : 1) * (resisted.success ? leftBy(spell.resistible) : 1);
  const evaded = through === 0 ? { share: 1, rolls: [] } : evasion(working, target);
  return evaded && result(through * evaded.share, [...fought.rolls, ...resisted.rolls, ...evaded.rolls]);
}
