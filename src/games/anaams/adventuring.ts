import type { Adventuring } from "../../kernel/adventuring.ts";
import type { Character } from "../../kernel/character.ts";
import type { Request } from "../../kernel/command.ts";
import { lookUp } from "../../kernel/keyed.ts";
import { counted, percent } from "../../kernel/phrase.ts";
import { poolOf, proficiencyPart } from "./caster.ts";
import { toMove } from "./play/duels.ts";
import { castingTarget, percentFor } from "./rules/casting.ts";
import { wholeNells } from "./rules/flow.ts";
import type { Matter } from "./state.ts";
import { casterOf, landAt, schoolOf, type AnaamsTerms, type World } from "./terms.ts";

/** The assault that does most harm on average, less what its mishap would do. */
function bestAssault(world: World, id: string): { school: string; nells: number } | undefined {
  const caster = casterOf(world, id);
  const spells = caster.pools.flatMap(({ name: school, held }) =>
    Array.from({ length: Math.min(wholeNells(held), 20) }, (_, index) => {
      const nells = index + 1;
      const chance = percentFor(castingTarget(proficiencyPart(caster, school), nells).total) / 100;
      return { school, nells, worth: nells * (chance * schoolOf(world, school).die - (1 - chance) * 3) };
    }),
  );
  const [best] = spells.sort((a, b) => b.worth - a.worth);
  return best && { school: best.school, nells: best.nells };
}

/** It never looks at the assault that it answers, which is a secret. */
function play(world: World, { id: character, scene }: Character): Request | undefined {
  const mishap = world.state.matters.find((each) => each.kind === "mishap" && each.character === character);
  if (mishap) return { type: "anaams.bear-mishap", matter: mishap.id };
  const duel = lookUp(world.state.duels, scene);
  if (!duel || toMove(duel) !== character) return undefined;
  const spell = bestAssault(world, character);
  if (!duel.assault) return { type: spell ? "anaams.assault" : "anaams.hold-back", character, ...spell };
  return { type: "anaams.defend", character, defence: "avoid" };
}

const rulings: Partial<Record<Matter["kind"], string>> = {
  effect: "anaams.decide-effect",
  prayer: "anaams.answer-prayer",
  neglect: "anaams.judge-neglect",
  theft: "anaams.waive",
};

export const adventuring: Adventuring<AnaamsTerms> = {
  names: ({ schools }) => ({ spell: schools.map(({ name }) => name) }),
  prospect(world, { id, name, scene }, { spell = "", power = 1 }) {
    const caster = casterOf(world, id);
    const pool = poolOf(caster, spell);
    if (!pool || pool.capacity < power || landAt(world, scene).noCasting) return undefined;
    const strength = percentFor(castingTarget(proficiencyPart(caster, pool.name), power).total) / 100;
    const held = wholeNells(pool.held);
    const whyNot = held < power ? `${name} has ${counted(held, "nell")} of ${pool.name} to spend.` : undefined;
    return { means: `${counted(power, "nell")} of ${pool.name}`, strength, text: percent(strength), whyNot };
  },
  attempt: (_, { id }, { spell, power = 1 }, wish) => ({
    type: "anaams.cast",
    character: id,
    school: spell,
    nells: power,
    wish,
  }),
  outfit: ({ id }, { magic }) => magic && { type: "anaams.make-mage", character: id, ...magic },
  fighting: {
    begin(world, { duel, champion, foes: [foe], surprised }) {
      const challenged = surprised === "party" || casterOf(world, champion).pools.length === 0;
      const [character, opponent] = challenged ? [foe, champion] : [champion, foe];
      return duel ? { type: "anaams.begin-duel", character, opponent } : undefined;
    },
    isOn: ({ state, scene }) => scene in state.duels,
    isIn: (world, { id }) => bestAssault(world, id) !== undefined,
    end: { type: "anaams.end-duel" },
  },
  answer: ({ state }) =>
    state.matters.flatMap(({ id: matter, kind }) => (rulings[kind] ? [{ type: rulings[kind], matter }] : []))[0],
  play,
};
