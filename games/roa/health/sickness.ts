import { everyoneIn } from "../../../src/kit/cast.ts";
import { conditionOn, hasCondition, whoKnowsSheet } from "../../../src/kit/character.ts";
import type { Happening } from "../../../src/kit/module.ts";
import { PETRIFIED } from "../character/conditions.ts";
import { fullHealth, isDead } from "../character/health.ts";
import { characterIn, type Due, rollSecretly, type Turn, type World } from "../types.ts";
import { host } from "./wounds.ts";

function suffer(turn: Turn, id: string, name: string): Happening[] {
  const victim = characterIn(turn.world, id);
  const condition = conditionOn(victim, name);
  if (!condition?.harm) return [];
  const { harm, ...rest } = condition;
  const spent = isDead(victim);
  turn.setCondition(id, spent ? rest : { ...rest, harm: { ...harm, next: turn.world.time + harm.every } });
  if (spent) return [];
  const amount = Math.max(0, rollSecretly(turn, name, harm.dice));
  const notes = host(turn).harm(id, amount);
  const { sheet } = characterIn(turn.world, id);
  const stops = victim.side === "party" && 2 * sheet.damage >= fullHealth(sheet);
  return [
    {
      text: `${victim.name} is ${name.toLowerCase()}, and loses ${amount} health.`,
      audience: whoKnowsSheet(victim),
      stops,
    },
    ...notes,
  ];
}

/** The damage that poison, disease and a monster's stomach do on the clock. */
export const sicknessDue = ({ characters, time }: World): Due[] =>
  everyoneIn(characters)
    .filter((each) => each.conditions.some(({ harm }) => harm) && !hasCondition(each, PETRIFIED))
    .flatMap(({ id, conditions }) =>
      conditions.flatMap(({ name, harm }): Due[] =>
        harm
          ? [
              {
                time: Math.max(harm.next, time + 1),
                character: id,
                unforeseen: "The harm of poison and disease.",
                happen: (turn) => suffer(turn, id, name),
              },
            ]
          : [],
      ),
    );
