import { branchSkill } from "../../rules/magic.ts";
import type { Gear } from "../../sheet.ts";
import { characterIn, type Turn } from "../../types.ts";
import type { KnownSpell } from "../spell.ts";

/** Also notes the branches that it went on. It breaks any sleep, unless it only sustains a spell. */
export function spendMana(
  turn: Turn,
  id: string,
  { magic, branches }: Pick<KnownSpell, "magic" | "branches">,
  cost: number,
  when: "awake" | "asleep or awake" = "awake",
): void {
  const { manaSpent, used, banked } = characterIn(turn.world, id).sheet;
  const more = branches
    .map((branch) => branchSkill(magic, branch))
    .map((skill) => [skill, (used[skill] ?? 0) + cost] as const);
  turn.change(id, {
    type: "set",
    fields: {
      manaSpent: { ...manaSpent, [magic]: manaSpent[magic] + cost },
      used: { ...used, ...Object.fromEntries(more) },
    },
  });
  if (banked.sleep > 0 && when === "awake") turn.change(id, { type: "banked", banked: { sleep: 0 } });
}

/** Leaves one of a belonging as it was, but with no mana in it. */
export function drain(turn: Turn, holder: string, { id, name, traits: { weapon, armor, shield } }: Gear): void {
  turn.useUp(holder, id);
  turn.give(holder, {
    name: `${name.slice(0, 68)} (mana dead)`,
    quantity: 1,
    traits: { weapon, armor, shield, manaDead: true },
  });
}
