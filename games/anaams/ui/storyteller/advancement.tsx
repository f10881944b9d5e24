import { useState } from "react";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import type { CharacterView } from "../../../../src/kit/view.ts";
import { useAnaams } from "../table.ts";
import styles from "./advancement.module.css";
import { Gifts } from "./gifts.tsx";
import { Pools } from "./pools.tsx";
import { Proficiencies } from "./proficiencies.tsx";
import { Standing } from "./standing.tsx";

const topics = [
  { value: "proficiencies", label: "Scores" },
  { value: "pools", label: "Pools" },
  { value: "gifts", label: "Gifts" },
  { value: "standing", label: "Priest" },
] as const;

export default function Advancement({ character: { id } }: { character: CharacterView }) {
  const caster = useAnaams().casters[id];
  const [topic, setTopic] = useState<(typeof topics)[number]["value"]>(
    caster?.priesthood && caster.pools.length === 0 ? "standing" : "proficiencies",
  );
  const Topic = { proficiencies: Proficiencies, pools: Pools, gifts: Gifts, standing: Standing }[topic];
  return (
    <div className={classes("stack", styles.advancement)}>
      <Switcher label="What to advance" options={topics} value={topic} onChange={setTopic} />
      <Topic character={id} caster={caster} />
    </div>
  );
}
