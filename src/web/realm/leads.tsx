import { Ear, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { dateText } from "../../kit/calendar.ts";
import { moneyText } from "../../kit/money.ts";
import { capitalise, counted } from "../../kit/phrase.ts";
import type { Hex } from "../../kit/realm/hexes.ts";
import type { JobView, RumourView, TroubleView } from "../../kit/realm/view.ts";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { useActing } from "../../kit/ui/table/actions.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { Votes } from "../adventure/play/option-face.tsx";
import { distanceTo } from "./journey.ts";
import { actionFor, OfferList } from "./offered.tsx";
import styles from "./panel.module.css";
import { under, useRealm } from "./use-realm.ts";

export interface Picking {
  readonly picked?: Hex;
  readonly onPick: (hex: Hex) => void;
}

interface LeadProps extends Picking {
  readonly kind: string;
  readonly name: string;
  readonly note?: string;
  readonly hex?: Hex;
  readonly children: ReactNode;
}

/** Something that may be worth a journey. */
function Lead({ kind, name, note, hex, picked, onPick, children }: LeadProps) {
  const realm = useRealm();
  const isAway = hex !== undefined && hex !== realm.party.hex;
  return (
    <li className={styles.lead} data-picked={isAway && hex === picked} aria-label={name}>
      <div className="spread">
        <span className="label grow">{kind}</span>
        {note !== undefined && <b className="small">{note}</b>}
        {isAway && (
          <button className="quiet" title="Show the way" onClick={() => onPick(hex)}>
            <MapPin /> <span className="spoken">Show the way: </span>
            {distanceTo(realm, hex)}
          </button>
        )}
      </div>
      {children}
    </li>
  );
}

const jobKinds = { offered: "Job", taken: "In hand", done: "To be paid" };

function Job({ job: { id, label, text, giver, pay, until, hex, state }, ...picking }: Picking & { job: JobView }) {
  const table = useActing();
  const { options } = useRealm();
  const option = options.find((each) => each.id === `job/${id}/take` || each.id === `job/${id}/drop`);
  const isOffered = state === "offered";
  return (
    <Lead kind={jobKinds[state]} name={`Job: ${label}`} note={moneyText(pay)} hex={hex} {...picking}>
      <p>{isOffered ? `“${text}”` : label}</p>
      <div className="spread">
        <small>
          {giver}
          {state !== "done" && ` · by ${dateText(until, table.view.campaign.table.months)}`}
          {option?.whyNot !== undefined && <span className="block">{option.whyNot}</span>}
          {option && <Votes option={option} />}
        </small>
        {option && (
          <ActionButton className={isOffered ? "chip" : "quiet"} labelled action={actionFor(table, option)}>
            {option.votes.includes(table.me.id) ? "Take back" : isOffered ? "Take the job" : "Give up"}
          </ActionButton>
        )}
      </div>
    </Lead>
  );
}

const proofs = { true: "Proved true", false: "Proved false", stale: "Out of date" };

function Rumour({ rumour: { text, source, time, hex, proved }, ...picking }: Picking & { rumour: RumourView }) {
  const { months } = useTable().view.campaign.table;
  return (
    <Lead kind="Rumour" name={`Rumour from ${source}`} note={proved && proofs[proved]} hex={hex} {...picking}>
      <p>“{text}”</p>
      <small>
        {capitalise(source)} · {dateText(time, months)}
      </small>
    </Lead>
  );
}

const stages = ["Only signs", "Begun", "Worsening", "At its worst"];

function Trouble({ trouble, ...picking }: Picking & { trouble: TroubleView }) {
  const { id, name, stage, clues, cause, hex, ended } = trouble;
  const { storyteller } = useTable();
  const { options } = useRealm();
  return (
    <Lead kind="Trouble" name={name} note={ended ? "Ended" : stages[stage]} hex={ended ? undefined : hex} {...picking}>
      <p>
        <b>{name}</b>
      </p>
      {!ended &&
        [...clues, ...(cause === undefined ? [] : [cause])].map((words) => (
          <small key={words} className={storyteller ? "secret-part" : undefined}>
            {words}
          </small>
        ))}
      {!ended && clues.length === 0 && <small>Those whom it falls on hardest may know something.</small>}
      {!ended && clues.length > 0 && cause === undefined && <small>The learned may have records of it.</small>}
      <OfferList options={under(options, `trouble/${id}/`)} />
    </Lead>
  );
}

const NEWEST = 3;

/** Jobs, troubles and rumours. */
export function Leads(picking: Picking) {
  const table = useActing();
  const { jobs, rumours, troubles, options } = useRealm();
  const ask = options.find(({ id }) => id === "ask-around");
  const fresh = rumours.filter(({ proved }) => !proved).slice(0, NEWEST);
  const older = rumours.filter((each) => !fresh.includes(each));
  const untrue = older.filter(({ proved }) => proved === "false").length;
  const listOf = (some: readonly RumourView[]) =>
    some.map((rumour) => <Rumour key={rumour.id} rumour={rumour} {...picking} />);
  return (
    <section aria-label="Jobs and rumours">
      <div className="section-head">
        <h3 className="label">Jobs and rumours</h3>
        <ActionButton className="quiet" action={ask && actionFor(table, ask)}>
          <Ear /> Ask around
        </ActionButton>
      </div>
      {jobs.length + rumours.length === 0 && <p className="muted small">None yet. Ask wherever there are people.</p>}
      <ul className="stack tight">
        {jobs.map((job) => (
          <Job key={job.id} job={job} {...picking} />
        ))}
        {listOf(fresh)}
        {troubles.map((trouble) => (
          <Trouble key={trouble.id} trouble={trouble} {...picking} />
        ))}
      </ul>
      {older.length > 0 && (
        <details className="fold">
          <summary>
            {counted(older.length, "older rumour")}
            {untrue > 0 && `, ${untrue} proved false`}
          </summary>
          <ul className="stack tight">{listOf(older)}</ul>
        </details>
      )}
    </section>
  );
}
