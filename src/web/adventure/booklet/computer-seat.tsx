import { Bot, Hand, UserRound } from "lucide-react";
import { Link } from "wouter";
import { tableOf } from "../../shared/remembered.ts";
import { useTap } from "../../../kit/ui/table/context.ts";
import { useOtherSeat } from "../use-play.ts";
import { useComputer } from "../../../kit/ui/table/use-computer.ts";

export function ComputerSeat() {
  const computer = useComputer();
  const seat = useOtherSeat();
  const tap = useTap();
  return (
    <>
      {computer && seat && (
        <Link href={`~${tableOf(seat)}`} className="button">
          <UserRound /> Play as {seat.seatName ?? "a player"}
        </Link>
      )}
      <button onClick={() => tap({ type: "seat-computer", seated: !computer })}>
        {computer ? <Hand /> : <Bot />} {computer ? "Take over" : "Hand to the computer"}
      </button>
    </>
  );
}
