import { EyeOff } from "lucide-react";
import { useState } from "react";
import type { DuelView } from "../../view.ts";
import { ConfirmCommand } from "../../../../src/kit/ui/table/confirm-command.tsx";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { Countdown } from "../../../../src/kit/ui/countdown.tsx";
import { useAnswersFor, useNames } from "../table.ts";
import { nellsText } from "../words.ts";
import { Harm } from "./harm.tsx";
import { Move } from "./move.tsx";

export function Duel({ duel }: { duel: DuelView }) {
  const { view, storyteller } = useTable();
  const [tap, answersFor, nameOf] = [useTap(), useAnswersFor(), useNames()];
  const { attacker, defender, toMove, exchange, committed, assault, blows, formal, timer } = duel;
  const title = committed ? `${nameOf(defender)} must answer` : `${nameOf(attacker)} attacks ${nameOf(defender)}`;
  const move = `${exchange}/${toMove}`;
  const form = blows ? <Harm character={toMove} blows={blows} /> : <Move key={move} duel={duel} />;
  const [takenOver, takeOver] = useState<string>();
  const mine = answersFor(view.characters[toMove]) || takenOver === move;
  const own = [attacker, defender].filter((id) => answersFor(view.characters[id]));
  const { deadline } = view.campaign.waiting;
  return (
    <section className="prompt duel stack tight" data-mine={mine} aria-label="The duel">
      <div className="spread">
        <div aria-live="polite">
          <p className="label">
            {formal ? "Formal duel" : "Duel"} · exchange {exchange}
          </p>
          <h2>{blows ? "The harm is yet to be rolled" : title}</h2>
        </div>
        {timer !== undefined && deadline !== undefined && <Countdown deadline={deadline} allowed={timer} />}
      </div>
      {assault && !blows && (
        <p className="secret-part small">
          <EyeOff role="img" aria-label="Secret:" /> {nameOf(attacker)} has committed {nellsText(assault.nells)} of{" "}
          {assault.school}.
        </p>
      )}
      {mine ? form : <p className="muted">Waiting for {nameOf(toMove)}.</p>}
      <div className="row tight">
        {storyteller && !mine && (
          <button className="quiet" onClick={() => takeOver(move)}>
            Move for {nameOf(toMove)}
          </button>
        )}
        {own.map((id) => (
          <ConfirmCommand
            key={id}
            className="quiet"
            title="Yield?"
            warning={`${nameOf(id)} loses the duel, and no more is cast.`}
            submit="Yield"
            sends={{ type: "anaams.end-duel", character: id }}
          >
            {storyteller || own.length > 1 ? `${nameOf(id)} yields` : "Yield"}
          </ConfirmCommand>
        ))}
        {storyteller && (
          <button className="quiet" onClick={() => tap({ type: "anaams.end-duel" })}>
            Stop the duel
          </button>
        )}
      </div>
    </section>
  );
}
