import type { Note } from "../../../../src/kit/card.ts";
import { everyoneIn } from "../../../../src/kit/cast.ts";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import { named } from "../../../../src/kit/phrase.ts";
import { skillFor } from "../../character/magic.ts";
import { isWalledOff } from "../../combat/distances.ts";
import { discoveryChance, type Distortion, miscastOf, miscastText, needsEffectDie } from "../../rules/casting.ts";
import { curses } from "../../rules/curses.ts";
import { PERCENTILE } from "../../rules/skill-roll.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn, type Turn } from "../../types.ts";
import { layCurse } from "../lasting/curses.ts";
import type { KnownSpell } from "../spell.ts";
import { learnSpell } from "../study/learning.ts";
import { release } from "./effects.ts";
import { opposite, scaled, scaledDice } from "./scaling.ts";
import { type Result, saying, together, type Working } from "./working.ts";

/** The spell as it really comes out. What only the Storyteller can tell is left to be narrated. */
function distorted(spell: KnownSpell, { power, effect }: Distortion, surge = 1): KnownSpell {
  const single = spell.effects.length === 1;
  const ratio = (power === "half" ? 0.5 : power === "double" ? 2 : surge) * (effect === "partial" && single ? 0.5 : 1);
  const effects = {
    normal: spell.effects,
    none: [],
    partial: spell.effects.slice(0, 1),
    opposite: spell.effects.map(opposite),
    related: [{ kind: "narrate" as const }],
    weird: [{ kind: "narrate" as const }],
  }[effect];
  return {
    ...spell,
    effects: effects.map((each) => scaled(each, ratio)),
    duration: typeof spell.duration === "number" ? Math.ceil(spell.duration * ratio) : spell.duration,
    targets: scaledDice(spell.targets, ratio),
  };
}

/** A chance to learn what has just happened as a spell of its own. */
function discover(turn: Turn, id: string, meant: KnownSpell, found: KnownSpell): Note[] {
  const caster = characterIn(turn.world, id);
  const chance = discoveryChance(skillFor(caster.sheet, meant).total, meant.level);
  if (chance === 0 || caster.sheet.monster || named(caster.sheet.spells, found.name)) return [];
  if (turn.roll({ purpose: "Accidental discovery", notation: PERCENTILE, audience: "storyteller" }).total > chance)
    return [];
  const text = `${caster.name} sees how to do it again, and has a new spell: ${found.name}.`;
  return [{ text, audience: whoKnowsSheet(caster) }, ...learnSpell(turn, id, found)];
}

function cursing(source: RoaCharacter, spell: KnownSpell): Result {
  return {
    apply(turn) {
      const { kind, notes } = layCurse(turn, source.id);
      const { name, text } = curses[kind];
      const found: KnownSpell = {
        ...spell,
        name: `Curse of ${name}`,
        text,
        range: "caster",
        targets: "1",
        duration: "instant",
        effects: [{ kind: "curse", curse: kind }],
        working: [],
      };
      return [...notes, ...discover(turn, source.id, spell, found)];
    },
  };
}

const secretDie = ({ ask, key, source }: Working, purpose: string, sides = 6) =>
  ask.roll({
    key: `${key}/${purpose}`,
    character: source.id,
    purpose,
    notation: `1D${sides}`,
    audience: "storyteller",
  });

const SURGES = [0.25, 0.5, 1.5, 3];

/** Lets a distorted spell out. An erratic one comes and goes while it lasts or, if it is instant, has a strength of its own. */
function letOut(working: Working, distortion: Distortion, targets: readonly RoaCharacter[]) {
  const erratic = distortion.power === "erratic";
  const die =
    erratic && working.spell.duration === "instant" ? secretDie(working, "Erratic strength", SURGES.length) : null;
  if (die === undefined) return undefined;
  const spell = distorted(working.spell, distortion, die ? SURGES[die.total - 1] : 1);
  const result = release({ ...working, spell, miscast: true, erratic }, targets);
  return result && { ...result, spell };
}

/** On the wrong target, a spell for others takes its caster, and one for the caster takes someone else. */
function struckBy(
  working: Working,
  { power }: Distortion,
  aimedAt: readonly RoaCharacter[],
): readonly RoaCharacter[] | undefined {
  const { source, world } = working;
  if (power !== "wrong-target") return aimedAt;
  if (aimedAt.some(({ id }) => id !== source.id)) return [source];
  const others = everyoneIn(world.characters).filter(
    ({ id, scene, hidden }) => scene === source.scene && id !== source.id && !hidden && !isWalledOff(world, source, id),
  );
  if (others.length <= 1) return others;
  const strays = secretDie(working, "Whom it strays to", others.length);
  return strays && others.slice(strays.total - 1, strays.total);
}

/** A flawed item's spell, which goes wrong in the same way every time. */
export function misfire(
  working: Working,
  aimedAt: readonly RoaCharacter[],
  flaw: Distortion,
): (Result & { readonly castForth: boolean; readonly works?: boolean }) | undefined {
  const told = saying({ text: `The item is flawed. ${miscastText(flaw)}`, audience: "storyteller" });
  if (flaw.power === "none" || flaw.effect === "none") return { ...told, castForth: flaw.power !== "none" };
  const targets = struckBy(working, flaw, aimedAt);
  const result = targets && letOut(working, flaw, targets);
  return result && { ...together([told, result]), castForth: true, works: true };
}

/** Rolls the two tables in secret, and lets out whatever they make of the spell. */
export function miscast(
  working: Working,
  aimedAt: readonly RoaCharacter[],
): (Result & { readonly castForth: boolean }) | undefined {
  const { source, spell } = working;
  const first = secretDie(working, "Miscast power");
  if (!first) return undefined;
  const second = needsEffectDie(first.total) ? secretDie(working, "Miscast effect") : null;
  if (second === undefined) return undefined;
  const outcome = miscastOf(spell.magic, first.total, second?.total);
  const tables: Result = {
    rolls: [
      { who: "Miscast power", rolled: first },
      ...(second ? [{ who: "Miscast effect", rolled: second }] : []),
    ].map((line) => ({ ...line, audience: "storyteller" })),
    apply: () => [
      { text: "Something has gone wrong.", audience: whoKnowsSheet(source) },
      { text: outcome.cursed ? "It turns on its caster." : miscastText(outcome), audience: "storyteller" },
    ],
  };
  if (outcome.effect === "none")
    return { ...together([tables, outcome.cursed ? cursing(source, spell) : {}]), castForth: outcome.power !== "none" };

  const targets = struckBy(working, outcome, aimedAt);
  const control = spell.duration === "instant" ? null : secretDie(working, "Control", 2);
  if (!targets || control === undefined) return undefined;

  const result = letOut(working, outcome, targets);
  if (!result) return undefined;
  const stronger = outcome.power === "double" ? 2 : 1;
  const name = `${spell.name.slice(0, 60)} (${[outcome.power, outcome.effect]
    .filter((each) => each !== "normal")
    .join(", ")
    .replace("-", " ")})`;
  const after: Result = {
    apply: (turn) => [
      ...(control?.total === 1
        ? [{ text: "If it could be steered, it is out of control.", audience: "storyteller" } as const]
        : []),
      ...discover(turn, source.id, spell, {
        ...result.spell,
        name,
        level: Math.min(1000, stronger * spell.level),
        working: [],
      }),
    ],
  };
  return { ...together([tables, result, after]), castForth: true };
}
