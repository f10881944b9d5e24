import { useTable } from "../../kit/ui/table/context.ts";
import { useRemembered } from "../shared/remembered.ts";
import { useLive } from "../table/use-live.ts";
import { useShownId } from "./use-shelf.ts";

/** The adventure that is being played, if any. On a booklet's pages, only if it is that one. */
export function usePlay() {
  const { play, booklet } = useTable().view.adventure;
  const shown = useShownId();
  return shown === undefined || shown === booklet?.id ? play : undefined;
}

/** “Play now” leaves a browser with both a player's seat and the Storyteller's. */
export function useOtherSeat() {
  const { storyteller } = useTable();
  const { connection } = useLive();
  const { campaign, key } = connection.seat;
  return useRemembered().find(
    (seat) => seat.campaign === campaign && seat.key !== key && (seat.storyteller ?? false) !== storyteller,
  );
}
