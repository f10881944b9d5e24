import type { Blow, Outcome } from "./card.ts";
import { hasCondition } from "./character.ts";
import type { World } from "./world.ts";

type Scene = Pick<World, "characters" | "host">;

/** Marks the last blow that landed on each target with what has become of them since `before`. */
export function withAftermath(blows: readonly Blow[], before: Scene, after: Scene): Blow[] {
  const landed = blows.filter(({ result }) => result !== "miss" && result !== "fail");
  return blows.map((blow) => {
    const id = blow.at?.id ?? "";
    const [was, is] = [before.characters[id], after.characters[id]];
    if (!was || !is || landed.findLast(({ at }) => at?.id === id) !== blow) return blow;
    const conditions = is.conditions.map(({ name }) => name).filter((name) => !hasCondition(was, name));
    return { ...blow, fell: !before.host.isDown(id) && after.host.isDown(id), conditions };
  });
}

/** One deed as a blow for each character that its outcomes wound, and for each that they heal. */
export function blowsFor(
  deed: Pick<Blow, "by" | "with" | "roll">,
  outcomes: readonly Outcome[],
  { characters }: Scene,
): Blow[] {
  const alike = (a: Outcome, b: Outcome) => a.character === b.character && a.kind === b.kind;
  return outcomes
    .filter((outcome) => outcomes.find((each) => alike(each, outcome)) === outcome)
    .map((first) => ({
      ...deed,
      at: characters[first.character],
      result: first.kind === "damage" ? "hit" : "heal",
      outcomes: outcomes.filter((each) => alike(each, first)),
    }));
}

/** A spell or a power: its wounds and its healing, and an effect on each other one whom it took. */
export function blowsOfMagic(
  deed: Pick<Blow, "by" | "with" | "roll">,
  { works, outcomes, taken }: { works: boolean; outcomes: readonly Outcome[]; taken: readonly Blow["by"][] },
  before: Scene,
  after: Scene,
): Blow[] {
  const others = taken.filter(({ id }) => !outcomes.some(({ character }) => character === id));
  const blows: Blow[] = [
    ...(works ? [] : [{ ...deed, result: "fail" } as const]),
    ...blowsFor(deed, outcomes, before),
    ...others.map((at) => ({ ...deed, at, result: "effect" }) as const),
  ];
  return withAftermath(blows.length > 0 ? blows : [{ ...deed, result: "effect" }], before, after);
}
