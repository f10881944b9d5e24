import { everyoneIn } from "../../../../src/kit/cast.ts";
import type { Happening } from "../../../../src/kit/module.ts";
import { DAY, HOUR, YEAR } from "../../../../src/kit/time.ts";
import type { Gear } from "../../sheet.ts";
import { characterIn, type Due, rollSecretly, type Turn, type World } from "../../types.ts";
import { gearIn, setTraits } from "../items/stores.ts";

// An enchanted item goes out for a few hours once in two thousand years, and nobody but the Storyteller is told.

const isEnchanted = ({ traits }: Gear) => Boolean(traits.powers?.length) && !traits.consumed;

const enchanted = ({ characters }: World) =>
  everyoneIn(characters)
    .filter(({ belongings }) => belongings.some(isEnchanted))
    .flatMap(({ id: holder, belongings }) => belongings.filter(isEnchanted).map((gear) => ({ holder, gear })));

function stir(turn: Turn): Happening[] {
  const { time } = turn.world;
  turn.record({ type: "items-stirred", next: time + YEAR });
  for (const { holder, gear } of enchanted(turn.world)) {
    const day = rollSecretly(turn, "Whether an item flickers this year", "1D730000");
    if (day <= 365) setTraits(turn, holder, gear, { flickers: time + day * DAY - HOUR });
  }
  return [];
}

function goOut(turn: Turn, holder: string, gear: Gear): Happening[] {
  const hours = rollSecretly(turn, "How long an item is out", "1D6");
  setTraits(turn, holder, gear, { flickers: undefined, returns: turn.world.time + hours * HOUR });
  const { name } = characterIn(turn.world, holder);
  return [{ text: `${name}’s ${gear.name.toLowerCase()} flickers out for a few hours.`, audience: "storyteller" }];
}

function comeBack(turn: Turn, holder: string, gear: Gear): Happening[] {
  setTraits(turn, holder, gear, { returns: undefined });
  return [];
}

export function flickersDue(world: World): Due[] {
  const items = enchanted(world);
  if (items.length === 0) return [];
  const unsteady = "Whether magic items flicker.";
  // What fell due while nobody carried the thing happens at once.
  const soon = (time: number) => Math.max(time, world.time + 1);
  const own = items.flatMap(({ holder, gear: { id, traits } }) => {
    const at = (time: number | undefined, act: typeof goOut, unforeseen?: string): Due[] => {
      const happen = (turn: Turn) => {
        const gear = gearIn(turn, holder, id);
        return gear ? act(turn, holder, gear) : [];
      };
      return time === undefined ? [] : [{ time: soon(time), character: holder, unforeseen, happen }];
    };
    return [...at(traits.returns, comeBack), ...at(traits.flickers, goOut, unsteady)];
  });
  return [...own, { time: soon(world.state.itemsStir ?? YEAR), unforeseen: unsteady, happen: stir }];
}
