import { branchSkill } from "../rules/magic.ts";
import { characterIn, type Turn } from "../terms.ts";
import type { KnownSpell } from "./spell.ts";

/** Also notes the branches that it went on, and breaks any sleep. */
export function spendMana(
  turn: Turn,
  id: string,
  { magic, branches }: Pick<KnownSpell, "magic" | "branches">,
  cost: number,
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
  if (banked.sleep > 0) turn.change(id, { type: "banked", banked: { sleep: 0 } });
}
