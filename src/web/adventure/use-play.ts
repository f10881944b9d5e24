import { useRemembered } from "../shared/remembered.ts";
import { useTable } from "../../kit/ui/table/context.ts";

/** The adventure that is being played, if any. */
export const usePlay = () => useTable().view.adventure.play;

/** Whether the computer is in the Storyteller's seat. */
export const useComputer = (): boolean => usePlay()?.computer ?? false;

/** “Play now” leaves a browser with both a player's seat and the Storyteller's. */
export function useOtherSeat() {
  const { connection, storyteller } = useTable();
  const { campaign, key } = connection.seat;
  return useRemembered().find(
    (seat) => seat.campaign === campaign && seat.key !== key && (seat.storyteller ?? false) !== storyteller,
  );
}
