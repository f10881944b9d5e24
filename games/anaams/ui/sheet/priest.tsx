import { X } from "lucide-react";
import { useState } from "react";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import type { Action } from "../../../../src/kit/ui/table/actions.ts";
import { ConfirmCommand } from "../../../../src/kit/ui/table/confirm-command.tsx";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import { devotions, isBedridden, riskOfMadness, stagesOfMadness } from "../../rules/life.ts";
import { Count } from "../fields/count.tsx";
import { type CasterAtTable, whyNotCast } from "../table.ts";
import { nellsText } from "../words.ts";

export const investAction = (table: AtTable, { character, caster }: CasterAtTable): Action | false =>
  caster.priesthood !== undefined &&
  character.played &&
  whyNotCast(table, character) === undefined &&
  caster.life.current > 1 && { name: "Invest a vessel", dialog: <Invest character={character} caster={caster} /> };

/** A priest's standing, mind and vessels. */
export function Priest({ character, caster }: CasterAtTable) {
  const invest = investAction(useTable(), { character, caster });
  if (!caster.priesthood) return null;
  const { god, devotion, vessels, madness, risk } = caster.priesthood;
  return (
    <div className="stack tight">
      <div>
        <h3 className="label">Priest of {god}</h3>
        <p>Devotion: {devotions[devotion].label.toLowerCase()}.</p>
        <p>
          Mind: {stagesOfMadness[madness]}. {risk > 0 && `Each month, ${risk} in 20 that madness deepens.`}
        </p>
      </div>
      {vessels.length > 0 && (
        <ul className="lines" aria-label="Vessels">
          {vessels.map(({ id, name, points, senses }) => (
            <li key={id} className="line">
              <span className="grow">
                <b>{name}</b>{" "}
                <small className="block">
                  {nellsText(points)} of life · {senses ? "has senses" : "has no senses"}
                </small>
              </span>
              {character.played && (
                <ConfirmCommand
                  className="icon"
                  title={`Destroy ${name}?`}
                  aria-label={`Destroy ${name}`}
                  warning="The life in it is lost. A priest with no body ends with their last vessel."
                  submit="Destroy it"
                  sends={{ type: "anaams.destroy-vessel", character: character.id, vessel: id }}
                >
                  <X />
                </ConfirmCommand>
              )}
            </li>
          ))}
        </ul>
      )}
      <ActionButton className="quiet" action={invest} />
    </div>
  );
}

function Invest({ character: { id: character }, caster: { life, priesthood } }: CasterAtTable) {
  const { send } = useTable();
  const [name, setName] = useState("");
  const [points, setPoints] = useState(1);
  const [senses, setSenses] = useState(false);
  const risk = riskOfMadness([...(priesthood?.vessels ?? []), { senses }], priesthood?.taint ?? 0, false);
  const body = { full: life.full - points, current: life.current - points };
  return (
    <DialogForm submit="Invest it" onSubmit={() => send({ type: "anaams.invest", character, name, points, senses })}>
      <Text label="The being or object" required maxLength={80} data-first value={name} onChange={setName} />
      <Count label="Nells" least={1} most={life.current - 1} value={points} onChange={setPoints} />
      <Tick label="It can sense the world" value={senses} onChange={setSenses} />
      <p className="callout" data-warn role="status">
        The body is left with {body.current} of {body.full}
        {isBedridden(body) && ", and bedridden"}. Each month, {risk} in 20 that madness deepens.
      </p>
    </DialogForm>
  );
}
