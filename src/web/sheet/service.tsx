import { useState } from "react";
import type { Side } from "../../kit/character.ts";
import { moneyText } from "../../kit/money.ts";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { Choice, type Option, optionsFrom } from "../../kit/ui/fields.tsx";
import { coinsOf, copperIn, Money } from "../../kit/ui/money.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import type { CharacterView } from "../../kit/view.ts";

interface Props {
  readonly character: CharacterView;
}

/** Whom a character serves, what they cost, and what they always answer. */
export function Service({ character }: Props) {
  const { storyteller } = useTable();
  return (
    <>
      <StandingAnswers character={character} />
      {storyteller && <Terms character={character} />}
    </>
  );
}

function StandingAnswers({ character: { id, details } }: Props) {
  const { topics } = useTable().view.campaign.table;
  const tap = useTap();
  if (!details || topics.length === 0) return null;
  return (
    <section className="stack tight">
      <h3 className="label">Standing answers</h3>
      {topics.map(({ key, name, options }) => (
        <Choice
          key={key}
          label={name}
          options={[{ value: "", label: "Ask me" }, ...options]}
          value={details.standingAnswers[key] ?? ""}
          onChange={(answer) => tap({ type: "set-standing-answer", character: id, topic: key, answer: answer || null })}
        />
      ))}
    </section>
  );
}

function Terms({ character }: Props) {
  const { party } = useTable();
  const { id, name, side, follower, details } = character;
  const masters = party.filter((each) => each.id !== id && !each.follower && !each.dead);
  return (
    <section className="stack tight">
      <h3 className="label">Side and keep</h3>
      {details?.keep && <p>Keep is {moneyText(details.keep.daily)} a day.</p>}
      <div className="row">
        {masters.length > 0 && (
          <Opener title={`Hire ${name}`} dialog={<Hire character={character} masters={optionsFrom(masters)} />}>
            {follower ? "Change master" : "Hire"}
          </Opener>
        )}
        {side === "party" && (
          <Opener title={`${name}’s keep`} dialog={<SetKeep character={character} />}>
            Set keep
          </Opener>
        )}
        <Opener title={`Where ${name} stands`} dialog={<ChangeSide character={character} />}>
          {follower ? "Dismiss" : "Change side"}
        </Opener>
      </div>
    </section>
  );
}

function Hire({ character: { id, details }, masters }: Props & { masters: readonly Option[] }) {
  const { send } = useTable();
  const [master, setMaster] = useState(masters[0]?.value ?? "");
  const [keep, setKeep] = useState(coinsOf(details?.keep?.daily));
  return (
    <DialogForm submit="Hire them" onSubmit={() => send({ type: "hire", character: id, master, keep: copperIn(keep) })}>
      <Choice
        label="Master"
        hint="The master’s player runs them, and the master pays."
        options={masters}
        value={master}
        onChange={setMaster}
      />
      <Money label="Keep, each day" value={keep} onChange={setKeep} />
    </DialogForm>
  );
}

function SetKeep({ character: { id, details } }: Props) {
  const { send } = useTable();
  const [keep, setKeep] = useState(coinsOf(details?.keep?.daily));
  return (
    <DialogForm submit="Set it" onSubmit={() => send({ type: "set-keep", character: id, keep: copperIn(keep) })}>
      <Money label="Keep, each day" value={keep} onChange={setKeep} />
      <small>Wages, fodder or lodging, paid on the first of each month. Leave it empty to end it.</small>
    </DialogForm>
  );
}

const sides: readonly Option<Side>[] = [
  { value: "bystander", label: "A bystander" },
  { value: "foe", label: "A foe" },
  { value: "party", label: "A full member of the party" },
];

function ChangeSide({ character }: Props) {
  const { send } = useTable();
  const others = sides.filter(({ value }) => character.follower || value !== character.side);
  const [side, setSide] = useState(others[0]?.value ?? character.side);
  return (
    <DialogForm submit="Make it so" onSubmit={() => send({ type: "set-side", character: character.id, side })}>
      <Choice label="From now on" options={others} value={side} onChange={setSide} />
    </DialogForm>
  );
}
