import { lazy, type ComponentProps } from "react";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { aidRating, bestMeans } from "../../character/ratings.ts";
import type { AttackKind } from "../../rules/actions.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { doerFrom, useActor, type Hero } from "../types.ts";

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

type Props = Omit<ComponentProps<"button">, "title"> & { readonly character: Hero; readonly start: Start };

export const ActButton = ({ character, start, ...button }: Props) => (
  <Opener
    disabled={!character.played}
    title={`${character.name} acts`}
    dialog={<Act character={character} start={start} />}
    {...button}
  />
);

/** On someone else's sheet: what a player's own character can do to them. */
export function Aid({ character }: { character: CharacterView }) {
  const { scene } = useTable();
  const actor = useActor();
  if (!actor || actor.down || actor.id === character.id || character.dead || character.scene !== scene.id) return null;
  const ally = character.side === actor.side;
  const offered = { task: false, attack: !ally && !character.down, boost: ally, heal: ally };
  return (
    <div className="row">
      {deedsOf(actor)
        .filter((deed) => offered[deed])
        .map((deed) => (
          <ActButton key={deed} character={actor} start={{ deed, target: character.id }}>
            {deedNames[deed]} {character.name}
          </ActButton>
        ))}
    </div>
  );
}
