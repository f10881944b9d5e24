import { useState } from "react";
import type { BelongingView } from "../../../../campaign/view/types.ts";
import type { Content } from "../../../../games/roa/content.ts";
import { bonusTargets, type BonusTarget } from "../../../../games/roa/magic/spell.ts";
import type { TraitsView } from "../../../../games/roa/view/traits.ts";
import { wholeFrom } from "../../../shared/numbers.ts";
import { useLibrary, useTable, useTap } from "../../../table/context.ts";
import { DialogForm, Opener } from "../../../ui/dialog.tsx";
import { Choice, optionsFrom, Text, Tick } from "../../../ui/fields.tsx";
import { describePower } from "../describe.ts";
import type { Hero } from "../types.ts";

interface Item {
  readonly character: string;
  readonly belonging: string;
}

export default function Powers({ character, belonging }: { character: Hero; belonging: BelongingView<TraitsView> }) {
  const { storyteller } = useTable();
  const tap = useTap();
  const item = { character: character.id, belonging: belonging.id };
  const { powers } = belonging.traits;
  const words = powers.flatMap((power) =>
    power.kind === "on-command" && power.word !== undefined ? [power.word] : [],
  );
  return (
    <section className="stack">
      <h3 className="label">Magic</h3>
      {powers.map((power) => (
        <p key={power.id} className="spread">
          <span>
            {describePower(power)}
            {power.kind === "on-command" && power.word !== undefined && ` at the word “${power.word}”`}
          </span>
          {storyteller && (
            <span className="row nowrap tight">
              {!power.known && (
                <button
                  className="quiet"
                  onClick={() => tap({ type: "roa.change-power", ...item, power: power.id, change: "reveal" })}
                >
                  Reveal
                </button>
              )}
              <button
                className="quiet"
                onClick={() => tap({ type: "roa.change-power", ...item, power: power.id, change: "remove" })}
              >
                Remove
              </button>
            </span>
          )}
        </p>
      ))}
      <SayWord item={item} words={words} />
      {storyteller && <Opener title="Give it a power" dialog={<AddPower item={item} />} />}
    </section>
  );
}

function SayWord({ item, words }: { item: Item; words: readonly string[] }) {
  const { characters, send, showStory } = useTable();
  const [word, setWord] = useState(words[0] ?? "");
  const [target, setTarget] = useState(item.character);
  return (
    <DialogForm
      submit="Say the word"
      onSubmit={() => send({ type: "roa.say-word", ...item, word, target }).then(showStory)}
    >
      <div className="grid">
        <Text label="Command word" required suggestions={words} value={word} onChange={setWord} />
        <Choice label="Pointing at" options={optionsFrom(characters)} value={target} onChange={setTarget} />
      </div>
    </DialogForm>
  );
}

const effects = [
  ...bonusTargets.map((to) => ({ value: to, label: `Always on: changes ${to}` })),
  { value: "spell", label: "Casts a spell at a word" } as const,
];

function AddPower({ item }: { item: Item }) {
  const { send } = useTable();
  const spells = useLibrary<Content>().value?.spells.map(({ name }) => ({ value: name, label: name })) ?? [];
  const [power, setPower] = useState({
    name: "",
    effect: "attack" as BonusTarget | "spell",
    value: "",
    word: "",
    spell: "",
    known: false,
  });
  const set = (fields: Partial<typeof power>) => setPower({ ...power, ...fields });
  const { name, effect, value, word, known } = power;
  const spell = power.spell || (spells[0]?.value ?? "");
  const does = () =>
    effect === "spell"
      ? ({ kind: "on-command", word, spell } as const)
      : ({ kind: "always-on", to: effect, value: wholeFrom(value, "The change") } as const);
  return (
    <DialogForm
      submit="Add the power"
      onSubmit={() => send({ type: "roa.add-power", ...item, name, known, power: does() })}
    >
      <Text
        label="Name of the power"
        placeholder="Miller’s curse"
        required
        data-first
        value={name}
        onChange={(typed) => set({ name: typed })}
      />
      <Choice label="What it does" options={effects} value={effect} onChange={(chosen) => set({ effect: chosen })} />
      {effect === "spell" ? (
        <div className="grid">
          <Choice label="Spell" options={spells} value={spell} onChange={(chosen) => set({ spell: chosen })} />
          <Text label="Its command word" required value={word} onChange={(typed) => set({ word: typed })} />
        </div>
      ) : (
        <Text
          label="By how much"
          hint="Minus for a curse. It works while the item is in use."
          required
          value={value}
          onChange={(typed) => set({ value: typed })}
        />
      )}
      <Tick
        label="The party knows of it"
        hint="A secret power works all the same, and shows in nothing that players see."
        value={known}
        onChange={(ticked) => set({ known: ticked })}
      />
    </DialogForm>
  );
}
