import { useState } from "react";
import { DialogForm } from "../../../../../src/kit/ui/dialog.tsx";
import { Choice, Text, Tick } from "../../../../../src/kit/ui/fields.tsx";
import { wholeFrom } from "../../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../../content-schema.ts";
import { type BonusTarget, bonusTargets } from "../../../magic/effect.ts";

import { branches } from "../../../rules/magic.ts";
import { type Held, itemOf } from "./item.ts";
import { Refilling, type Refills } from "./refilling.tsx";
import { bonusWords } from "./words.ts";

const effects = [
  ...bonusTargets.map((to) => ({ value: to, label: `Always on: changes ${bonusWords[to]}` })),
  { value: "spell", label: "Casts a spell at a word" } as const,
];

const flaws = {
  sound: { label: "As it should", distortion: undefined },
  half: { label: "At half power", distortion: { power: "half" } },
  double: { label: "At double power", distortion: { power: "double" } },
  astray: { label: "On the wrong target", distortion: { power: "wrong-target" } },
  opposite: { label: "The opposite way", distortion: { effect: "opposite" } },
  dud: { label: "Not at all", distortion: { effect: "none" } },
} as const;

const flawOptions = Object.entries(flaws).map(([value, { label }]) => ({ value: value as keyof typeof flaws, label }));

const ifAny = (typed: string) => typed.trim() || undefined;

export function AddPower(held: Held) {
  const { send } = useTable();
  const { value: library } = useLibrary<Content>();
  const spells = library?.spells.map(({ name }) => ({ value: name, label: name })) ?? [];
  const [power, setPower] = useState({
    name: "",
    effect: "attack" as BonusTarget | "spell",
    value: "",
    which: "",
    word: "",
    spell: "",
    uses: "",
    works: "sound" as keyof typeof flaws,
    flaw: "",
    known: false,
  });
  const [refills, setRefills] = useState<Refills>({ rechargeable: false });
  const set = (change: Partial<typeof power>) => setPower({ ...power, ...change });
  const { name, effect, value, which, word, uses, works, flaw, known } = power;
  const spell = power.spell || (spells[0]?.value ?? "");

  function does() {
    if (effect !== "spell")
      return { kind: "always-on", to: effect, value: wholeFrom(value, "The change"), which: ifAny(which) } as const;
    const store = ifAny(uses) === undefined ? {} : { uses: wholeFrom(uses, "The number of uses"), ...refills };
    return { kind: "on-command", word: ifAny(word), spell, ...store } as const;
  }
  return (
    <DialogForm
      submit="Add the power"
      onSubmit={() =>
        send({
          type: "roa.add-power",
          ...itemOf(held),
          name,
          known,
          flaw: ifAny(flaw),
          distortion: flaws[works].distortion,
          power: does(),
        })
      }
    >
      <Text
        label="Name of the power"
        placeholder="Miller’s curse"
        required
        data-first
        value={name}
        onChange={(name) => set({ name })}
      />
      <Choice label="What it does" options={effects} value={effect} onChange={(effect) => set({ effect, which: "" })} />
      {effect === "spell" ? (
        <>
          <Choice label="Spell" options={spells} value={spell} onChange={(spell) => set({ spell })} />
          <div className="grid">
            <Text
              label="Its command word"
              hint="With none, it answers to will."
              value={word}
              onChange={(word) => set({ word })}
            />
            <Text
              label="Uses"
              hint="With none, it never runs out."
              inputMode="numeric"
              value={uses}
              onChange={(uses) => set({ uses })}
            />
          </div>
          {ifAny(uses) && <Refilling value={refills} onChange={(change) => setRefills({ ...refills, ...change })} />}
        </>
      ) : (
        <Text
          label="By how much"
          hint="Minus for a curse. It works while the item is in use."
          required
          value={value}
          onChange={(value) => set({ value })}
        />
      )}
      {effect === "skill" && (
        <Text
          label="Which skill"
          required
          suggestions={library?.skills.map(({ name }) => name)}
          value={which}
          onChange={(which) => set({ which })}
        />
      )}
      {effect === "casting" && (
        <Text
          label="Which branch or essence"
          hint="With none, it changes every spell."
          suggestions={branches}
          value={which}
          onChange={(which) => set({ which })}
        />
      )}
      <Choice
        label="It really works"
        hint="The table applies this, and tells only you."
        options={flawOptions}
        value={works}
        onChange={(works) => set({ works })}
      />
      <Text
        label="Any other flaw"
        hint="Only you ever see it. You are reminded when its spell is used."
        maxLength={500}
        value={flaw}
        onChange={(flaw) => set({ flaw })}
      />
      <Tick
        label="The party knows of it"
        hint="A secret power works all the same, and shows in nothing that players see."
        value={known}
        onChange={(known) => set({ known })}
      />
    </DialogForm>
  );
}
