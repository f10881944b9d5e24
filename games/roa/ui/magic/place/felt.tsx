import { MoonStar, Sparkles } from "lucide-react";
import { lazy } from "react";
import { sumBy } from "../../../../../src/kit/arithmetic.ts";
import { dateText } from "../../../../../src/kit/calendar.ts";
import { classes } from "../../../../../src/kit/ui/classes.ts";
import { signed } from "../../../../../src/kit/ui/numbers.ts";
import { ActionButton } from "../../../../../src/kit/ui/table/action-button.tsx";
import type { Action } from "../../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../../../../src/kit/ui/table/context.ts";
import type { Surroundings } from "../../../magic/casting/surroundings.ts";
import { roaOf, useRoa } from "../../types.ts";
import styles from "./felt.module.css";

const MagicHere = lazy(() => import("./magic-here.tsx"));

const manaWords = { usual: [], thin: ["Thin mana: spells cost double"], dead: ["No mana: nothing can be cast"] };

/** The marks of holy ground are felt as one. */
function feelings({ influences, mana }: Surroundings): string[] {
  const holy = influences.filter(({ deity }) => deity !== undefined);
  const holiness = sumBy(holy, ({ value }) => value);
  return [
    ...influences
      .filter((each) => !holy.includes(each))
      .map(({ label, value, essence }) => `${label} ${signed(value)}${essence === undefined ? "" : ` for ${essence}`}`),
    ...holy.slice(0, 1).map(({ deity = "" }) => `Holy to ${deity} ${signed(holiness)}`),
    ...manaWords[mana],
  ];
}

export const magicHere = (table: AtTable): Action | false =>
  table.storyteller && !roaOf(table).surroundings.ban && { name: "Magic here", dialog: <MagicHere /> };

/** What is felt here today, and the times of power that are foretold. */
export function Place() {
  const { view, storyteller } = useTable();
  const { surroundings, times } = useRoa();
  const action = magicHere(useTable());
  const { now, table } = view.campaign;
  const felt = feelings(surroundings);
  const foretold = times.filter((time) => time.foretold && time.day > now.time);
  if (surroundings.ban || (!storyteller && felt.length + foretold.length === 0)) return null;
  return (
    <div className={classes("small muted", styles.felt)}>
      {felt.length > 0 && (
        <p>
          <Sparkles /> {felt.join(" · ")}
        </p>
      )}
      {foretold.map(({ name, bonus, day }, index) => (
        <p key={index}>
          <MoonStar /> Foretold for {dateText(day, table.months)}: {name} {signed(bonus)}
        </p>
      ))}
      <ActionButton className="quiet" action={action}>
        <Sparkles /> Magic here
      </ActionButton>
    </div>
  );
}
