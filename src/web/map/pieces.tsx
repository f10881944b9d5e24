import { EyeOff, MapPin, X } from "lucide-react";
import { useEffect, useState } from "react";
import type { Point } from "../../kit/maps/plan.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import type { CharacterView } from "../../kit/view.ts";
import { useLive } from "../table/use-live.ts";
import { type Lens, onScreen } from "./camera.ts";
import type { PinView } from "./parts.ts";
import styles from "./pieces.module.css";

const PING_LASTS = 4_000;
const SMALLEST_TOKEN = 12;

export function placed(lens: Lens, at: Point) {
  const { x, y } = onScreen(lens, at);
  return { left: x, top: y };
}

export const squareName = ({ x, y }: Point): string => `column ${Math.floor(x) + 1}, row ${Math.floor(y) + 1}`;

interface TokenProps {
  readonly character: CharacterView;
  readonly at: Point;
  readonly lens: Lens;
  /** In squares to a side. */
  readonly size?: number;
  readonly chosen: boolean;
  /** By keyboard or screen reader. A pointer's tap is the pane's to deal with. */
  readonly onChoose: () => void;
}

export function Token({ character, at, lens, size = 1, chosen, onChoose }: TokenProps) {
  const { id, name, side, hidden, down } = character;

  // One goblin of six is told from the rest by its number.
  const number = /\d+$/.exec(name)?.[0];
  return (
    <button
      className={styles.mapToken}
      style={{
        ...placed(lens, { x: at.x + size / 2, y: at.y + size / 2 }),
        fontSize: Math.max(SMALLEST_TOKEN, lens.zoom * (size - 0.14)),
      }}
      title={name}
      aria-label={[name, hidden && (character.unnoticed ? "unnoticed" : "hidden"), down && "down", squareName(at)]
        .filter(Boolean)
        .join(", ")}
      aria-pressed={chosen}
      data-token={id}
      data-unseen={hidden}
      data-fallen={down}
      onFocus={({ target }) => target.matches(":focus-visible") && onChoose()}
      onClick={({ detail }) => detail === 0 && onChoose()}
    >
      <Face of={id} name={name} grey={side !== "party"} />
      {number !== undefined && <b>{number}</b>}
      {hidden && <EyeOff className={styles.mapUnseenMark} />}
      {down && <X className={styles.mapDownMark} />}
    </button>
  );
}

export const PinMark = ({ pin, lens, onOpen }: { pin: PinView; lens: Lens; onOpen: () => void }) => (
  <button
    className={styles.mapPin}
    style={placed(lens, pin.at)}
    title={pin.title}
    aria-label={`Pin: ${pin.title}`}
    aria-haspopup="dialog"
    data-shared={pin.shared}
    data-own-tap
    onClick={(event) => {
      // A tap that only just missed is the pin’s, and not also the ground’s.
      event.stopPropagation();
      onOpen();
    }}
  >
    <MapPin />
  </button>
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
  const within = (value: number, most: number) => Math.max(0, Math.min(most, value));
  return (
    <div role="status">
      {at && (
        <span
          key={JSON.stringify(ping)}
          className={styles.mapPing}
          style={{ left: within(at.x, lens.width), top: within(at.y, lens.height) }}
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
