import { Minus, Plus } from "lucide-react";
import { useState } from "react";
import { DialogForm } from "../../../src/kit/ui/dialog.tsx";
import { Text } from "../../../src/kit/ui/fields.tsx";
import { Form } from "../../../src/kit/ui/form.tsx";
import { coinsOf, copperIfAny, Money } from "../../../src/kit/ui/money.tsx";
import { wholeFrom } from "../../../src/kit/ui/numbers.ts";
import type { GameScreens, Opened } from "../../../src/kit/ui/screens.ts";
import { HarmForm } from "../../../src/kit/ui/sheet/harm-form.tsx";
import { NumberRow } from "../../../src/kit/ui/sheet/number-row.tsx";
import { ActionButton } from "../../../src/kit/ui/table/action-button.tsx";
import type { Acting, Offer } from "../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable, useTap } from "../../../src/kit/ui/table/context.ts";
import { useStepping } from "../../../src/kit/ui/table/use-stepping.ts";
import type { SheetView } from "../game.ts";
import { AskRoll, BringFoes, NewCharacter } from "./forms.tsx";
import { Printed } from "./printed.tsx";

interface Props {
  readonly character: Opened<SheetView>;
}

/** The Storyteller has these on every sheet. */
function ownActions({ storyteller }: AtTable, character: Props["character"]) {
  const own = character.played && !storyteller;
  return {
    harm: own && { name: "Take damage", title: `Harm ${character.name}`, dialog: <Harm character={character} /> },
    edit: own && { name: "Edit numbers", dialog: <EditNumbers character={character} /> },
  };
}

/** `step` moves the hit points. */
const stepActions = (step: (by: number) => void) => ({
  lose: { name: "Lose a hit point", run: () => step(-1) },
  regain: { name: "Regain a hit point", run: () => step(1) },
});

function sheetActions(table: Acting, character: Props["character"]): Offer {
  const now = character.details.meters[0]?.value ?? 0;
  const step = (by: number) => table.tap({ type: "freeform.set-hit-points", character: character.id, value: now + by });
  return [character.played && Object.values(stepActions(step)), Object.values(ownActions(table, character))];
}

function Sheet({ character }: Props) {
  const table = useTable();
  const { harm, edit } = ownActions(table, character);
  const { id, played, details } = character;
  const { step } = useStepping(details.meters[0]?.value ?? 0, (value) => ({
    type: "freeform.set-hit-points",
    character: id,
    value,
  }));
  const { lose, regain } = stepActions(step);
  return (
    <>
      {played && (
        <div className="row">
          {table.magic && <small>Hit points</small>}
          <ActionButton data-repeats labelled action={lose}>
            <Minus />
          </ActionButton>
          <ActionButton data-repeats labelled action={regain}>
            <Plus />
          </ActionButton>
          <ActionButton action={harm} />
          <ActionButton action={edit} />
        </div>
      )}
      <ul className="lines" aria-label="Abilities">
        {details.sheet.abilities.map((ability) => (
          <li key={ability.name} className="line">
            <b className="grow">{ability.name}</b> <strong>{ability.value}</strong>
          </li>
        ))}
      </ul>
    </>
  );
}

function EditNumbers({ character: { id: character, details } }: Props) {
  const { send } = useTable();
  const tap = useTap();
  const [fresh, setFresh] = useState({ name: "", value: "" });
  const { value = 0, full = 0 } = details.meters[0] ?? {};
  const ability = (name: string, to: number | null) =>
    ({ type: "freeform.set-ability", character, name, value: to }) as const;
  async function add() {
    await send(ability(fresh.name, wholeFrom(fresh.value, "The score")));
    setFresh({ name: "", value: "" });
  }
  return (
    <div className="stack">
      <div>
        <NumberRow
          label="Hit points"
          value={value}
          onSet={(to) => send({ type: "freeform.set-hit-points", character, value: to })}
        />
        <NumberRow
          label="Full hit points"
          value={full}
          onSet={(to) => send({ type: "freeform.set-hit-points", character, full: to })}
        />
        {details.sheet.abilities.map(({ name, value }) => (
          <NumberRow
            key={name}
            label={name}
            value={value}
            onSet={(to) => send(ability(name, to))}
            onRemove={() => tap(ability(name, null))}
          />
        ))}
      </div>
      <Form submit="Add the ability" onSubmit={add}>
        <div className="grid">
          <Text label="New ability" required value={fresh.name} onChange={(name) => setFresh({ ...fresh, name })} />
          <Text
            label="Its score"
            required
            value={fresh.value}
            onChange={(typed) => setFresh({ ...fresh, value: typed })}
          />
        </div>
      </Form>
    </div>
  );
}

function AddGear({ holder }: { holder: string }) {
  const { send } = useTable();
  const [name, setName] = useState("");
  const [count, setCount] = useState("1");
  const [price, setPrice] = useState(coinsOf());
  return (
    <DialogForm
      submit="Add it"
      onSubmit={() =>
        send({ type: "add-belonging", holder, name, quantity: wholeFrom(count, "How many"), price: copperIfAny(price) })
      }
    >
      <div className="grid">
        <Text label="What" required maxLength={80} data-first value={name} onChange={setName} />
        <Text label="How many" inputMode="numeric" value={count} onChange={setCount} />
      </div>
      <Money label="Price of one, if you like" value={price} onChange={setPrice} />
    </DialogForm>
  );
}

function Harm({ character }: Props) {
  const { send } = useTable();
  return <HarmForm onHarm={(harm) => send({ type: "freeform.harm", character: character.id, ...harm })} />;
}

export const screens: GameScreens<SheetView> = {
  Sheet,
  sheetActions,
  EditNumbers,
  AddGear,
  Harm,
  NewCharacter,
  BringFoes,
  AskRoll,
  Printed,
};
