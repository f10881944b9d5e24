import barStyles from "../../../../src/kit/ui/bar.module.css";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { ratingOf, skillOf } from "../../character/skills.ts";
import type { Content } from "../../content-schema.ts";
import type { Sheet } from "../../sheet.ts";
import { percent } from "../gear/describe.ts";
import styles from "./ratings.module.css";

/** A skill's rating, with a bar that grows as it does. */
export function Rating({ library, sheet, skill }: { library: Content; sheet: Sheet; skill: string }) {
  const { total } = ratingOf(sheet, skillOf(sheet, skill, library));
  return (
    <span className={classes("grow", styles.rating)}>
      <span className="spread">
        {skill} <strong>{percent(total)}</strong>
      </span>
      <span className={barStyles.bar} aria-hidden>
        <span style={{ width: percent(total) }} />
      </span>
    </span>
  );
}

export const Ratings = ({ library, sheet, age }: { library: Content; sheet: Sheet; age: number }) => (
  <section className={classes("box stack tight", styles.ratings)} aria-label="Skills so far">
    <h3>Skills at {age}</h3>
    <ul>
      {sheet.skills.map(({ name }) => (
        <li key={name}>
          <Rating library={library} sheet={sheet} skill={name} />
        </li>
      ))}
    </ul>
  </section>
);
