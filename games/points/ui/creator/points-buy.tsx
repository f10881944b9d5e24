import { TriangleAlert } from "lucide-react";
import { refuseIf } from "../../../../src/kit/refusal.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { LongText, Text } from "../../../../src/kit/ui/fields.tsx";
import creatorStyles from "../../../../src/kit/ui/sheet/creator.module.css";
import { useSetting, useTable } from "../../../../src/kit/ui/table/context.ts";
import { build, type Build } from "../../character/build.ts";
import { attackName, bestAttacks } from "../../character/ratings.ts";
import type { Content, Draft } from "../../content-schema.ts";
import { attributes, EXPERIENCE_PER_POINT, hitPoints } from "../../rules/attributes.ts";
import { figure } from "../describe.ts";
import { passiveRatings } from "../ratings.ts";
import { useOptions } from "../types.ts";
import { AttributeBuy } from "./attribute-buy.tsx";
import { Origin } from "./origin.tsx";
import styles from "./points-buy.module.css";

export const blankDraft: Draft = { name: "", spent: {}, skills: [], notes: "" };

export interface Drafting {
  readonly library: Content;
  readonly draft: Draft;
  readonly set: (fields: Partial<Draft>) => void;
}

export function PointsBuy({ onJoin, ...drafting }: Drafting & { onJoin: (draft: Draft) => Promise<void> }) {
  const { library, draft, set } = drafting;
  const { storyteller } = useTable();
  const approval = useSetting("approval") && !storyteller;
  const { startingLevel } = useOptions();
  const built = build(library, draft, startingLevel);
  const { sheet } = built.newcomer;
  const left = sheet.experiencePool;
  async function join() {
    refuseIf(built.problems[0]);
    await onJoin(draft);
  }
  return (
    <DialogForm submit={approval ? "Send to the Storyteller" : "Join the party"} onSubmit={join}>
      <Text label="Name" required maxLength={80} value={draft.name} onChange={(name) => set({ name })} />
      <Origin {...drafting} />
      <div className={classes("spread", creatorStyles.budget)}>
        <h3>Attributes and skills</h3>
        <span className="badge" role="status" data-tone={left < 0 ? "fumble" : left > 0 && "good"}>
          {figure(Math.abs(left))} experience {left < 0 ? "too much" : "left"}
        </span>
      </div>
      <p className="muted small">
        Share out {figure(sheet.experience)} experience. Each {EXPERIENCE_PER_POINT} buys a point of an attribute, and a
        point in its pool. The pool pays for skills, and the attribute stays as it is.
      </p>
      <div className="gallery">
        {attributes.map((attribute) => (
          <AttributeBuy key={attribute} attribute={attribute} sheet={sheet} level={startingLevel} {...drafting} />
        ))}
      </div>
      <Outcome built={built} />
      <LongText label="Notes" rows={2} value={draft.notes} onChange={(notes) => set({ notes })} />
    </DialogForm>
  );
}

function Outcome({ built: { doer, problems, warnings } }: { built: Build }) {
  const figures = [
    { name: "Level", value: doer.level },
    { name: "Hit points", value: hitPoints(doer.points).total },
    ...passiveRatings(doer),
    ...bestAttacks(doer).map(({ kind, rating }) => ({ name: attackName(kind), value: rating.total })),
  ];
  return (
    <section className="stack tight" aria-label="What it comes to">
      <h3>What it comes to</h3>
      <dl className={styles.buildFigures}>
        {figures.map(({ name, value }) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {problems.map(({ message }) => (
        <p key={message} className="problem">
          {message}
        </p>
      ))}
      {warnings.map((warning) => (
        <p key={warning} className="callout small" data-warn>
          <TriangleAlert /> {warning}
        </p>
      ))}
    </section>
  );
}
