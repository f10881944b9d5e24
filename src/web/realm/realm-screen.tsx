import { ChevronDown, ChevronUp } from "lucide-react";
import { lazy, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { seasonAt } from "../../kit/calendar.ts";
import type { Hex } from "../../kit/realm/hexes.ts";
import { classes } from "../../kit/ui/classes.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { JourneyCard } from "./journey-card.tsx";
import mapStyles from "./map/colours.module.css";
import { RealmMap } from "./map/realm-map.tsx";
import { Panel } from "./panel.tsx";
import styles from "./realm-screen.module.css";
import { Supplies } from "./supplies.tsx";
import { useRealm } from "./use-realm.ts";

const NoRealm = lazy(() => import("./storyteller/no-realm.tsx"));

export default function RealmScreen() {
  const { view, storyteller } = useTable();
  if (view.realm.land) return <County />;
  return (
    <main className={styles.none}>
      {storyteller ? <NoRealm /> : <p className="empty">This campaign has no realm.</p>}
    </main>
  );
}

function County() {
  const { time } = useTable().view.campaign.now;
  const { hex } = useRealm().party;
  const screen = useRef<HTMLElement>(null);
  const [pick, setPick] = useState<{ hex?: Hex; from: Hex }>();
  const [isLowered, lower] = useState(false);
  // A plan is dropped once the party has moved.
  const picked = pick?.from === hex ? pick.hex : undefined;
  const setPicked = (wanted?: Hex) => setPick({ hex: wanted, from: hex });

  function pickFromList(wanted: Hex) {
    flushSync(() => setPicked(wanted));
    screen.current?.querySelector<HTMLElement>('[data-part="journey"]')?.focus({ preventScroll: true });
  }
  function putAway() {
    setPicked();
    lower(false);
    screen.current?.querySelector<HTMLElement>('[role="application"]')?.focus({ preventScroll: true });
  }
  const card = picked !== undefined && <JourneyCard hex={picked} onDone={putAway} />;
  return (
    <main
      ref={screen}
      className={classes(styles.realm, mapStyles.colours)}
      data-season={seasonAt(time)}
      data-lowered={isLowered}
      data-picked={picked !== undefined}
    >
      <RealmMap picked={picked} onPick={setPicked} card={card}>
        <Supplies />
      </RealmMap>
      <button className={classes("quiet on-phone", styles.handle)} onClick={() => lower(!isLowered)}>
        {isLowered ? <ChevronUp /> : <ChevronDown />} {isLowered ? "Where you are" : "Whole map"}
      </button>
      <Panel picked={picked} onPick={pickFromList} />
    </main>
  );
}
