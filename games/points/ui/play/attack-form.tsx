import { useState } from "react";
import { Choice, optionsCapitalised, Tick } from "../../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { areEnemies } from "../../../../src/kit/ui/table/target.tsx";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { armorRating, attackRating, bestAttacks, whyNotAttackWith } from "../../character/ratings.ts";
import { attackKinds, damageOf, lands, ratingText } from "../../rules/actions.ts";
import { figure } from "../describe.ts";
import { doerFrom, isOpened, useOptions } from "../types.ts";
import { DeedForm, type DeedProps } from "./deed-form.tsx";
import { useMeans, useTarget } from "./use-means.tsx";

const kinds = optionsCapitalised(attackKinds);

const MISS = "A miss costs only 1, and draws a free attack in response.";

export function AttackForm({ character, start }: DeedProps) {
  const { view, storyteller, characters } = useTable();
  const [anywhere, setAnywhere] = useState(false);
  const rule = useOptions().damage;
  const doer = doerFrom(character);
  const [kind, setKind] = useState(start.kind ?? bestAttacks(doer)[0]?.kind ?? "melee");
  const { means, called, fields } = useMeans(doer, kind, start.trait);
  const friendliness = ({ side }: CharacterView) => (side === character.side ? 2 : Number(side === "bystander"));
  const candidates = characters
    .filter(({ id, hidden, down }) => id !== character.id && !hidden && !down)
    .toSorted((a, b) => friendliness(a) - friendliness(b));
  const { target, targetId, targetField, whyNone } = useTarget(
    candidates,
    start.target,
    "There is nobody here to attack.",
    (each) => areEnemies(character, each),
  );
  const rating = attackRating(doer, kind, means);

  function outlook(): string {
    if (!target || !isOpened(target)) {
      const damage =
        rule === "printed" ? figure(damageOf(rating, 0, rule)) : `up to ${figure(damageOf(rating, 0, rule))}`;
      return `It hits an armor rating of ${figure(rating.total)} or less, for ${damage} damage. ${MISS}`;
    }
    const armor = armorRating(doerFrom(target), kind).total;
    const against = `Against an armor rating of ${figure(armor)}, it`;
    return lands(rating.total, armor)
      ? `${against} hits for ${figure(damageOf(rating, armor, rule))} damage.`
      : `${against} misses. ${MISS}`;
  }
  const ownSide = target?.side === character.side ? `${target.name} is on ${character.name}’s own side.` : undefined;
  return (
    <DeedForm
      character={character}
      submit="Make the attack"
      cost={rating.total}
      working={[ratingText(rating), outlook()]}
      whyNot={whyNone ?? whyNotAttackWith(kind, means)?.message ?? ownSide}
      command={(text) => ({
        type: "points.attack",
        character: character.id,
        target: targetId(),
        kind,
        text,
        anywhere,
        ...called,
      })}
    >
      <div className="grid">
        {targetField}
        <Choice label="Kind of attack" options={kinds} value={kind} onChange={setKind} />
      </div>
      {fields}
      {storyteller && view.map.board && (
        <Tick label="It reaches, whatever the map says" value={anywhere} onChange={setAnywhere} />
      )}
    </DeedForm>
  );
}
