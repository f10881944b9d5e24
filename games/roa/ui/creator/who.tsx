import { Text } from "../../../../src/kit/ui/fields.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import type { Profession } from "../../content-schema.ts";
import styles from "./who.module.css";

interface Props {
  readonly professions: readonly Profession[];
  readonly name: string;
  readonly profession: Profession;
  readonly onName: (name: string) => void;
  readonly onProfession: (profession: Profession) => void;
}

const mainSkills = ({ hours }: Profession) =>
  Object.entries(hours)
    .sort(([, a], [, b]) => b - a)
    .slice(0, 2)
    .map(([skill]) => skill)
    .join(", ");

/** A name, and a card for each profession. */
export const Who = ({ professions, name, profession, onName, onProfession }: Props) => (
  <>
    <Text label="Name" required maxLength={80} value={name} onChange={onName} />
    <fieldset>
      <legend>Profession</legend>
      <div className={styles.professions}>
        {professions.map((each) => (
          <button key={each.name} type="button" aria-pressed={each === profession} onClick={() => onProfession(each)}>
            <span className="row nowrap tight">
              <Emblem kind="calling" name={each.name} />
              <b>{each.name}</b>
            </span>
            <small>{each === profession ? each.text : mainSkills(each)}</small>
          </button>
        ))}
      </div>
    </fieldset>
  </>
);
