import { Compass } from "lucide-react";
import { lazy, Suspense } from "react";
import { Link } from "wouter";
import type { AdventurePlayView } from "../../kit/adventure-view.ts";
import { Guard } from "../../kit/ui/guard.tsx";
import type { Acting, Offer } from "../../kit/ui/table/actions.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { foremost, isRoaming } from "../realm/roaming.ts";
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
  const roaming = isRoaming(useTable());
  const play = usePlay();
  if (!play) return null;
  if (play.ending) return <Ending adventure={play.name} {...play.ending} />;
  if (!roaming) return <Options play={play} />;
  return (
    <>
      <Options play={{ ...play, options: foremost(play.options) }} />
      <Link href="/realm" className="button">
        <Compass /> The map, the people and all else to do
      </Link>
    </>
  );
}

function Options({ play }: { play: AdventurePlayView }) {
  const { me, storyteller } = useTable();
  if (!storyteller) return me.role === "player" && <Choices play={play} />;
  return (
    <Guard>
      <Suspense>
        <Card play={play} />
      </Suspense>
    </Guard>
  );
}
