import { useState } from "react";
import { DialogForm, Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsFrom, Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { useOwnMagic, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { isOneOf } from "../../rules/kin.ts";
import type { TraitsView } from "../../view/traits.ts";
import type { Hero } from "../types.ts";
import { AddPower } from "./items/add-power.tsx";
import { type Held, itemOf, useWatch } from "./items/item.ts";
import { wardWords } from "./items/words.ts";

/** Every belonging offers these, so that a plain one cannot be told from one with a secret. */
export default function Powers(held: Held) {
  const { storyteller, send } = useTable();
  const tap = useTap();
  const watch = useWatch();
  const ownMagic = useOwnMagic();
  const { name, traits, quantity, fixed } = held.belonging;
  const item = itemOf(held);
  const breaking = (
    <DialogForm submit="Break it" onSubmit={() => send({ type: "roa.break-item", ...item }).then(watch)}>
      <p>It will be of no more use, and most magic ends with the thing that holds it.</p>
    </DialogForm>
  );
  if (!ownMagic) return null;
  return (
    <section className="stack">
      <h3 className="label">Magic</h3>
      <Wards {...traits} />
      {traits.onlyFor !== undefined && <Kinship character={held.character} group={traits.onlyFor} />}
      <SayWord {...held} />
      <div className="row tight">
        {held.character.details.sheet.magic.practised.length > 0 && (
          <button onClick={() => tap({ type: "roa.read-runes", ...item }, watch)}>Look for runes</button>
        )}
        {!fixed && quantity > 0 && (
          <Opener className="danger" title={`Break the ${name.toLowerCase()}?`} dialog={breaking}>
            Break it
          </Opener>
        )}
        {storyteller && <Opener title="Give it a power" dialog={<AddPower {...held} />} />}
      </div>
    </section>
  );
}

/** Only the Storyteller is sent any of these. */
function Wards({ wards = [], onlyFor, ruined, returns }: TraitsView) {
  const facts = [
    ...wards.map((ward) => wardWords[ward].hint),
    onlyFor && `It is only for ${onlyFor}.`,
    returns !== undefined && "It has flickered out for a few hours.",
    ruined && "It takes no more magic until it is disenchanted.",
  ].filter(Boolean);
  return facts.length > 0 && <small className="secret-part">Known only to you: {facts.join(" ")}</small>;
}

function Kinship({ character: { id, name, details }, group }: { character: Hero; group: string }) {
  const tap = useTap();
  if (isOneOf(group, [name, details.calling])) return <small className="secret-part">{name} is one of them.</small>;
  return (
    <Tick
      label={`${name} is one of them`}
      hint="For anyone else it does nothing."
      value={isOneOf(group, details.sheet.magic.kin ?? [])}
      onChange={(belongs) => tap({ type: "roa.set-kin", character: id, group, belongs })}
    />
  );
}

function SayWord(held: Held) {
  const { characters, send, showStory } = useTable();
  const [word, setWord] = useState("");
  // Nobody can tell yet whether it harms. Unaimed, a friendly spell goes to the holder and a harmful one is not cast.
  const [target, setTarget] = useState("");
  return (
    <DialogForm
      submit="Say the word"
      onSubmit={() =>
        send({ type: "roa.say-word", ...itemOf(held), word, target: target || undefined }).then(showStory)
      }
    >
      <div className="grid">
        <Text label="Command word" placeholder="Try one" required value={word} onChange={setWord} />
        <Choice
          label="Pointing at"
          options={[{ value: "", label: "Nobody" }, ...optionsFrom(characters)]}
          value={target}
          onChange={setTarget}
        />
      </div>
    </DialogForm>
  );
}
