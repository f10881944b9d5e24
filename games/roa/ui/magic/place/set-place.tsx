import { useState } from "react";
import { namesOf } from "../../../../../src/kit/phrase.ts";
import { refuse } from "../../../../../src/kit/refusal.ts";
import { DialogForm } from "../../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsNamed, Picks, Text } from "../../../../../src/kit/ui/fields.tsx";
import { wholeFrom } from "../../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../../content-schema.ts";
import { EACH_HOLY_MARK, holyMarks } from "../../../rules/power.ts";
import { useRoa } from "../../types.ts";

const manas = [
  { value: "usual", label: "As usual" },
  { value: "thin", label: "Thin: spells cost double" },
  { value: "dead", label: "Dead: nothing can be cast" },
] as const;

export function SetPlace() {
  const { send } = useTable();
  const { place } = useRoa();
  const { deities = [], spells = [] } = useLibrary<Content>().value ?? {};
  const marked: readonly string[] = place?.holy?.marks ?? [holyMarks[0]];
  const [form, setForm] = useState({
    bonus: String(place?.bonus ?? 0),
    essence: place?.essence ?? "",
    mana: place?.mana ?? "usual",
    deity: place?.holy?.deity ?? "",
    marks: marked,
    notes: place?.notes ?? "",
  });
  const field = <Key extends keyof typeof form>(key: Key) => ({
    value: form[key],
    onChange: (value: (typeof form)[Key]) => setForm({ ...form, [key]: value }),
  });

  async function save() {
    const { bonus, essence, mana, deity, notes } = form;
    const marks = holyMarks.filter((mark) => form.marks.includes(mark));
    if (deity !== "" && marks.length === 0) refuse("invalid", "Choose what makes the ground holy.");
    await send({
      type: "roa.set-place",
      bonus: wholeFrom(bonus.trim() || "0", "Its power"),
      essence: essence.trim() || undefined,
      holy: deity === "" ? undefined : { deity, marks },
      mana,
      notes,
    });
  }
  return (
    <DialogForm submit="Set the place" onSubmit={save}>
      <div className="grid">
        <Text label="Its power" hint="Added to the chance to cast." {...field("bonus")} />
        <Text
          label="Only for spells of"
          placeholder="Any essence"
          suggestions={spells.flatMap(({ essences }) => essences)}
          {...field("essence")}
        />
      </div>
      <Choice label="Mana" options={manas} {...field("mana")} />
      <Choice
        label="Holy to"
        options={[{ value: "", label: "No god" }, ...optionsNamed(namesOf(deities))]}
        {...field("deity")}
      />
      {form.deity !== "" && (
        <Picks
          label={`Each gives that god’s priests +${EACH_HOLY_MARK}`}
          options={optionsNamed(holyMarks)}
          {...field("marks")}
        />
      )}
      <Text
        label="Your notes"
        hint="Players never see these. They feel the rest when they stand here."
        maxLength={1000}
        {...field("notes")}
      />
    </DialogForm>
  );
}
