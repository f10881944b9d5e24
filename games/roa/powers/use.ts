import { blowsOfMagic } from "../../../src/kit/blows.ts";
import { hasCondition, nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import { capitalise, phrase, sameName } from "../../../src/kit/phrase.ts";
import { remembered } from "../../../src/kit/remembered.ts";
import { type Ask, gathered } from "../../../src/kit/rolls.ts";
import { tally } from "../../../src/kit/tally.ts";
import { SWALLOWED } from "../character/conditions.ts";
import { inflict } from "../health/wounds.ts";
import { type Defence, evasion } from "../magic/casting/defence.ts";
import { affect, targetsText } from "../magic/casting/effects.ts";
import { type Result, together, type Working } from "../magic/casting/working.ts";
import type { KnownSpell } from "../magic/spell.ts";
import { effectsOfKind } from "../magic/types.ts";
import { checkLines } from "../rolls/attempts.ts";
import { withLuck } from "../rolls/luck.ts";
import { checkDice } from "../rules/abilities.ts";
import { optionsOf } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { PowerUse } from "../state.ts";
import { characterIn, type Landing, type Turn, type World } from "../types.ts";
import { bodyOf, immunityTo, powersOf, shrugging } from "./nature.ts";
import type { CreaturePower } from "./schema.ts";
import { isSpent, spendPower } from "./spending.ts";

type Round = Pick<Working, "ask" | "world" | "options">;

/** A power goes the way that a spell does, once its own defence has failed. */
const spellOf = remembered((power: CreaturePower): KnownSpell => {
  const { name, text, essences, duration, effects, defence, half, bonus } = power;
  const evaded = defence !== "dodge" ? "no" : half ? "half" : "yes";
  return {
    name,
    text,
    essences,
    duration,
    effects,
    level: 1,
    magic: "wizard",
    branches: [],
    components: "",
    working: [],
    range: "touch",
    targets: "1",
    resistible: "no",
    dodgeable: evaded,
    blockable: evaded,
    dodgeBonus: bonus,
    blockBonus: bonus,
  };
});

const workingOf = (
  { ask, world, options }: Round,
  source: RoaCharacter,
  power: CreaturePower,
  key: string,
): Working => ({ ask, world, options, key, source, spell: spellOf(power), natural: true });

function save(
  working: Working,
  { defence, half, bonus = 0 }: CreaturePower,
  target: RoaCharacter,
): Defence | undefined {
  const { ask, options, key } = working;
  if (defence === "none") return { share: 1 };
  if (defence === "dodge") return evasion(working, target);
  const ability = capitalise(defence);
  const needed = tally([
    { label: ability, value: target.sheet.abilities[defence] },
    { label: "This power", value: bonus },
  ]);
  const audience = whoSees(target);
  // It takes no tap of its own, or a round would take more than it does without monsters.
  const question = {
    key: `${key}/${target.id}/save`,
    character: target.id,
    purpose: `${ability} check`,
    notation: checkDice(options.rules),
    needed,
    audience,
    followUp: true,
  };
  const rolls = withLuck(ask, options, target, question);
  if (!rolls) return undefined;
  const saved = rolls.some(({ total }) => total <= needed.total);
  const verdict = saved ? "withstands it" : "does not withstand it";
  return {
    share: saved ? (half ? 0.5 : 0) : 1,
    rolls: checkLines(target, rolls, needed, ability).map((line) => ({ verdict, audience, ...line })),
  };
}

function strikeWith(working: Working, power: CreaturePower, target: RoaCharacter): Result | undefined {
  const immunity = immunityTo(target, power.essences);
  if (immunity) return shrugging(target, immunity);
  const defence = save(working, power, target);
  const result = defence && affect(working, target, defence);
  return result && together([defence, result]);
}

/** What it would only do again to someone. */
export const isWastedOn = (power: CreaturePower, target: RoaCharacter): boolean =>
  power.effects.every(
    (effect) => effect.kind === "condition" && effect.damage === undefined && hasCondition(target, effect.condition),
  );

/** What comes with a creature's blow. Nothing while any of its rolls is open. */
export function powersOnHit(
  round: Round,
  user: RoaCharacter,
  attack: string,
  target: RoaCharacter,
  blow: { key: string; wounds: boolean },
): Result[] | undefined {
  if (!user.sheet.powers) return [];
  const swallows = (power: CreaturePower) =>
    effectsOfKind(power, "condition").some(({ condition }) => condition === SWALLOWED);
  const fits = bodyOf(target).size < bodyOf(user).size;
  const powers = (blow.wounds ? powersOf(user, "hit", "wound") : powersOf(user, "hit")).filter(
    (power) =>
      sameName(power.attack ?? attack, attack) &&
      !isWastedOn(power, target) &&
      !isSpent(round.world, user, power) &&
      (fits || !swallows(power)),
  );
  return gathered(
    powers.map((power) => {
      const result = strikeWith(workingOf(round, user, power, `${blow.key}/${power.name}`), power, target);
      const begin = (turn: Turn) => {
        spendPower(turn, user.id, power);
        return [{ text: `${power.name}${wordsOf(power)}` }];
      };
      return result && together([{ apply: begin }, result]);
    }),
  );
}

const wordsOf = ({ effects, text }: CreaturePower) =>
  effects.some(({ kind }) => kind === "narrate") && text ? `: ${text}` : ".";

export function resumePower({ user: id, power, targets: ids }: PowerUse, ask: Ask, world: World): Landing | undefined {
  const [user, targets] = [characterIn(world, id), ids.map((each) => characterIn(world, each))];
  const working = workingOf(
    { ask, world, options: optionsOf(world.settings) },
    user,
    power,
    `${id}/power/${power.name}`,
  );
  const results = gathered(targets.map((target) => strikeWith(working, power, target)));
  if (!results) return undefined;
  const { rolls, outcomes, apply } = together(results);
  return (turn) => {
    const before = turn.world;
    spendPower(turn, id, power);
    const notes = [...outcomes.flatMap((each) => inflict(turn, each)), ...apply(turn)];
    if (turn.imagined) return;
    const narrated = wordsOf(power) === "." ? [] : [{ text: power.text, audience: whoKnowsSheet(user) }];
    turn.tell({
      audience: user.hidden && targets.every(({ hidden }) => hidden) ? "storyteller" : "everyone",
      icon: "harm",
      title: phrase`${nameOf(user)}: ${power.name}${targets.length > 0 ? `, on ${targetsText(targets)}` : ""}`,
      rolls,
      outcomes,
      blows: blowsOfMagic(
        { by: user, with: power.name },
        { works: true, outcomes, taken: targets },
        before,
        turn.world,
      ),
      notes: [...narrated, ...notes],
      rule: "powers",
    });
  };
}
