import { useState } from "react";
import { wholeFrom } from "../../../../src/kit/numbers.ts";
import { capitalise } from "../../../../src/kit/phrase.ts";
import { hasWords } from "../../../../src/kit/search.ts";
import { DialogForm, useClose } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, Text, Tick } from "../../../../src/kit/ui/fields.tsx";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import { useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { useLibrary } from "../../../../src/kit/ui/table/fetched.ts";
import type { Content } from "../../content-schema.ts";
import type { Hero } from "../types.ts";
import { powerFigures } from "./words.ts";

const sizeOptions = (["small", "medium", "large", "huge"] as const).map((value) => ({
  value,
  label: capitalise(value),
}));

/** Gives a creature one of the library's powers with a tap, or changes its size, speed, senses and morale. */
export default function AddPower({ character }: { character: Hero }) {
  const [tap, close] = [useTap(), useClose()];
  const { value: library, error } = useLibrary<Content>();
  const [words, setWords] = useState("");
  if (!library) return <Loading error={error} />;
  const found = library.powers.filter((power) => hasWords(words, power.name, power.text, powerFigures(power)));
  return (
    <div className="stack">
      <details className="fold">
        <summary>Size, speed, senses and morale</summary>
        <BuildForm character={character} />
      </details>
      <Text
        label="Find a power"
        hint="Write your own in the Library, under Powers."
        type="search"
        data-first
        value={words}
        onChange={setWords}
      />
      <ul className="lines" aria-label="Powers">
        {found.map((power) => (
          <li key={power.name}>
            <button
              className="line"
              onClick={() => tap({ type: "roa.set-creature-power", character: character.id, power: power.name }, close)}
            >
              <span className="grow">
                <b>{power.name}</b> <small className="block">{powerFigures(power)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="empty">No power has those words.</p>}
    </div>
  );
}

function BuildForm({ character: { id, details } }: { character: Hero }) {
  const { send } = useTable();
  const { size = "medium", speed, morale, senses = [], swims = false } = details.sheet.build ?? {};
  const [build, setBuild] = useState({
    size,
    swims,
    speed: String(speed ?? ""),
    morale: String(morale ?? ""),
    dark: senses.includes("dark-sight"),
    keen: senses.includes("keen"),
  });
  const set = (fields: Partial<typeof build>) => setBuild({ ...build, ...fields });
  const number = (typed: string, what: string) => (typed.trim() === "" ? undefined : wholeFrom(typed, what));
  const save = () =>
    send({
      type: "roa.set-build",
      character: id,
      size: build.size,
      swims: build.swims,
      speed: number(build.speed, "Speed"),
      morale: number(build.morale, "Morale"),
      senses: [...(build.dark ? (["dark-sight"] as const) : []), ...(build.keen ? (["keen"] as const) : [])],
    });
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <div className="grid narrow">
        <Choice label="Size" options={sizeOptions} value={build.size} onChange={(chosen) => set({ size: chosen })} />
        <Text
          label="Yards a round"
          inputMode="numeric"
          value={build.speed}
          onChange={(typed) => set({ speed: typed })}
        />
        <Text
          label="Morale, in percent"
          inputMode="numeric"
          value={build.morale}
          onChange={(typed) => set({ morale: typed })}
        />
      </div>
      <Tick label="Sees in the dark" value={build.dark} onChange={(dark) => set({ dark })} />
      <Tick label="Has keen hearing" value={build.keen} onChange={(keen) => set({ keen })} />
      <Tick label="Swims" value={build.swims} onChange={(ticked) => set({ swims: ticked })} />
    </DialogForm>
  );
}
