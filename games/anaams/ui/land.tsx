import { Waves } from "lucide-react";
import { lazy } from "react";
import { HOUR } from "../../../src/kit/time.ts";
import { classes } from "../../../src/kit/ui/classes.ts";
import { ActionButton } from "../../../src/kit/ui/table/action-button.tsx";
import { type AtTable, useTable } from "../../../src/kit/ui/table/context.ts";
import placeStyles from "../../../src/kit/ui/table/place.module.css";
import type { Land } from "../content-schema.ts";
import { rateAt } from "../rules/flow.ts";
import { flowIn } from "../rules/land.ts";
import styles from "./land.module.css";
import { useAnaams } from "./table.ts";
import { rateText, waitText } from "./words.ts";

const SetLand = lazy(() => import("./storyteller/set-land.tsx"));

/** What a land gives at this moment, by school. */
export function Rates({ land }: { land: Land }) {
  const { time } = useTable().view.campaign.now;
  return (
    <div className="stack tight">
      <table className={styles.rates}>
        <thead>
          <tr>
            <th>School</th>
            <th>Nells a day, now</th>
          </tr>
        </thead>
        <tbody>
          {land.flows.map(({ school, rates, hours }, index) => (
            <tr key={index}>
              <td>
                {school}
                {rates.length > 1 && (
                  <small className="block">
                    {rates.map(rateText).join(", ")} by turns of {waitText(hours * HOUR)}
                  </small>
                )}
              </td>
              <td>{rateText(rateAt(flowIn(land, school, [0]), time) / 10)}</td>
            </tr>
          ))}
          <tr>
            <td>{land.flows.length > 0 ? "Any other" : "Every school"}</td>
            <td>{rateText(land.usual)}</td>
          </tr>
        </tbody>
      </table>
      {land.noCasting && <p className="marks">Nothing can be cast here.</p>}
    </div>
  );
}

export const changeLand = ({ storyteller }: AtTable) => storyteller && { name: "Change the land", dialog: <SetLand /> };

export function Place() {
  const table = useTable();
  const { land } = useAnaams();
  return (
    <details className={classes("small", placeStyles.place, styles.land)}>
      <summary>
        <Waves /> Manna: {land.name}
        {land.noCasting && " (no casting)"}
      </summary>
      <div className="stack tight">
        {land.text !== "" && <p className="muted">{land.text}</p>}
        <Rates land={land} />
        <ActionButton action={changeLand(table)} />
      </div>
    </details>
  );
}
