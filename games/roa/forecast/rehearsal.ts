import { listed } from "../../../src/kit/phrase.ts";
import type { Ending, Rehearsal } from "../../../src/kit/rehearsal.ts";
import { castOf, type RoaTypes, type Turn, type World } from "../types.ts";

import { beginRound } from "../combat/round.ts";
import { joinedIn, standsFor } from "../combat/sides.ts";
import { unaskedSpell } from "../combat/spell-choice.ts";
import { effectsOfKind } from "../magic/types.ts";
import { optionsOf } from "../settings.ts";
import type { Fight } from "../state.ts";
import { endingOf } from "./ending.ts";

/** A fight that lasts longer is counted as a stalemate. */
const MOST_ROUNDS = 300;

function fightOf(turn: Turn): Fight {
  const { scene, state } = turn.world;
  const fight = state.fights[scene];
  if (fight) return fight;
  turn.record({ type: "fight-began", scene });
  return fightOf(turn);
}

const namesOf = (things: readonly { readonly name: string }[]) => [...new Set(things.map(({ name }) => name))];

function leftOut(world: World): string[] {
  const sheets = castOf(world, world.scene).map(({ sheet }) => sheet);
  const narrated = namesOf(
    sheets
      .flatMap(({ spells, powers = [] }) => [...spells, ...powers])
      .filter((each) => effectsOfKind(each, "narrate").length > 0),
  );
  return [
    ...(narrated.length > 0 ? [`What ${listed(narrated)} ${narrated.length === 1 ? "does" : "do"} by narration`] : []),
    ...(sheets.some(({ powers }) => powers?.some(({ unless }) => unless?.length))
      ? ["Keeping down what regenerates, once it has fallen"]
      : []),
    ...(optionsOf(world.settings).luck ? ["Luck"] : []),
    "The use of items, and what the Storyteller makes of fumbles",
  ];
}

/** On a map, foes who never join in are no part of the fight. */
function winnerIn(world: World, fight: Fight): Ending["winner"] | undefined {
  const cast = castOf(world, world.scene);
  const joined = fight.joined?.length ? joinedIn(world, fight) : undefined;
  const party = cast.some((each) => standsFor(world, each, "party"));
  const foes = cast.some((each) => standsFor(world, each, "foe") && (joined?.includes(each.id) ?? true));
  return party === foes ? (party ? undefined : "neither") : party ? "party" : "foe";
}

export function rehearse(opening: Turn, { spells }: { spells: boolean }): Rehearsal<RoaTypes> {
  fightOf(opening);
  for (const { id, sheet } of castOf(opening.world, opening.world.scene))
    if (!spells && sheet.spells.length > 0) opening.change(id, { type: "set", fields: { spells: [] } });
  return {
    leftOut: leftOut(opening.world),
    fight(stage, dice) {
      const turn = stage();
      for (let rounds = 0; ; rounds++) {
        const [fight, { world }] = [fightOf(turn), turn];
        const cast = castOf(world, world.scene);
        const winner = winnerIn(world, fight);
        if (winner !== undefined || rounds === MOST_ROUNDS) return endingOf(cast, winner ?? "neither", rounds, dice);
        for (const caster of cast) {
          const order = caster.side === "party" && unaskedSpell(world, fight, caster);
          if (order) turn.record({ type: "ordered", scene: world.scene, character: caster.id, order });
        }
        beginRound(turn, fightOf(turn), true);
      }
    },
  };
}
