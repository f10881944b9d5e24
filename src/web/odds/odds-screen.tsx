import { Share2 } from "lucide-react";
import { lazy, Suspense, useEffect, useState } from "react";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { Share } from "../../kit/ui/share.tsx";
import { useSettled } from "../../kit/ui/use-settled.ts";
import { type Asking, askingFrom, searchFor, topics } from "./address.ts";
import { Expressions } from "./expressions.tsx";
import styles from "./odds-screen.module.css";

const Calculator = lazy(async () => ({ default: (await import("../rules/calculator.tsx")).Calculator }));

export default function OddsScreen() {
  const [asking, setAsking] = useState(() => askingFrom(location.search));
  const change = (fields: Partial<Asking>) => setAsking({ ...asking, ...fields });
  const { topic, typed } = asking;
  const search = searchFor(asking);
  // Browsers limit how often the address may change.
  const settled = useSettled(search);
  useEffect(() => history.replaceState(history.state, "", settled), [settled]);
  return (
    <div className={classes("stack", styles.oddsScreen)}>
      <div className="spread">
        <h2 className="page-title">Exact odds</h2>
        <Opener
          title="Share these odds"
          dialog={<Share link={`${location.origin}/odds${search}`} label="Link to these odds" />}
        >
          <Share2 /> Share
        </Opener>
      </div>
      <div className="row tight" role="group" aria-label="The odds of">
        {topics.map(({ value, label }) => (
          <button
            key={value}
            className="chip"
            aria-pressed={value === topic}
            onClick={() => value !== topic && change({ topic: value, typed: {} })}
          >
            {label}
          </button>
        ))}
      </div>
      {topic === "dice" ? (
        <Expressions {...asking} onChange={change} />
      ) : (
        <Suspense fallback={<Loading />}>
          <Calculator key={topic} name={topic} start={typed} onChange={(next) => change({ typed: next })} />
        </Suspense>
      )}
    </div>
  );
}
