import type { KnownSpell } from "../../magic/spell.ts";
import type { Hero } from "../types.ts";

/** A character's skill for a spell: that of its weakest branch. */
export const skillIn = ({ details }: Hero, { magic, branches }: Pick<KnownSpell, "magic" | "branches">): number =>
  Math.min(...branches.map((branch) => details.sheet.magic.skills[magic]?.[branch] ?? 0));
