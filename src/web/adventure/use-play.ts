import { useTable } from "../../kit/ui/table/context.ts";
import { useRemembered } from "../shared/remembered.ts";
import { useLive } from "../table/use-live.ts";

/** The adventure that is being played, if any. */
export const usePlay = () => useTable().view.adventure.play;

/** “Play now” leaves a browser with both a player's seat and the Storyteller's. */
export function useOtherSeat() {
  const { storyteller } = useTable();
  const { connection } = useLive();
  const { campaign, key } = connection.seat;
  return useRemembered().find(
    (seat) => seat.campaign === campaign && seat.key !== key && (seat.storyteller ?? false) !== storyteller,
  );
}
