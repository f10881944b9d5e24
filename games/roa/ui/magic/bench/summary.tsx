import { moneyText } from "../../../../../src/kit/money.ts";
import { counted, listed } from "../../../../../src/kit/phrase.ts";
import { classes } from "../../../../../src/kit/ui/classes.ts";
import { useTable } from "../../../../../src/kit/ui/table/context.ts";
import { Working } from "../../../../../src/kit/ui/working.tsx";
import { commissionOf, daysOf, materialsText, tablePriceOf } from "../../../magic/items/costs.ts";
import { chanceOfAll, GUARANTEE } from "../../../rules/enchanting.ts";
import { optionsOf } from "../../../settings.ts";
import { percent } from "../../gear/describe.ts";
import oddsStyles from "../odds.module.css";
import type { Forecast, Line } from "./forecast.ts";
import styles from "./summary.module.css";

export const Castings = ({ steps, lines }: Forecast) => (
  <section>
    <h3 className="label">The castings, in order</h3>
    <ol className={classes("lines", styles.castings)} aria-label="Castings">
      {lines.map((line, index) => (
        <Casting key={index} {...line} />
      ))}
    </ol>
    <small>
      Chances are as they stand here and today. Each is rolled when its days are done.
      {materialsText(steps).length > 0 && ` They use up ${listed(materialsText(steps))}.`}
    </small>
  </section>
);

function Casting({ name, level, days, chance }: Line) {
  const figures = [level !== undefined && `level ${level}`, days > 0 && counted(days, "day")].filter(Boolean);
  return (
    <li className="line">
      <span className="grow">
        <b>{name}</b> <small>{figures.join(" · ")}</small>
        <small className="block">{chance ? <Working tally={chance} /> : "A rite, which cannot fail."}</small>
      </span>
      {chance && <strong>{percent(Math.min(100, chance.total))}</strong>}
    </li>
  );
}

/** A slim chance is not shown as none, nor a near thing as certain. */
function oddsText(chance: number): string {
  if (chance > 0 && chance < 1) return "<1%";
  return `${chance > 99 ? Math.floor(chance) : Math.round(chance)}%`;
}

export function Totals({ steps, lines }: Forecast) {
  const { settings } = useTable().view.campaign.table;
  const { rarity } = optionsOf(Object.fromEntries(settings.map(({ key, value }) => [key, value])));
  const price = tablePriceOf(steps, rarity);
  const attempt = commissionOf(steps, rarity);
  return (
    <>
      <dl className={oddsStyles.odds} data-part="odds">
        <div>
          <dt>All succeed</dt>
          <dd>{oddsText(chanceOfAll(lines.flatMap(({ chance }) => chance?.total ?? [])))}</dd>
        </div>
        <div>
          <dt>At the bench</dt>
          <dd>{counted(daysOf(steps), "day")}</dd>
        </div>
      </dl>
      <small>
        {price > 0 && `Table price ${moneyText(price)}. `}
        On commission, {moneyText(attempt)} for an even chance, or {moneyText(GUARANTEE * attempt)} guaranteed.
      </small>
    </>
  );
}
