import type { ItemMagic } from "../../content-schema.ts";
import type { MagicTraits, Power } from "../types.ts";

const SKILL_A_PLUS = 5;
const STORE = "charges";

/** The powers of a magic item from the library. Its name tells what it is, so they are known. */
export function enchantedWith(magic: ItemMagic, isWeapon: boolean): MagicTraits {
  const { plus, bonuses = [], spells = [], charges, daily, consumed } = magic;
  const ofPlus: ItemMagic["bonuses"] = !plus
    ? []
    : isWeapon
      ? [
          { to: "attack", value: SKILL_A_PLUS * plus },
          { to: "damage", value: plus },
        ]
      : [{ to: "armor", value: plus }];
  const powers: Power[] = [
    ...[...ofPlus, ...bonuses].map((bonus, at) => ({
      id: `bonus-${at + 1}`,
      name: "Enchantment",
      known: true,
      kind: "always-on" as const,
      ...bonus,
    })),
    ...spells.map((spell, at) => ({
      id: `spell-${at + 1}`,
      name: spell.name,
      known: true,
      kind: "on-command" as const,
      spell,
      ...(charges && { store: STORE }),
    })),
  ];
  const manaPerCharge = Math.max(1, ...spells.map(({ level }) => level));
  const refilling = daily ? { replenish: { days: 1, banked: 0 } } : {};
  return {
    powers,
    ...(charges && {
      stores: [
        { id: STORE, charges, capacity: charges, manaPerCharge, rechargeable: false, offered: [], ...refilling },
      ],
    }),
    ...(consumed && { consumed }),
  };
}
