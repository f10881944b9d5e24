import { TriangleAlert } from "lucide-react";
import { listed } from "../../kit/phrase.ts";
import { classes } from "../../kit/ui/classes.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import type { Aim } from "./aiming.tsx";
import styles from "./cards.module.css";

/** Says who would be caught. Only its button commits. */
export function AimingCard({ aim: { aiming, area, caught } }: { aim: Aim }) {
  const { view, aim } = useTable();
  const tap = useTap();
  const friends = caught.filter(({ side }) => side === view.characters[aiming.from]?.side);
  const [only] = friends.length === 1 ? friends : [];
  const left = only?.details?.meters[0]?.value;
  return (
    <section className={styles.docked} aria-label="Aiming" data-covers>
      {" "}
      <div className="spread">
        {" "}
        <p className="grow">
          <b className={styles.title}>{aiming.name}</b> <small className="clip">{aiming.text}</small>
        </p>
        {aiming.chance !== undefined && <strong className={styles.figure}>{aiming.chance}</strong>}
      </div>
      <div className="row tight" role="status">
        {caught.length === 0 ? (
          <small>{area ? "As they stand, it catches nobody." : "Tap where to aim it, or use the arrow keys."}</small>
        ) : (
          <>
            <span className="spoken">As they stand, it catches {listed(caught.map(({ name }) => name))}.</span>
            <span className={classes("row tight", styles.caught)} aria-hidden>
              <span className="label">Caught</span>
              {caught.map((each) => (
                <span key={each.id} className="badge" data-tone={friends.includes(each) ? "feat" : undefined}>
                  <Face of={each.id} name={each.name} grey={each.side !== "party"} />
                  {each.name}
                </span>
              ))}
            </span>
          </>
        )}
      </div>
      {friends.length > 0 && (
        <p className="callout small" data-warn>
          <TriangleAlert /> <b>{listed(friends.map(({ name }) => name))} would be caught</b>
          {left !== undefined && `, with ${left} health left`}.
        </p>
      )}
      <div className="row nowrap">
        <button onClick={() => aim()}>Cancel</button>
        <button
          className="primary grow"
          disabled={!area}
          onClick={() => area && tap(aiming.command(area.at), () => aim())}
        >
          {aiming.submit}
        </button>
      </div>
    </section>
  );
}
