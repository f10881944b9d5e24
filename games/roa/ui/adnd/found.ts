import { moneyText } from "../../../../src/kit/money.ts";
import type { AdndConversion, Source } from "../../adnd/conversion.ts";

export const isGuessed = (sources: Readonly<Record<string, Source>>): boolean =>
  Object.values(sources).some(({ guess }) => guess !== undefined);

/** All that a text holds, as one list. Someone who is both a character and a creature is first a foe, in a scene. */
export function foundIn({ creatures, spells, items, characters, treasure }: AdndConversion, forScene: boolean) {
  const foes = creatures.map((creature) => {
    return { kind: "creature", creature, name: creature.name, sources: creature.sources } as const;
  });
  const people = characters.map((character) => {
    return { kind: "character", character, name: character.name, sources: character.sources } as const;
  });
  const things = [
    ...(forScene ? [...foes, ...people] : [...people, ...foes]),
    ...spells.map((spell) => ({ kind: "spell", spell, name: spell.name, sources: spell.sources }) as const),
    ...items.map((item) => ({ kind: "item", item, name: item.name, sources: item.sources }) as const),
    ...treasure.map((hoard) => {
      const name = hoard.purse > 0 ? moneyText(hoard.purse) : (hoard.valuables[0]?.name ?? "Small change");
      return { kind: "treasure", hoard, name, sources: hoard.sources } as const;
    }),
  ];
  // A key stays the same while the text around its thing is edited.
  const counts = new Map<string, number>();
  return things.map((thing) => {
    const called = `${thing.kind}/${thing.name}`;
    const number = (counts.get(called) ?? 0) + 1;
    counts.set(called, number);
    return { ...thing, key: `${called}/${number}` };
  });
}

export type Found = ReturnType<typeof foundIn>[number];
