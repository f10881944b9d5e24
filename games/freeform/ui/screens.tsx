import { Minus, Plus } from "lucide-react";
import { useState } from "react";
import type { SheetView } from "../game.ts";
import { wholeFrom } from "../../../src/kit/ui/numbers.ts";
import { HarmForm } from "../../../src/kit/ui/sheet/harm-form.tsx";
import { NumberRow } from "../../../src/kit/ui/sheet/number-row.tsx";
import { useTable, useTap } from "../../../src/kit/ui/table/context.ts";
import { useStepping } from "../../../src/kit/ui/table/use-stepping.ts";
import { DialogForm, Opener } from "../../../src/kit/ui/dialog.tsx";
import { Text } from "../../../src/kit/ui/fields.tsx";
import { Form } from "../../../src/kit/ui/form.tsx";
import { coinsOf, copperIfAny, Money } from "../../../src/kit/ui/money.tsx";
import type { GameScreens, Opened } from "../../../src/kit/ui/screens.ts";
import { AskRoll, BringFoes, NewCharacter } from "./forms.tsx";
import { Printed } from "./printed.tsx";

interface Props {
  readonly character: Opened<SheetView>;
}

function Sheet({ character }: Props) {
  const { storyteller, magic } = useTable();
  const { id, name, played, details } = character;
  const { step } = useStepping(details.meters[0]?.value ?? 0, (value) => ({
    type: "freeform.set-hit-points",
    character: id,
    value,
  }));
  return (
    <>
      {played && (
        <div className="row">
          {magic && <small>Hit points</small>}
          <button data-repeats aria-label="Lose a hit point" onClick={() => step(-1)}>
            <Minus />
          </button>
          <button data-repeats aria-label="Regain a hit point" onClick={() => step(1)}>
            <Plus />
          </button>
          {!storyteller && (
            <>
              <Opener title={`Harm ${name}`} dialog={<Harm character={character} />}>
                Take damage
              </Opener>
              <Opener title="Edit numbers" dialog={<EditNumbers character={character} />} />
            </>
          )}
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
  EditNumbers,
  AddGear,
  Harm,
  NewCharacter,
  BringFoes,
  AskRoll,
  Printed,
};
