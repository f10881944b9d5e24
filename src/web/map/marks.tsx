import { MapPin } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { clamp } from "../../kit/arithmetic.ts";
import type { Point } from "../../kit/maps/plan.ts";
import { classes } from "../../kit/ui/classes.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLive } from "../table/use-live.ts";
import { type Lens, onScreen } from "./camera.ts";
import styles from "./marks.module.css";
import type { PinView } from "./parts.ts";
import { useDragging } from "./use-dragging.ts";

const PING_LASTS = 4_000;

/** A place in the layer that moves with the map. */
export const placed = ({ x, y }: Point) => ({ left: `calc(var(--square) * ${x})`, top: `calc(var(--square) * ${y})` });

export const squareName = ({ x, y }: Point): string => `column ${Math.floor(x) + 1}, row ${Math.floor(y) + 1}`;

/** A booklet's place has its own key, and any other pin whose title starts with a number is a room's too. */
export const keyOf = ({ title, marks }: Pick<PinView, "title" | "marks">): string | undefined =>
  marks?.key ?? /^(\d{1,3}[a-z]?)(?:[.:)]|$)/i.exec(title)?.[1];

interface PinProps {
  readonly pin: PinView;
  /** Its card is open. */
  readonly current: boolean;
  /** A token stands on its square. */
  readonly crowded: boolean;
  readonly onFocus: () => void;
  readonly onOpen: () => void;
  /** For one that can be dragged: how far it was, in pixels. */
  readonly onDragged?: (by: Point) => void;
}

export function PinMark({ pin, current, crowded, onFocus, onOpen, onDragged }: PinProps) {
  const key = keyOf(pin);
  const { by, wasDragged, handlers } = useDragging(onDragged);
  return (
    <button
      className={key === undefined ? styles.mapPin : styles.mapKey}
      style={{ ...placed(pin.at), transform: by && `translate(${by.x}px, ${by.y}px)` }}
      title={pin.title}
      aria-label={`${key === undefined ? "Pin" : "Room"}: ${pin.title}`}
      aria-haspopup={pin.marks ? undefined : "dialog"}
      aria-expanded={pin.marks && current}
      data-shared={pin.shared}
      data-crowded={crowded}
      data-own-tap
      {...handlers}
      onFocus={onFocus}
      onClick={(event) => {
        // A tap that only just missed is the pin’s, and not also the ground’s.
        event.stopPropagation();
        if (!wasDragged()) onOpen();
      }}
    >
      {key ?? <MapPin />}
    </button>
  );
}

export const Tag = ({ at, children }: { at: Point; children: ReactNode }) => (
  <output className={classes(styles.mapTag, styles.mapLength)} style={placed(at)}>
    {children}
  </output>
);

export function Ping({ lens }: { lens: Lens }) {
  const { view } = useTable();
  const { ping } = useLive();
  // One from before the map was opened is over.
  const [over, setOver] = useState(ping);
  useEffect(() => {
    const timer = setTimeout(() => setOver(ping), PING_LASTS);
    return () => clearTimeout(timer);
  }, [ping]);

  const name = view.seats[ping?.seat ?? ""]?.name ?? "Someone";
  const at = ping && ping !== over && onScreen(lens, ping.at);
  // One that is out of the pane shows at its edge.
  return (
    <div role="status">
      {at && (
        <span
          key={JSON.stringify(ping)}
          className={styles.mapPing}
          style={{ left: clamp(at.x, 0, lens.width), top: clamp(at.y, 0, lens.height) }}
        >
          <span className={styles.mapTag}>
            {name}
            <span className="spoken"> points at {squareName(ping.at)}</span>
          </span>
        </span>
      )}
    </div>
  );
}
