import { Bot, Hand, UserRound } from "lucide-react";
import { Link } from "wouter";
import { tableOf } from "../../shared/remembered.ts";
import { useOtherSeat } from "../use-play.ts";
import { useComputer } from "../../../kit/ui/table/use-computer.ts";
import { handOver } from "./actions.ts";
import { useActing } from "../../../kit/ui/table/actions.ts";
import { ActionButton } from "../../../kit/ui/table/action-button.tsx";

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
