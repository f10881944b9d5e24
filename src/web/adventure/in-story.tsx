import { lazy, Suspense } from "react";
import { Guard } from "../../kit/ui/guard.tsx";
import type { Acting, Offer } from "../../kit/ui/table/actions.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { bookletActions } from "./booklet/actions.ts";
import { TableCard } from "./keyed/table-card.tsx";
import { Choices, optionActions } from "./play/choices.tsx";
import { Ending } from "./play/ending.tsx";
import { usePlay } from "./use-play.ts";

const Card = lazy(() => import("./booklet/card.tsx"));

export function adventureActions(table: Acting): Offer {
  const { play } = table.view.adventure;
  if (!play || play.ending) return [];
  return table.storyteller ? bookletActions(table, play) : table.me.role === "player" && optionActions(table, play);
}

/** The adventure's part of the end of the story, for whoever is reading. */
export function AdventureInStory() {
  const { board } = useTable().view.map;
  return (
    <>
      {!board && <TableCard />}
      <Played />
    </>
  );
}

function Played() {
  const { me, storyteller } = useTable();
  const play = usePlay();
  if (!play) return null;
  if (play.ending) return <Ending adventure={play.name} {...play.ending} />;
  if (!storyteller) return me.role === "player" && <Choices play={play} />;
  return (
    <Guard>
      <Suspense>
        <Card play={play} />
      </Suspense>
    </Guard>
  );
}
