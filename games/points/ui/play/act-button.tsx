import { lazy } from "react";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import type { Action } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { aidRating, bestMeans } from "../../character/ratings.ts";
import type { AttackKind } from "../../rules/actions.ts";
import { actorAt, doerFrom, type Hero } from "../types.ts";

const Act = lazy(() => import("./act.tsx"));

export const deedNames = { task: "Task", attack: "Attack", boost: "Boost", heal: "Heal" };

type Deed = keyof typeof deedNames;

/** What the form opens with. */
export interface Start {
  readonly deed: Deed;
  readonly trait?: string;
  readonly obstacle?: string;
  readonly kind?: AttackKind;
  readonly target?: string;
}

function canHeal(character: Hero): boolean {
  const doer = doerFrom(character);
  return aidRating(doer, bestMeans(doer, "healing")).total > 0;
}

export const deedsOf = (character: Hero): Deed[] => [
  "task",
  "attack",
  "boost",
  ...(canHeal(character) ? ["heal" as const] : []),
];

/** Opens the form in which a character acts. */
export const acting = (name: string, character: Hero, start: Start): Action => ({
  name,
  id: `${character.id}/${start.obstacle ?? ""}`,
  disabled: !character.played,
  title: `${character.name} acts`,
  dialog: <Act character={character} start={start} />,
});

/** On someone else's sheet: what a player's own character can do to them. */
export function aidActions(table: AtTable, character: CharacterView): Action[] | undefined {
  const actor = actorAt(table);
  if (!actor || actor.down || actor.id === character.id || character.dead || character.scene !== table.scene.id)
    return undefined;
  const ally = character.side === actor.side;
  const fitting = { task: false, attack: !ally && !character.down, boost: ally, heal: ally };
  return deedsOf(actor)
    .filter((deed) => fitting[deed])
    .map((deed) => acting(`${deedNames[deed]} ${character.name}`, actor, { deed, target: character.id }));
}

export function Aid({ character }: { character: CharacterView }) {
  const actions = aidActions(useTable(), character);
  return (
    actions && (
      <div className="row">
        {actions.map((action) => (
          <ActionButton key={action.name} action={action} />
        ))}
      </div>
    )
  );
}
