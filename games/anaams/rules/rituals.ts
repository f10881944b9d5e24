import { counted, sameName } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { type Part, plus, type Tally } from "../../../src/kit/tally.ts";
import { type Caster, poolOf, proficiencyPart } from "../caster.ts";
import type { Ritual } from "../content-schema.ts";
import { ritualTarget } from "./casting.ts";

type Mage = Pick<Caster, "pools" | "proficiencies">;

export function whyNotRitual(mage: Mage, { name, schools }: Ritual): Refusal | undefined {
  const short = schools.find(({ school, capacity }) => (poolOf(mage, school)?.capacity ?? 0) < capacity);
  return (
    short &&
    refusal("small-pool", `${name} needs a pool of ${short.school} that holds ${counted(short.capacity, "nell")}.`)
  );
}

export const needsVessel = (mage: Mage, { schools }: Ritual): boolean =>
  schools.some(({ school, nells }) => nells > (poolOf(mage, school)?.capacity ?? 0));

export function targetForRitual(
  mage: Mage & { readonly hindered: readonly Part[] },
  ritual: Ritual,
  aids: readonly string[],
  helpers: number,
): Tally {
  const lacking = ritual.aids.filter((aid) => !aids.some((each) => sameName(each, aid)));
  const schools = ritual.schools.map(({ school }) => proficiencyPart(mage, school));
  const missing = lacking.length + Math.max(0, ritual.helpers - helpers);
  return plus(ritualTarget(schools, ritual.difficulty, missing), ...mage.hindered);
}
