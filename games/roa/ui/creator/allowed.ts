import { useSetting, useTable } from "../../../../src/kit/ui/table/context.ts";
import type { Content } from "../../content-schema.ts";
import { type Limits, limitsOf, type Method, methods } from "../../creation/limits.ts";
import { magicSkills } from "../../rules/magic.ts";
import { useSocialSkills } from "../types.ts";

/** The Storyteller is held to no setting, only to what the fields can take. */
const widest: Limits = { methods: Object.keys(methods) as Method[], oldest: 1000, abilityPoints: 90 };

export function useLimits(): Limits {
  const { view, storyteller } = useTable();
  const values = Object.fromEntries(view.campaign.table.settings.map(({ key, value }) => [key, value]));
  return storyteller ? widest : limitsOf(values);
}

/** The skills that a new character may have, in alphabetical order. */
export function useSkillNames({ skills }: Content): string[] {
  const social = useSocialSkills();
  return [...skills.filter((skill) => social || !skill.social).map(({ name }) => name), ...magicSkills].sort();
}

/** The words on the last button. */
export function useJoinLabel(): string {
  const { storyteller } = useTable();
  return useSetting("approval") && !storyteller ? "Send to the Storyteller" : "Join the party";
}
