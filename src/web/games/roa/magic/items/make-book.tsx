import { useState } from "react";
import { branches, magics, type Branch, type Magic } from "../../../../../games/roa/rules/magic.ts";
import type { BookView } from "../../../../../games/roa/view/traits.ts";
import { capitalise } from "../../../../../kernel/phrase.ts";
import { refuse } from "../../../../../kernel/refusal.ts";
import { wholeFrom } from "../../../../shared/numbers.ts";
import { useTable } from "../../../../table/context.ts";
import { DialogForm } from "../../../../ui/dialog.tsx";
import { Choice, Picks, Text, Tick } from "../../../../ui/fields.tsx";
import { bookWords } from "./words.ts";

const kinds = (["journal", "manual", "fragment", "ancient-work"] as const).map((value) => ({
  value,
  label: bookWords[value],
}));

const optionsOf = <Value extends string>(values: readonly Value[]) =>
  values.map((value) => ({ value, label: capitalise(value) }));

export function MakeBook({ holder }: { holder: string }) {
  const { send } = useTable();
  const [book, setBook] = useState({
    name: "",
    kind: "journal" as BookView["kind"],
    magic: "wizard" as Magic,
    copy: false,
    forSale: false,
  });
  const [picked, setPicked] = useState<readonly string[]>([]);
  const [skills, setSkills] = useState<Partial<Record<Branch, string>>>({});
  const covered = branches.filter((branch) => picked.includes(branch));
  const set = (change: Partial<typeof book>) => setBook({ ...book, ...change });

  function give() {
    if (covered.length === 0) refuse("invalid", "Choose at least one branch.");
    const spread = Object.fromEntries(
      covered.map((branch) => [branch, wholeFrom(skills[branch] ?? "50", "The author’s skill")]),
    );
    return send({ type: "roa.make-book", character: holder, ...book, branches: covered, spread });
  }
  return (
    <DialogForm submit="Give the book" onSubmit={give}>
      <Text
        label="Title"
        hint="Its worth and any trap are rolled in secret."
        required
        maxLength={80}
        value={book.name}
        onChange={(name) => set({ name })}
      />
      <div className="grid">
        <Choice label="Kind of book" options={kinds} value={book.kind} onChange={(kind) => set({ kind })} />
        <Choice
          label="Written by a"
          options={optionsOf(magics)}
          value={book.magic}
          onChange={(magic) => set({ magic })}
        />
      </div>
      <Picks label="Branches that it covers" options={optionsOf(branches)} value={picked} onChange={setPicked} />
      {covered.length > 1 && (
        <fieldset>
          <legend>Its author’s skills, by which its experience is shared</legend>
          <div className="grid narrow">
            {covered.map((branch) => (
              <Text
                key={branch}
                label={capitalise(branch)}
                inputMode="numeric"
                value={skills[branch] ?? "50"}
                onChange={(typed) => setSkills({ ...skills, [branch]: typed })}
              />
            ))}
          </div>
        </fieldset>
      )}
      <Tick
        label="A scribe’s copy"
        hint="Twice the time, for half the experience."
        value={book.copy}
        onChange={(copy) => set({ copy })}
      />
      <Tick
        label="Found on sale"
        hint="Most such books are fakes."
        value={book.forSale}
        onChange={(forSale) => set({ forSale })}
      />
    </DialogForm>
  );
}
