import { Link } from "wouter";
import { refresh, type Remembered, tableOf } from "../shared/remembered.ts";
import { Porch } from "./porch.tsx";

/** Stands before the Storyteller's seat of an adventure that this browser may mean to play. */
export const Spoilers = ({ seat, playing }: { seat: Remembered; playing?: Remembered }) => (
  <Porch>
    <h1>This seat shows the secrets</h1>
    <p>
      The Storyteller sees the whole adventure: its hidden foes, its traps and how it ends. If you mean to play it, stay
      in a player’s seat.
    </p>
    <div className="row">
      <Link href={playing ? `~${tableOf(playing)}` : "~/"} className="button primary">
        {playing ? `Play as ${playing.seatName ?? "a player"}` : "Go back"}
      </Link>
      <button onClick={() => refresh(seat.key, { seenSecrets: true })}>Show me the secrets</button>
    </div>
  </Porch>
);
