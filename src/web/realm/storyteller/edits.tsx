import { useState } from "react";
import type { Hex } from "../../../kit/realm/hexes.ts";
import type { PersonView, SpotView } from "../../../kit/realm/view.ts";
import { DialogForm } from "../../../kit/ui/dialog.tsx";
import { Choice, optionsFrom, Text } from "../../../kit/ui/fields.tsx";
import { wholeFrom } from "../../../kit/ui/numbers.ts";
import { filled, type Pair, Pairs } from "../../../kit/ui/pairs.tsx";
import { useTable } from "../../../kit/ui/table/context.ts";
import { useLore } from "../use-lore.ts";
import { useRealm } from "../use-realm.ts";

const AS_NOW = { value: "", label: "As now" };
const strengths = [
  AS_NOW,
  ...["A few", "Many", "At their height"].map((label, at) => ({ value: String(at + 1), label })),
];
const regards = [
  AS_NOW,
  { value: "-2", label: "Will have no dealings" },
  { value: "0", label: "Has no opinion" },
  { value: "2", label: "Is a friend, and asks half" },
];

const numberOf = (chosen: string) => (chosen === "" ? undefined : Number(chosen));

export function EditPlace({ spot }: { spot: SpotView }) {
  const { send } = useTable();
  const { value: lore } = useLore();
  const held = spot.secrets?.denizen ?? "";
  const [name, setName] = useState(spot.name);
  const [denizen, setDenizen] = useState(held);
  const [strength, setStrength] = useState("");
  const denizens = lore?.denizens.map(({ name, danger }) => ({ value: name, label: `${name} (danger ${danger})` }));
  const save = () =>
    send({
      type: "change-spot",
      spot: spot.id,
      name,
      denizen: denizen === held ? undefined : denizen || null,
      strength: numberOf(strength),
    });
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <Text label="Name" required maxLength={80} value={name} onChange={setName} />
      {spot.secrets?.isSite && denizens && (
        <>
          <Choice
            label="Who lives there"
            hint="Changing this, or how many, writes its rooms afresh."
            options={[{ value: "", label: "Nobody" }, ...denizens]}
            value={denizen}
            onChange={setDenizen}
          />
          <Choice label="How many" options={strengths} value={strength} onChange={setStrength} />
        </>
      )}
    </DialogForm>
  );
}

export function EditPerson({ person, home: lives }: { person: PersonView; home: string }) {
  const { send } = useTable();
  const homes = useRealm().spots.filter(({ secrets }) => secrets?.people.length);
  const [name, setName] = useState(person.name);
  const [want, setWant] = useState(person.wants ?? "");
  const [home, setHome] = useState(lives);
  const [regard, setRegard] = useState("");
  const [taught, setTaught] = useState<readonly Pair[]>(
    Object.entries(person.skills).map(([skill, rating]) => ({ name: skill, value: String(rating) })),
  );
  async function save() {
    const skills = Object.fromEntries(filled(taught).map((each) => [each.name, wholeFrom(each.value, each.name)]));
    await send({ type: "change-person", person: person.id, name, want, home, skills, regard: numberOf(regard) });
  }
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <Text label="Name" required maxLength={80} value={name} onChange={setName} />
      <Text label="Wants" required maxLength={300} value={want} onChange={setWant} />
      <Choice label="Lives at" options={optionsFrom(homes)} value={home} onChange={setHome} />
      <Choice label="Towards the party" options={regards} value={regard} onChange={setRegard} />
      <Pairs legend="Teaches" labels={["Skill", "Rating"]} fresh="50" pairs={taught} onChange={setTaught} />
    </DialogForm>
  );
}

/** Puts a booklet on an empty hex, or moves one of the realm's places to it. */
export function PutHere({ hex }: { hex: Hex }) {
  const { view, send } = useTable();
  const { spots } = useRealm();
  const booklets = (view.shelf.booklets ?? []).filter(
    ({ id }) => !spots.some(({ secrets }) => secrets?.booklet === id),
  );
  const [chosen, choose] = useState(booklets[0]?.id ?? spots[0]?.id ?? "");
  const put = () =>
    booklets.some(({ id }) => id === chosen)
      ? send({ type: "place-in-realm", booklet: chosen, hex })
      : send({ type: "change-spot", spot: chosen, hex });
  return (
    <DialogForm submit="Put it here" onSubmit={put}>
      <Choice
        label="What"
        hint="Any adventure or module that you add in the Booklet is listed first. The party can then hear of it and go in."
        options={[
          ...booklets.map(({ id, name }) => ({ value: id, label: `Booklet: ${name}` })),
          ...spots.map(({ id, name }) => ({ value: id, label: `Move ${name}` })),
        ]}
        value={chosen}
        onChange={choose}
      />
    </DialogForm>
  );
}
