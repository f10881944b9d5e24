import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { counted, named } from "../../../../src/kit/phrase.ts";
import { Confirm } from "../../../../src/kit/ui/confirm.tsx";
import { Choice, optionsNamed } from "../../../../src/kit/ui/fields.tsx";
import { Stepper } from "../../../../src/kit/ui/stepper.tsx";
import type { Content } from "../../content-schema.ts";
import { ageAfter, MOST_HOURS, type Stage } from "../../creation/life.ts";
import type { Sheet } from "../../sheet.ts";
import { useLimits } from "./allowed.ts";
import { Shares } from "./shares.tsx";
import { CHILDHOOD, type Life, OTHER_TRADE, withNewStage, withoutStage, withStage, workingAs } from "./stages.ts";
import styles from "./timeline.module.css";

interface Props {
  readonly library: Content;
  /** The character that this life makes. */
  readonly sheet: Sheet;
  readonly life: Life;
  readonly onChange: (life: Life) => void;
}

const pursuits = ({ hours }: Stage) => Object.keys(hours).filter((skill) => hours[skill] !== 0);

/** A life from its first years down, with one stage at a time open to change. */
export function Timeline(props: Props) {
  const { life, onChange } = props;
  const [open, setOpen] = useState<number | undefined>(life.length - 1);
  const longer = withNewStage(life, useLimits().oldest);
  function extend(to: Life) {
    onChange(to);
    setOpen(life.length);
  }
  return (
    <div className="stack">
      <Lifespan life={life} />
      <ul className={styles.timeline} aria-label="Stages of life">
        {life.map((stage, index) => (
          <li key={index} data-age={stage.from}>
            <button
              type="button"
              className={styles.stage}
              aria-expanded={index === open}
              onClick={() => setOpen(index === open ? undefined : index)}
            >
              <b>{stage.trade}</b>
              <small>
                {counted(stage.to - stage.from, "year")}
                {index !== open && ` · ${pursuits(stage).join(", ") || "idle"}`}
              </small>
            </button>
            {index === open && <StageFields {...props} stage={stage} index={index} />}
          </li>
        ))}
        <li data-age={ageAfter(life)}>
          {longer ? (
            <button type="button" className="quiet" onClick={() => extend(longer)}>
              <Plus /> Add a stage
            </button>
          ) : (
            <small>The adventure begins.</small>
          )}
        </li>
      </ul>
    </div>
  );
}

/** The stages to scale. The list below says the same in words. */
const Lifespan = ({ life }: { life: Life }) => (
  <div className={styles.lifespan} aria-hidden>
    {life.map(({ from, to, trade }, index) => (
      <span key={index} style={{ flexGrow: to - from }}>
        {trade}
      </span>
    ))}
  </div>
);

function StageFields({ library, sheet, life, onChange, stage, index }: Props & { stage: Stage; index: number }) {
  const { oldest } = useLimits();
  const next = life[index + 1];
  const trades = [CHILDHOOD, ...library.professions.map(({ name }) => name), OTHER_TRADE];
  const edit = (fields: Partial<Stage>) => onChange(withStage(life, index, fields));
  function takeUp(trade: string) {
    const profession = named(library.professions, trade);
    edit(profession ? workingAs(profession) : { trade });
  }
  return (
    <div className="stack">
      <div className={styles.stageTerms}>
        <Choice label="Trade" options={optionsNamed(trades)} value={stage.trade} onChange={takeUp} />
        <div className="field">
          <b className="small">Until age</b>
          <Stepper
            label="Until age"
            value={stage.to}
            least={stage.from + 1}
            most={next ? next.to - 1 : oldest}
            onChange={(to) => edit({ to })}
          />
        </div>
      </div>
      <Shares
        library={library}
        sheet={sheet}
        title="Hours a week"
        unit="hour"
        most={MOST_HOURS}
        value={stage.hours}
        onChange={(hours) => edit({ hours })}
      />
      {life.length > 1 && (
        <Confirm
          className="quiet"
          title="Remove this stage?"
          warning="The hours that you have shared out in it are not kept."
          submit="Remove it"
          onConfirm={() => onChange(withoutStage(life, index))}
        >
          <Trash2 /> Remove this stage
        </Confirm>
      )}
    </div>
  );
}
