import { Footprints } from "lucide-react";
import { handleOf, keyedName } from "../../documents/adventures/places.ts";
import { counted } from "../../kit/phrase.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Options } from "../../kit/ui/fields.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useGoing } from "../adventure/keyed/use-going.ts";
import styles from "./cards.module.css";
import type { Pinning } from "./use-pinning.ts";

/** Says which key the next tap pins. */
export function PinningCard({ pinning }: { pinning: Pinning }) {
  const { booklet, next, waiting, first } = pinning;
  const { scene } = useTable();
  const { takeParty } = useGoing();
  return (
    <section className={styles.docked} aria-label="Pinning the keys">
      <p className={classes("clip", styles.title)} role="status">
        {next
          ? `Tap ${keyedName(next.place)}`
          : waiting.length > 0
            ? `${counted(waiting.length, "place")} skipped`
            : "Every key is pinned"}
      </p>
      {next && (
        <small className="on-desk">
          Or the arrow keys move the map, Enter pins in its middle, S skips and Backspace goes back.
        </small>
      )}
      <div className="row tight">
        <button disabled={!pinning.canGoBack} onClick={pinning.back}>
          Back
        </button>
        {next && <button onClick={pinning.skip}>Skip</button>}
        <button onClick={pinning.stop}>Done</button>
        {waiting.length > (next ? 1 : 0) && (
          <select
            className="quiet"
            aria-label="Pin another"
            value=""
            onChange={({ target }) => pinning.turnTo(Number(target.value))}
          >
            <option value="">Another…</option>
            <Options options={waiting.map(({ place, index }) => ({ value: String(index), label: keyedName(place) }))} />
          </select>
        )}
        {!next && first && scene.prepared && (
          <button onClick={() => takeParty({ booklet, place: handleOf(first) })}>
            <Footprints /> Take the party to {first.key ?? first.name}
          </button>
        )}
      </div>
    </section>
  );
}
