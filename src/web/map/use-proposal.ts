import type { ApproachView } from "../../kit/maps/approach.ts";
import { middleOf, type Point } from "../../kit/maps/plan.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { useLive } from "../table/use-live.ts";
import { discOf } from "./arrows.tsx";
import { centreOf } from "./camera.ts";
import { knownPath } from "./known.ts";
import type { Proposal } from "./use-hands.ts";

export interface Proposed {
  /** The middle of what its card points at, and how far that thing's rim is. */
  readonly anchor: Point & { readonly radius: number };
  readonly by?: string;
  readonly path: readonly Point[];
  readonly approaches: readonly ApproachView[];
}

/** Where a proposal stands on the map, and the way that it would take. */
export function useProposal(map: MapView, proposal?: Proposal): Proposed | undefined {
  const { storyteller, call } = useTable();
  const { changes } = useLive();
  const { tokens = {}, doors = [] } = map;
  const query =
    proposal?.is === "look" && proposal.by !== undefined ? `character=${proposal.by}&target=${proposal.at}` : "";
  const { value } = useLoaded(["approaches", query, query && [changes, tokens]], async () => ({
    query,
    ...(query === "" ? { approaches: [] } : await call<{ approaches: ApproachView[] }>(`/map/approaches?${query}`)),
  }));
  if (!proposal) return undefined;

  if (proposal.is === "door") {
    const door = doors.find(({ id }) => id === proposal.door);
    return door && { anchor: { ...middleOf(door.at), radius: 0.3 }, path: [], approaches: [] };
  }
  const { by } = proposal;
  if (proposal.is === "walk") {
    const from = tokens[proposal.by];
    const anchor = { ...centreOf(proposal.to), radius: 0.5 };
    return from && { anchor, by, path: knownPath(map, from, proposal.to, storyteller), approaches: [] };
  }
  const [anchor, approaches] = [discOf(map, proposal.at), value?.query === query ? value.approaches : []];
  return anchor && { anchor, by, path: approaches[0]?.path ?? [], approaches };
}
