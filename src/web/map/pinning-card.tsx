import { Footprints } from "lucide-react";
import { handleOf, keyedName } from "../../documents/adventures/places.ts";
import { counted } from "../../kit/phrase.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Options } from "../../kit/ui/fields.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { visitAt } from "../adventure/keyed/keys.ts";
import { useGoing } from "../adventure/keyed/use-going.ts";
import styles from "./cards.module.css";
import type { Pinning } from "./use-pinning.ts";

/** Says which key the next tap pins. */
export function PinningCard({ pinning }: { pinning: Pinning }) {
  const { booklet, next, waiting, first } = pinning;
  const table = useTable();
  const { takeParty } = useGoing();
  return (
    <section className={styles.pinning} aria-label="Pinning the keys">
      <p className={classes("clip", styles.title)} role="status">
        {next
          ? `Tap ${keyedName(next.place)}`
          : waiting.length > 0
            ? `${counted(waiting.length, "place")} skipped`
            : "Every key is pinned"}
      </p>
      <small className="on-desk">
        By keyboard, the arrows move the map, Enter pins in its middle, S skips and Backspace goes back.
      </small>
      <div className="row tight nowrap">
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
        {!next && first && !visitAt(table, { booklet, place: handleOf(first) }).entered && (
          <button onClick={() => takeParty({ booklet, place: handleOf(first) })}>
            <Footprints /> Take the party to {first.key ?? first.name}
          </button>
        )}
      </div>
    </section>
  );
}
