import { sumOf } from "../../../../src/kit/arithmetic.ts";
import { Options, optionsNamed } from "../../../../src/kit/ui/fields.tsx";
import { Stepper } from "../../../../src/kit/ui/stepper.tsx";
import type { Content } from "../../content-schema.ts";
import type { Sheet } from "../../sheet.ts";
import { useSkillNames } from "./allowed.ts";
import { Budget } from "./budget.tsx";
import { Rating } from "./ratings.tsx";
import styles from "./shares.module.css";

/** Hours or months, by skill. */
export type Time = Readonly<Record<string, number>>;

export const totalOf = (time: Time): number => sumOf(Object.values(time));

/** What a skill is given when it is added, if that much is left. */
const FIRST_SHARE = 4;

interface Props {
  readonly library: Content;
  /** The character as they stand with these shares. */
  readonly sheet: Sheet;
  readonly title: string;
  readonly unit: "hour" | "month";
  readonly most: number;
  readonly value: Time;
  readonly onChange: (value: Time) => void;
}

/** Shares out time among skills, each beside the rating that it comes to. */
export function Shares({ library, sheet, title, unit, most, value, onChange }: Props) {
  const others = useSkillNames(library).filter((name) => !(name in value));
  const left = most - totalOf(value);
  const spare = Math.max(0, left);
  const give = (skill: string, share: number) => onChange({ ...value, [skill]: share });
  return (
    <div className="stack tight">
      <Budget title={title} left={left} unit={unit} />
      <ul className={styles.shares}>
        {Object.entries(value).map(([skill, share]) => (
          <li key={skill}>
            <Rating library={library} sheet={sheet} skill={skill} />
            <Stepper
              label={`${skill} ${unit}s`}
              value={share}
              least={0}
              most={share + spare}
              onChange={(to) => give(skill, to)}
            />
          </li>
        ))}
      </ul>
      <select
        aria-label="Add a skill"
        value=""
        onChange={(event) => give(event.target.value, Math.min(FIRST_SHARE, spare))}
      >
        <option value="">Add a skill…</option>
        <Options options={optionsNamed(others)} />
      </select>
    </div>
  );
}
