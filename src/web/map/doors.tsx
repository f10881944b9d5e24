import { DoorClosed, DoorOpen } from "lucide-react";
import { bearingOf } from "../../kit/maps/bearing.ts";
import { distanceTo } from "../../kit/maps/crossing.ts";
import { eyeIn, middleOf, type Point } from "../../kit/maps/plan.ts";
import { useClose } from "../../kit/ui/dialog.tsx";
import { useTap } from "../../kit/ui/table/context.ts";
import type { DoorView } from "./parts.ts";

const ARMS_LENGTH = 1.1;

/** Nearest first. */
export const doorsNear = (doors: readonly DoorView[], point: Point, reach: number): DoorView[] =>
  doors
    .filter(({ at }) => distanceTo(at, point) <= reach)
    .sort((a, b) => distanceTo(a.at, point) - distanceTo(b.at, point));

interface NearbyProps {
  readonly doors: readonly DoorView[];
  readonly square: Point;
  readonly onDoor: (door: DoorView) => void;
}

/** A button for each door that can be reached from a square. */
export function NearbyDoors({ doors, square, onDoor }: NearbyProps) {
  const eye = eyeIn(square);
  return doorsNear(doors, eye, ARMS_LENGTH).map((door) => {
    const way = bearingOf(eye, middleOf(door.at));
    return (
      <button key={door.id} className="chip" onClick={() => onDoor(door)}>
        {door.open ? <DoorClosed /> : <DoorOpen />}
        {door.open ? "Shut" : "Open"} the {way} door
      </button>
    );
  });
}

/** The Storyteller is asked first, since a stray tap could give a secret away. */
export function DoorChoices({ door: { id, open, locked, secret } }: { door: DoorView }) {
  const tap = useTap();
  const close = useClose();
  const set = (fields: Partial<Record<"open" | "locked" | "secret", boolean>>) => () =>
    tap({ type: "set-door", door: id, ...fields }, close);
  return (
    <div className="stack">
      <p>
        It is {open ? "open" : locked ? "locked" : "shut"}.{secret && " The players take it for a wall."}
      </p>
      <div className="row">
        <button className="primary" data-first onClick={set({ open: !open })}>
          {open ? "Shut it" : "Open it"}
        </button>
        <button onClick={set({ locked: !locked })}>{locked ? "Unlock it" : "Lock it"}</button>
        <button onClick={set({ secret: !secret })}>{secret ? "Reveal it" : "Make it secret"}</button>
      </div>
    </div>
  );
}
