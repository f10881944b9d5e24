import { Download, RefreshCw, ShieldCheck } from "lucide-react";
import { useState } from "react";
import { recordOf } from "../../campaign/rolls/dice-record.ts";
import { movesIn } from "../../dice/audit.ts";
import type { Proof } from "../../dice/proof.ts";
import { sumBy } from "../../kit/arithmetic.ts";
import { counted, listed } from "../../kit/phrase.ts";
import { Chapter } from "../../kit/ui/chapter.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { save } from "../../kit/ui/save.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { useLive } from "../table/use-live.ts";
import { Faces } from "./faces.tsx";
import { findingText, seatName } from "./findings.tsx";
import { wholeRecord } from "./whole-record.ts";

const RECENT = 30;
const MOST_FACES = 20;
const MOST_FINDINGS = 100;

export default function DiceRecord() {
  const { view, status } = useTable();
  const { connection } = useLive();
  const [looks, setLooks] = useState(0);
  const { value: record, error } = useLoaded(["dice", status, looks], () =>
    wholeRecord((before = "") => connection.call(`/dice?before=${before}`)),
  );
  if (!record) return <Loading error={error} />;
  const { proofs, chains } = record;
  const findings = [...(connection.dice.ledger?.findings ?? []), ...record.findings];
  const faults = [...new Set(findings.map((finding) => findingText(view, finding)))];
  const rolls = sumBy(proofs, (proof) => proof.rolls.length);

  const refused = proofs.filter((proof) => proof.refused).map(({ seat }) => seatName(view, seat));

  function download() {
    const seats = Object.fromEntries(Object.values(view.seats).map(({ id, name }) => [id, name]));
    const file = new Blob([JSON.stringify(recordOf({ campaign: connection.seat.campaign, seats, chains, proofs }))], {
      type: "application/json",
    });
    save(`${view.campaign.table.name} dice`, "json", file);
  }
  return (
    <div className="stack loose">
      <div className="stack">
        <h2 className="page-title">Dice record</h2>
        {faults.length > 0 ? (
          <div className="problem" role="status">
            <b>The record does not hold, in {counted(faults.length, "place")}.</b>
            <ul className="bullets">
              {faults.slice(0, MOST_FINDINGS).map((fault) => (
                <li key={fault}>{fault}</li>
              ))}
            </ul>
          </div>
        ) : (
          <p className="callout" role="status">
            <ShieldCheck />{" "}
            {rolls === 0
              ? "No open rolls yet. Roll some dice at the table, and they will be checked here."
              : `${counted(rolls, "open roll")} checked by this browser. None is changed, dropped or repeated.`}
          </p>
        )}
        {refused.length > 0 && (
          <p className="muted">
            {counted(refused.length, "command")} by {listed([...new Set(refused)])} drew dice and{" "}
            {refused.length === 1 ? "was" : "were"} then refused. Those dice are spent.
          </p>
        )}
        {movesIn(proofs, chains).map((at) => (
          <p key={at} className="muted">
            The campaign was imported on{" "}
            {new Date(at).toLocaleString(undefined, { dateStyle: "long", timeStyle: "short" })}, and its seeds were
            promised anew. Everyone will have needed a new link then.
          </p>
        ))}
        <p className="muted small">
          The server promises a seed before each open roll, and your browser adds a value of its own, so nobody can
          choose the faces of a roll that you send. The server’s owner could foresee the rolls that they or the server
          send. Secret and typed rolls are not here. <code>realms verify</code> checks a saved record without the
          server.
        </p>
        <div className="row">
          <button onClick={download}>
            <Download /> Save the record
          </button>
          <button onClick={() => setLooks(looks + 1)}>
            <RefreshCw /> Check again
          </button>
        </div>
      </div>
      {rolls > 0 && (
        <>
          <Faces proofs={proofs} />
          <Recent proofs={proofs} />
        </>
      )}
    </div>
  );
}

function Recent({ proofs }: { proofs: readonly Proof[] }) {
  const { view } = useTable();
  const rolls = proofs
    .slice(-RECENT)
    .flatMap(({ seat, number, rolls, refused }) => rolls.map((roll) => ({ seat, number, refused, ...roll })));
  return (
    <Chapter title="Recent rolls">
      <ul className="list">
        {rolls
          .slice(-RECENT)
          .toReversed()
          .map(({ seat, number, refused, purpose, notation, faces, total }, index) => (
            <li key={index} className="list-row">
              <span className="face">{total}</span>
              <span className="grow">
                {purpose}
                {refused && ", refused"}
                <small>
                  {seatName(view, seat)}’s roll {number} · {notation}: {faces.slice(0, MOST_FACES).join(", ")}
                  {faces.length > MOST_FACES && "…"}
                </small>
              </span>
            </li>
          ))}
      </ul>
    </Chapter>
  );
}
