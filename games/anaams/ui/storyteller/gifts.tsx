import { useState } from "react";
import { named, namesOf } from "../../../../src/kit/phrase.ts";
import { Choice, optionsNamed, Text } from "../../../../src/kit/ui/fields.tsx";
import { Form } from "../../../../src/kit/ui/form.tsx";
import { decimalFrom, wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import type { Item } from "../../caster.ts";
import { whyNotRitual } from "../../rules/rituals.ts";
import { useContent } from "../table.ts";
import { itemText, mannaText } from "../words.ts";
import type { Advanced } from "./steps.tsx";

export const Gifts = (advanced: Advanced) => (
  <>
    <Teach {...advanced} />
    <GiveItem {...advanced} />
  </>
);

function Teach({ character, caster }: Advanced) {
  const { send } = useTable();
  const tap = useTap();
  const known = caster?.rituals ?? [];
  const unknown = useContent().rituals.filter(({ name }) => !named(known, name));
  const [chosen, choose] = useState("");
  const ritual = named(unknown, chosen) ?? unknown[0];
  const teach = (name: string) => ({ type: "anaams.teach-ritual", character, ritual: name }) as const;
  return (
    <section className="stack tight">
      <h3 className="label">Complex spells</h3>
      <ul className="lines">
        {known.map(({ name }) => (
          <li key={name} className="line">
            <b className="grow">{name}</b>
            <button
              className="quiet"
              aria-label={`Forget ${name}`}
              onClick={() => tap({ ...teach(name), forget: true })}
            >
              Forget
            </button>
          </li>
        ))}
      </ul>
      {ritual && (
        <Form submit="Teach it" onSubmit={() => send(teach(ritual.name))}>
          <Choice
            label="Complex spell"
            hint={`${mannaText(ritual)}. ${(caster && whyNotRitual(caster, ritual)?.message) ?? ""}`}
            options={optionsNamed(namesOf(unknown))}
            value={ritual.name}
            onChange={choose}
          />
        </Form>
      )}
    </section>
  );
}

const itemKinds = [
  { value: "spring", label: "Speeds recovery" },
  { value: "well", label: "Fills every pool, once" },
  { value: "prepared", label: "Holds a spell for a duel" },
] as const;

function GiveItem({ character, caster }: Advanced) {
  const { send } = useTable();
  const schools = optionsNamed(namesOf(useContent().schools));
  const [name, setName] = useState("");
  const [kind, setKind] = useState<Item["kind"]>("spring");
  const [chosen, setChosen] = useState("");
  const [amount, setAmount] = useState("1");
  const offered = kind === "spring" ? [{ value: "", label: "Every school" }, ...schools] : schools;
  const school = chosen || (offered[0]?.value ?? "");
  const measure = kind === "spring" ? "Nells more a day" : "Nells";
  function item() {
    if (kind === "well") return { kind, name };
    if (kind === "spring") return { kind, name, school: school || undefined, rate: decimalFrom(amount, measure) };
    return { kind, name, school, nells: wholeFrom(amount, measure) };
  }
  return (
    <section className="stack tight">
      <h3 className="label">Items of manna</h3>
      <ul className="lines">
        {caster?.items.map((each) => (
          <li key={each.id} className="line">
            <b>{each.name}</b> <small>{itemText(each)}</small>
          </li>
        ))}
      </ul>
      <Form
        submit="Give it"
        onSubmit={() => send({ type: "anaams.give-item", character, item: item() }).then(() => setName(""))}
      >
        <Text label="Item" required maxLength={80} value={name} onChange={setName} />
        <Choice label="What it does" options={itemKinds} value={kind} onChange={setKind} />
        {kind !== "well" && (
          <div className="grid">
            <Choice label="School" options={offered} value={school} onChange={setChosen} />
            <Text label={measure} inputMode="decimal" required value={amount} onChange={setAmount} />
          </div>
        )}
      </Form>
    </section>
  );
}
