import { useState } from "react";
import { counted } from "../../../../src/kit/phrase.ts";
import { Text } from "../../../../src/kit/ui/fields.tsx";
import { countSoFar, wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { aidRating, boostFor } from "../../character/ratings.ts";
import { ratingText } from "../../rules/actions.ts";
import { doerFrom } from "../types.ts";
import { DeedForm, type DeedProps } from "./deed-form.tsx";
import { useMeans, useTarget } from "./use-means.tsx";

/** A boost to an ally's action points, or the healing of anyone's hit points. */
export function AidForm({ character, start }: DeedProps) {
  const { characters } = useTable();
  const boost = start.deed === "boost";
  const doer = doerFrom(character);
  const { means, called, fields } = useMeans(doer, boost ? "boost" : "healing", start.trait);
  const [typed, setTyped] = useState("10");
  const missing = ({ details }: CharacterView) => {
    const meter = details?.meters.find(({ kind }) => kind === (boost ? "mana" : "health"));
    return meter && meter.full - meter.value;
  };
  const ally = ({ side }: CharacterView) => side === character.side;
  const candidates = characters
    .filter((each) => !each.hidden && !each.dead && (!boost || (ally(each) && each.id !== character.id)))
    .toSorted((a, b) => Number(ally(b)) - Number(ally(a)) || (missing(b) ?? 0) - (missing(a) ?? 0));
  const { target, targetId, targetField, whyNone } = useTarget(candidates, start.target, "There is no ally here.");

  const rating = aidRating(doer, means);
  const cost = boost ? countSoFar(typed) : rating.total;
  const lacks = target && missing(target);
  const regained = counted(
    Math.min(boost ? boostFor(cost, rating) : cost, lacks ?? Infinity),
    boost ? "action point" : "hit point",
  );
  const working = [
    ...(rating.total > 0 ? [`${boost ? "Adds up to: " : ""}${ratingText(rating)}`] : []),
    ...(target && lacks !== 0 ? [`${target.name} regains ${lacks === undefined ? "up to " : ""}${regained}.`] : []),
  ];
  const needless = target && lacks === 0 ? `${target.name}${boost ? "’s pool is full" : " is unhurt"}.` : undefined;
  function command(text: string) {
    const aid = { character: character.id, target: targetId(), text, ...called };
    return boost
      ? { type: "points.boost" as const, ...aid, points: wholeFrom(typed, "Action points") }
      : { type: "points.heal" as const, ...aid };
  }
  return (
    <DeedForm
      character={character}
      submit={boost ? "Give the boost" : "Heal them"}
      cost={cost}
      working={working}
      whyNot={whyNone ?? needless}
      command={command}
    >
      <div className="grid">
        {targetField}
        {boost && <Text label="Action points to give" inputMode="numeric" required value={typed} onChange={setTyped} />}
      </div>
      {fields}
    </DeedForm>
  );
}
