import { useState } from "react";
import { capitalise, counted, namesOf } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { optionsNamed, Picks, Text } from "../../../../src/kit/ui/fields.tsx";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { LEAST_INTELLIGENCE, type Preset, presetNames, presets } from "../../rules/proficiency.ts";
import { useContent, useOptions } from "../table.ts";
import { nellsText } from "../words.ts";

const callings = [
  { value: "mage", label: "A mage" },
  { value: "priest", label: "A priest" },
] as const;

export function Become({ character }: { character: string }) {
  const { storyteller } = useTable();
  const [calling, setCalling] = useState<"mage" | "priest">("mage");
  return (
    <div className="stack">
      <Switcher label="Calling" options={callings} value={calling} onChange={setCalling} />
      {!storyteller && <small>You choose once. After that, the Storyteller hands out advancement.</small>}
      {calling === "mage" ? <BecomeMage character={character} /> : <BecomePriest character={character} />}
    </div>
  );
}

function presetText(preset: Preset): string {
  const { magicUse, school, capacity, schools, identify } = presets[preset];
  const figures = `${counted(schools, "school")} at ${magicUse + school}, with ${nellsText(capacity)} each.`;
  if (preset === "novice") return `${figures} These are the book’s figures, and with them a novice cannot cast.`;
  return identify === undefined ? figures : `${figures} Identify Magic ${magicUse + identify}.`;
}

export function BecomeMage({ character }: { character: string }) {
  const { storyteller, send } = useTable();
  const { playersPresets } = useOptions();
  const { schools: known } = useContent();
  const [preset, setPreset] = useState<Preset>("pupil");
  const [schools, setSchools] = useState<readonly string[]>([]);
  const become = () =>
    schools.length === 0
      ? refuse("invalid", "Choose a school.")
      : send({ type: "anaams.make-mage", character, preset, schools: [...schools] });
  return (
    <DialogForm submit={`Become a ${preset}`} onSubmit={become}>
      <fieldset className="stack tight">
        <legend>How far along? A mage needs Intelligence {LEAST_INTELLIGENCE}.</legend>
        {(storyteller ? presetNames : playersPresets).map((each) => (
          <label key={each} className="tick boxed">
            <input type="radio" name="preset" checked={each === preset} onChange={() => setPreset(each)} />
            <span>
              <b>{capitalise(each)}</b>
              <small>{presetText(each)}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <div className="pins-actions">
        <Picks
          label={storyteller ? "Schools" : `Schools, up to ${presets[preset].schools}`}
          options={optionsNamed(namesOf(known))}
          value={schools}
          onChange={setSchools}
        />
      </div>
    </DialogForm>
  );
}

function BecomePriest({ character }: { character: string }) {
  const { send } = useTable();
  const [god, setGod] = useState("");
  return (
    <DialogForm submit="Become a priest" onSubmit={() => send({ type: "anaams.make-priest", character, god })}>
      <p>
        A priest needs no skill. Miracles are paid for in life manna, a nell for each point of Constitution, and it
        takes weeks in bed to come back.
      </p>
      <Text label="God" required maxLength={80} value={god} onChange={setGod} />
    </DialogForm>
  );
}
