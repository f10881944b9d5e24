import { Bot, Hand, UserRound } from "lucide-react";
import { Link } from "wouter";
import { ActionButton } from "../../../kit/ui/table/action-button.tsx";
import { useActing } from "../../../kit/ui/table/actions.ts";
import { useComputer } from "../../../kit/ui/table/use-computer.ts";
import { tableOf } from "../../shared/remembered.ts";
import { useOtherSeat } from "../use-play.ts";
import { handOver } from "./actions.ts";

export function ComputerSeat() {
  const computer = useComputer();
  const seat = useOtherSeat();
  const action = handOver(useActing());
  return (
    <>
      {computer && seat && (
        <Link href={`~${tableOf(seat)}`} className="button">
          <UserRound /> Play as {seat.seatName ?? "a player"}
        </Link>
      )}
      <ActionButton action={action}>
        {computer ? <Hand /> : <Bot />} {action.name}
      </ActionButton>
    </>
  );
}
