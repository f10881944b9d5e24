import { EyeOff } from "lucide-react";
import { useState } from "react";
import { Confirmation } from "../../../../src/kit/ui/confirm.tsx";
import { Countdown } from "../../../../src/kit/ui/countdown.tsx";
import { Prompt } from "../../../../src/kit/ui/prompt.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Acting, useActing } from "../../../../src/kit/ui/table/actions.ts";
import type { DuelView } from "../../view.ts";
import { answersFor, useNames } from "../table.ts";
import { nellsText } from "../words.ts";
import styles from "./duel.module.css";
import { Harm } from "./harm.tsx";
import { Move } from "./move.tsx";

export function duelActions(table: Acting, { attacker, defender }: DuelView) {
  const { view, storyteller, tap, send } = table;
  const own = [attacker, defender].flatMap((id) => view.characters[id] ?? []).filter((each) => answersFor(table, each));
  return {
    yields: own.map(({ id, name }) => ({
      name: storyteller || own.length > 1 ? `${name} yields` : "Yield",
      id,
      title: "Yield?",
      dialog: (
        <Confirmation
          warning={`${name} loses the duel, and no more is cast.`}
          submit="Yield"
          onConfirm={() => send({ type: "anaams.end-duel", character: id })}
        />
      ),
    })),
    stop: storyteller &&
      table.view.adventure.booklet?.encounter === undefined && {
        name: "Stop the duel",
        run: () => tap({ type: "anaams.end-duel" }),
      },
  };
}

export function Duel({ duel }: { duel: DuelView }) {
  const table = useActing();
  const { view, storyteller } = table;
  const nameOf = useNames();
  const { yields, stop } = duelActions(table, duel);
  const { attacker, defender, toMove, exchange, committed, assault, blows, formal, timer } = duel;
  const title = committed ? `${nameOf(defender)} must answer` : `${nameOf(attacker)} attacks ${nameOf(defender)}`;
  const move = `${exchange}/${toMove}`;
  const form = blows ? <Harm character={toMove} blows={blows} /> : <Move key={move} duel={duel} />;
  const [takenOver, takeOver] = useState<string>();
  const mine = answersFor(table, view.characters[toMove]) || takenOver === move;
  const { deadline } = view.campaign.waiting;
  return (
    <Prompt className={styles.duel} data-mine={mine} aria-label="The duel">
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
        {yields.map((action) => (
          <ActionButton key={action.id} className="quiet" action={action} />
        ))}
        <ActionButton className="quiet" action={stop} />
      </div>
    </Prompt>
  );
}
