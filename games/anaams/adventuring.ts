import type { Adventuring } from "../../src/kit/adventuring.ts";
import type { Character } from "../../src/kit/character.ts";
import type { Request } from "../../src/kit/command.ts";
import { lookUp } from "../../src/kit/keyed.ts";
import { counted, percent } from "../../src/kit/phrase.ts";
import { poolOf } from "./caster.ts";
import { neededFor } from "./casting/manna.ts";
import { toMove, usualDefence } from "./duels/duels.ts";
import { percentFor } from "./rules/casting.ts";
import { wholeNells } from "./rules/flow.ts";
import { barredFrom } from "./rules/hindrances.ts";
import { type AnaamsTypes, casterOf, landAt, schoolOf, type World } from "./types.ts";

/** The assault that does most harm on average, less what its mishap would do. */
function bestAssault(world: World, mage: Character): { school: string; nells: number } | undefined {
  if (barredFrom("spell", mage)) return undefined;
  const spells = casterOf(world, mage.id).pools.flatMap(({ name: school, held }) =>
    Array.from({ length: Math.min(wholeNells(held), 20) }, (_, index) => {
      const nells = index + 1;
      const chance = percentFor(neededFor(world, mage, school, nells).total) / 100;
      return { school, nells, worth: nells * (chance * schoolOf(world, school).die - (1 - chance) * 3) };
    }),
  );
  const [best] = spells.sort((a, b) => b.worth - a.worth);
  return best && { school: best.school, nells: best.nells };
}

/** It never looks at the assault that it answers, which is a secret. */
function play(world: World, mage: Character): Request | undefined {
  const { id: character, scene } = mage;
  const mishap = world.state.matters.find((each) => each.kind === "mishap" && each.character === character);
  if (mishap) return { type: "anaams.bear-mishap", matter: mishap.id };
  const duel = lookUp(world.state.duels, scene);
  if (!duel || toMove(duel) !== character) return undefined;
  if (duel.blows) return { type: "anaams.roll-harm", character };
  const spell = bestAssault(world, mage);
  if (!duel.assault) return { type: spell ? "anaams.assault" : "anaams.hold-back", character, ...spell };
  return { type: "anaams.defend", character, defence: usualDefence(mage) };
}

export const adventuring: Adventuring<AnaamsTypes> = {
  names: ({ schools }) => ({ spell: schools.map(({ name }) => name) }),
  prospect(world, mage, { spell = "", power = 1 }) {
    const { id, name, scene } = mage;
    const pool = poolOf(casterOf(world, id), spell);
    if (!pool || pool.capacity < power || landAt(world, scene).noCasting) return undefined;
    const strength = percentFor(neededFor(world, mage, pool.name, power).total) / 100;
    const held = wholeNells(pool.held);
    const whyNot = held < power ? `${name} has ${counted(held, "nell")} of ${pool.name} to spend.` : undefined;
    return {
      means: `${counted(power, "nell")} of ${pool.name}`,
      strength,
      text: percent(strength),
      effort: "mind",
      whyNot,
    };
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
    isIn: (world, mage) => (lookUp(world.state.duels, mage.scene)?.blows ?? bestAssault(world, mage)) !== undefined,
    end: { type: "anaams.end-duel" },
  },

  play,
};
