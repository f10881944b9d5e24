import type { ReactNode } from "react";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import { usePlay } from "../use-play.ts";

interface Props {
  readonly page: { place: string } | { encounter: string } | { ending: string };
  readonly children: ReactNode;
}

/** Sends the adventure somewhere, whatever the booklet would have done. */
export function TurnTo({ page, children }: Props) {
  const { showStory } = useTable();
  const play = usePlay();
  const tap = useTap();
  if (!play || play.ending) return null;
  return <button onClick={() => tap({ type: "turn-to", ...page }, showStory)}>{children}</button>;
}
