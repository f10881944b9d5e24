import { EyeOff, Skull, X } from "lucide-react";
import { type CSSProperties, useEffectEvent, useLayoutEffect, useRef } from "react";
import { clamp } from "../../kit/arithmetic.ts";
import { apart, type Point } from "../../kit/maps/plan.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import type { CharacterView } from "../../kit/view.ts";
import { placed, squareName } from "./marks.tsx";
import styles from "./token.module.css";

/** In milliseconds. */
const [A_STEP, LONGEST_WALK] = [130, 900];

/** Takes an element from where it was to where it is, by the way that it would have come. */
function useWalk(at: Point, wayFrom: (from: Point) => readonly Point[]) {
  const element = useRef<HTMLButtonElement>(null);
  const last = useRef(at);
  const walk = useEffectEvent(() => {
    const from = last.current;
    last.current = at;
    if (apart(from, at) === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const steps = wayFrom(from).map(({ x, y }) => ({
      transform: `translate(calc(var(--square) * ${x - at.x}), calc(var(--square) * ${y - at.y}))`,
    }));
    element.current?.animate(steps, { duration: Math.min(LONGEST_WALK, A_STEP * steps.length), easing: "ease-in-out" });
  });
  useLayoutEffect(() => walk(), [at.x, at.y]);
  return element;
}

interface Props {
  readonly character: CharacterView;
  readonly at: Point;
  /** Where a pointer is holding its middle. */
  readonly held?: Point;
  /** In squares to a side. */
  readonly size?: number;
  readonly chosen: boolean;
  /** It is being gone for, or would be caught. */
  readonly marked: boolean;
  readonly wayFrom: (from: Point) => readonly Point[];
  /** By keyboard or screen reader. A pointer's tap is the pane's to deal with. */
  readonly onFocus: () => void;
  readonly onPress: () => void;
}

export function Token({ character, at, held, size = 1, chosen, marked, wayFrom, onFocus, onPress }: Props) {
  const { id, name, side, hidden, down, status, details } = character;
  const element = useWalk(at, wayFrom);
  // One goblin of six is told from the rest by its number.
  const number = / (\d+|[A-Z]{1,2})$/.exec(side === "party" ? "" : name)?.[1];
  const health = details?.meters[0];
  const share = health && health.full > 0 ? clamp(health.value / health.full, 0, 1) : undefined;
  const gone = down && side !== "party";
  return (
    <button
      ref={element}
      className={styles.mapToken}
      style={
        {
          ...placed(held ?? { x: at.x + size / 2, y: at.y + size / 2 }),
          "--size": size,
          "--health": share,
        } as CSSProperties
      }
      title={`${name}, ${status}`}
      aria-label={[name, hidden && (character.unnoticed ? "unnoticed" : "hidden"), down && "down", squareName(at)]
        .filter(Boolean)
        .join(", ")}
      aria-pressed={chosen}
      data-token={id}
      data-marked={marked}
      data-unseen={hidden}
      data-fallen={down}
      data-gone={gone}
      data-health={share === undefined ? undefined : share > 0.6 ? "good" : share > 1 / 3 ? "hurt" : "low"}
      onFocus={({ target }) => target.matches(":focus-visible") && onFocus()}
      onClick={({ detail }) => detail === 0 && onPress()}
    >
      {gone ? <Skull /> : <Face of={id} name={name} grey={side !== "party"} />}
      {number !== undefined && !gone && <b>{number}</b>}
      {hidden && <EyeOff className={styles.mapUnseenMark} />}
      {down && !gone && <X className={styles.mapDownMark} />}
    </button>
  );
}
