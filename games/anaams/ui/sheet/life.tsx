import { BedDouble } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Bar } from "../../../../src/kit/ui/bar.tsx";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom, Text } from "../../../../src/kit/ui/fields.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import type { Action } from "../../../../src/kit/ui/table/actions.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { type BedRest, bedRests, isBedridden } from "../../rules/life.ts";
import { type CasterAtTable, useWhen } from "../table.ts";

const restWords: Record<BedRest, string> = {
  full: "In bed until fully mended",
  walking: "In bed only until able to walk",
  none: "Never in bed",
};

export const careAction = ({ character, caster }: CasterAtTable): Action | false =>
  character.played &&
  !character.dead && {
    name: "Bed and nurse",
    title: `Care of ${character.name}`,
    dialog: <Care character={character} caster={caster} />,
  };

/** `children` are buttons. */
export function Life({ character, caster, children }: CasterAtTable & { children: ReactNode }) {
  const when = useWhen();
  const { current, full, rest, nurse, nursed, walksAt, fullAt } = caster.life;
  const bedridden = isBedridden(caster.life);
  const carer = nurse ? `${nursed ? "nursed by" : "out of the care of"} ${nurse.name}` : "with no nurse";
  return (
    <div className="stack tight" role="group" aria-label="Life manna">
      <div>
        <span className="spread">
          <h3 className="label">Life manna</h3>
          <b>
            {current} / {full}
          </b>
        </span>
        <Bar meter={{ key: "life", name: "Life manna", kind: "health", value: current, full }} />
      </div>
      {current > 0 && current < full && (
        <div className="small">
          {bedridden && walksAt !== undefined && <p>Walks {when(walksAt)}.</p>}
          {fullAt === undefined ? (
            <p className="marks">Nothing mends without a bed and a nurse, and life may ebb.</p>
          ) : (
            <p>Whole {when(fullAt)}.</p>
          )}
          <p className="muted">
            {restWords[rest]}
            {bedridden && `, ${carer}`}.
          </p>
        </div>
      )}
      <div className="row tight">
        {children}
        <ActionButton action={careAction({ character, caster })}>
          <BedDouble /> Bed and nurse
        </ActionButton>
      </div>
    </div>
  );
}

const [NOBODY, STRANGER] = ["nobody", "stranger"];

function Care({ character: { id: character }, caster: { life } }: CasterAtTable) {
  const { characters, storyteller, send } = useTable();
  const before = life.nurse ? (life.nurse.character ?? STRANGER) : NOBODY;
  const [rest, setRest] = useState(life.rest);
  const [who, setWho] = useState(before);
  const [name, setName] = useState(before === STRANGER ? (life.nurse?.name ?? "") : "");
  const able = characters.filter(
    ({ id, side, played, dead }) => id !== character && !dead && (side === "party" || played),
  );
  const nurses = [
    { value: NOBODY, label: "Nobody" },
    ...optionsFrom(able),
    ...(storyteller ? [{ value: STRANGER, label: "Someone with no sheet" }] : []),
  ];
  if (life.nurse && !nurses.some(({ value }) => value === before))
    nurses.push({ value: before, label: life.nurse.name });

  function save() {
    const nurse = who === NOBODY ? null : who === STRANGER ? { name } : { character: who };
    const changed = who !== before || (who === STRANGER && name !== life.nurse?.name);
    return send({ type: "anaams.set-care", character, rest, nurse: changed ? nurse : undefined });
  }
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <Choice
        label="Bed rest"
        hint="Out of bed, life manna mends at half the speed."
        options={bedRests.map((value) => ({ value, label: restWords[value] }))}
        value={rest}
        onChange={setRest}
      />
      <Choice
        label="Nurse"
        hint="Below half, nothing mends without a bed and a nurse in the same scene."
        options={nurses}
        value={who}
        onChange={setWho}
      />
      {storyteller && who === STRANGER && (
        <Text label="The nurse’s name" required maxLength={80} value={name} onChange={setName} />
      )}
    </DialogForm>
  );
}
