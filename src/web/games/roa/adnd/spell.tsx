import { useState } from "react";
import { wizardVersion } from "../../../../games/roa/rules/adnd-magic.ts";
import { branches } from "../../../../games/roa/rules/magic.ts";
import { readDuration, readRange } from "../../../../importers/adnd/spells/measures.ts";
import type { ConvertedSpell, Source } from "../../../../importers/index.ts";
import { capitalise } from "../../../../kernel/phrase.ts";
import { refuse } from "../../../../kernel/refusal.ts";
import { spanText } from "../../../../kernel/time.ts";
import { countSoFar, wholeFrom } from "../../../shared/numbers.ts";
import { useTable } from "../../../table/context.ts";
import { Choice, LongText, Picks, Text, Tick } from "../../../ui/fields.tsx";
import { Beside } from "./beside.tsx";
import { Outcomes } from "./outcomes.tsx";
import { useTyped } from "./use-typed.ts";

const branchOptions = branches.map((value) => ({ value, label: capitalise(value) }));
const componentOptions = [
  { value: "I", label: "Incantation" },
  { value: "G", label: "Gesture" },
  { value: "M", label: "Material" },
];
const resisting = [
  { value: "no", label: "Not allowed" },
  { value: "half", label: "Halves it" },
  { value: "yes", label: "Stops it" },
];

const sure = <Value,>({ value, guess }: Source & { value: Value }, wanted: string): Value =>
  guess === undefined ? value : refuse("invalid", wanted);

export function SpellForm({ spell: { entry, sources, notes } }: { spell: ConvertedSpell }) {
  const { send } = useTable();
  const { name, level, range, duration, castingRounds = "", targets, resistible, text } = entry;
  const [typed, field] = useTyped({
    name,
    level,
    castingRounds,
    targets,
    resistible,
    text,
    range: typeof range === "number" ? `${range} feet` : range,
    duration: typeof duration === "number" ? spanText(duration) : duration,
  });
  const [picked, setPicked] = useState<readonly string[]>(entry.branches);
  const [components, setComponents] = useState<readonly string[]>(entry.components.match(/./g) ?? []);
  const [priestly, setPriestly] = useState(entry.priestly === true);
  const used = branches.filter((branch) => picked.includes(branch));

  const fixed = () => ({
    ...entry,
    ...typed,
    level: wholeFrom(typed.level, "Level"),
    branches: used.length > 0 ? used : refuse("invalid", "A spell needs a branch."),
    range: sure(readRange(typed.range.trim(), 1), "Range is caster, touch, or a length such as 60 feet."),
    duration: sure(
      readDuration(typed.duration.trim().replace(/(?:, and|,| and) /g, " + "), 1),
      "Duration is instant, permanent, or a time such as 10 minutes.",
    ),
    castingRounds: typed.castingRounds.trim() ? wholeFrom(typed.castingRounds, "Rounds to cast") : undefined,
    components: componentOptions.flatMap(({ value }) => (components.includes(value) ? value : [])).join(""),
    priestly: priestly || undefined,
  });
  const shelve = (spell: Record<string, unknown>) => send({ type: "save-entry", kind: "spells", entry: spell });
  const save = { label: "Save to the library", run: () => shelve(fixed()), done: `${typed.name} is in the library.` };
  const forWizards = { name: `${typed.name} (wizard)`, level: wizardVersion(countSoFar(typed.level), used) };
  const version = {
    label: `Save a wizard’s version, level ${forWizards.level}`,
    run: () => shelve({ ...fixed(), ...forWizards, priestly: undefined }),
    done: `${forWizards.name} is in the library.`,
  };
  return (
    <Outcomes main={save} other={priestly ? version : undefined}>
      <div className="stack tight">
        <Beside source={sources.name}>
          <Text label="Name" required maxLength={80} {...field("name")} />
        </Beside>
        <Beside source={sources.level}>
          <Text label="Level" inputMode="numeric" {...field("level")} />
        </Beside>
        <Beside source={sources.branches}>
          <Picks label="Branches" options={branchOptions} value={picked} onChange={setPicked} />
        </Beside>
        <Beside source={sources.range}>
          <Text label="Range" {...field("range")} />
        </Beside>
        <Beside source={sources.duration}>
          <Text label="Duration" {...field("duration")} />
        </Beside>
        <Beside source={sources.castingRounds}>
          <Text label="Rounds to cast" inputMode="numeric" placeholder={typed.level} {...field("castingRounds")} />
        </Beside>
        <Beside source={sources.components}>
          <Picks label="Components" options={componentOptions} value={components} onChange={setComponents} />
        </Beside>
        <Beside source={sources.targets}>
          <Text label="Targets" {...field("targets")} />
        </Beside>
        <Beside source={sources.resistible}>
          <Choice label="Resisting" options={resisting} {...field("resistible")} />
        </Beside>
      </div>
      {notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
      <Tick
        label="A priest’s spell"
        hint="Priests cast it without divine favour or disfavour."
        value={priestly}
        onChange={setPriestly}
      />
      <LongText label="What it does" hint="You narrate the effect." {...field("text")} />
    </Outcomes>
  );
}
