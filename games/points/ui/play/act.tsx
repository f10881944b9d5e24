import { useState } from "react";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import type { Hero } from "../types.ts";
import { deedNames, deedsOf, type Start } from "./act-button.tsx";
import styles from "./act.module.css";
import { AidForm } from "./aid-form.tsx";
import { AttackForm } from "./attack-form.tsx";
import { TaskForm } from "./task-form.tsx";

export default function Act({ character, start }: { character: Hero; start: Start }) {
  const [deed, setDeed] = useState(start.deed);
  const options = deedsOf(character).map((value) => ({ value, label: deedNames[value] }));
  return (
    <div className={classes("stack", styles.deeds)}>
      <Switcher label="Kind of action" options={options} value={deed} onChange={setDeed} />
      {deed === "task" && <TaskForm character={character} start={start} />}
      {deed === "attack" && <AttackForm character={character} start={start} />}
      {(deed === "boost" || deed === "heal") && <AidForm key={deed} character={character} start={{ ...start, deed }} />}
    </div>
  );
}
