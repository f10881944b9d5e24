import { useEffect, useState } from "react";
import { sumBy } from "../../kit/arithmetic.ts";
import type { Entry } from "../../kit/entries.ts";
import type { MapView } from "../../kit/maps/view.ts";
import { signed } from "../../kit/ui/numbers.ts";
import { useLive } from "../table/use-live.ts";
import { discOf } from "./arrows.tsx";
import styles from "./marks.module.css";
import { placed } from "./marks.tsx";

const BLOWS_LAST = 4_500;

interface Landed {
  readonly key: string;
  readonly at: string;
  readonly tone: "damage" | "healing" | "miss";
  readonly text: string;
}

/** One for each character whom some new entries struck, healed or missed. */
function landedIn(entries: readonly Entry[]): Landed[] {
  const blows = entries.flatMap((entry) =>
    entry.kind === "card"
      ? (entry.blows ?? []).map((blow) => ({
          ...blow,
          outcomes: blow.outcomes.flatMap((at) => entry.outcomes[at] ?? []),
        }))
      : [],
  );
  return [...new Set(blows.flatMap(({ at }) => at ?? []))].map((at) => {
    const own = blows.filter((blow) => blow.at === at);
    const outcomes = own.flatMap((blow) => blow.outcomes);
    const net = sumBy(outcomes, ({ kind, amount = 0 }) => (kind === "damage" ? -amount : amount));
    const condition = own.flatMap(({ conditions = [] }) => conditions)[0];
    const missed = own.every(({ result }) => result === "miss" || result === "fail");
    const tone = missed ? "miss" : net > 0 || outcomes[0]?.kind === "healing" ? "healing" : "damage";
    const word = missed ? "miss" : tone === "healing" ? "healed" : "hit";
    return { key: `${entries[0]?.id ?? ""}/${at}`, at, tone, text: net === 0 ? (condition ?? word) : signed(net) };
  });
}

/** Shows for a moment where each blow landed. The story has the same in words. */
export function Blows({ map }: { map: MapView }) {
  const { connection } = useLive();
  const [landed, setLanded] = useState<readonly Landed[]>([]);
  useEffect(
    () =>
      connection.onEntries((entries) => {
        const fresh = landedIn(entries);
        if (fresh.length === 0) return;
        setLanded((old) => [...old.filter(({ at }) => !fresh.some((each) => each.at === at)), ...fresh]);
        setTimeout(() => setLanded((old) => old.filter((each) => !fresh.includes(each))), BLOWS_LAST);
      }),
    [connection],
  );
  return landed.map(({ key, at, tone, text }) => {
    const disc = discOf(map, at);
    return (
      disc && (
        <span
          key={key}
          className={styles.mapBlow}
          style={placed({ x: disc.x, y: disc.y - disc.radius })}
          data-blow={tone}
          aria-hidden
        >
          {text}
        </span>
      )
    );
  });
}
