import { signed } from "../../../../src/kit/ui/numbers.ts";
import type { CasterView } from "../../view.ts";
import styles from "./branch.module.css";

const DEEPEST = 5;

/** A proficiency's name, set in under its parent's. */
export const Branch = ({ proficiency }: { proficiency: CasterView["proficiencies"][number] }) => (
  <span className="grow" style={{ paddingLeft: `${0.85 * Math.min(proficiency.depth, DEEPEST)}rem` }}>
    <b>{proficiency.name}</b>{" "}
    {proficiency.parent !== undefined && (
      <small className={styles.offset}>
        {proficiency.parent} {signed(proficiency.value)}
      </small>
    )}
  </span>
);
