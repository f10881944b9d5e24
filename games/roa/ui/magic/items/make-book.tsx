import { useState } from "react";
import { capitalise } from "../../../../../src/kit/phrase.ts";
import { refuse } from "../../../../../src/kit/refusal.ts";
import { DialogForm } from "../../../../../src/kit/ui/dialog.tsx";
import { Choice, optionsCapitalised, Picks, Text, Tick } from "../../../../../src/kit/ui/fields.tsx";
import { wholeFrom } from "../../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../../src/kit/ui/table/context.ts";
import { type Branch, branches, type Magic, magics } from "../../../rules/magic.ts";
import type { BookView } from "../../../view/traits.ts";
import { bookWords } from "./words.ts";

const kinds = (["journal", "manual", "fragment", "ancient-work"] as const).map((value) => ({
  value,
  label: bookWords[value],
}));

const ROLLED = { value: "rolled", label: "Roll in secret" } as const;

const traps = [ROLLED, { value: "no", label: "None" }, { value: "yes", label: "Trapped" }] as const;

const fakes = [
  { value: "no", label: "Genuine" },
  { value: "rolled", label: "Found on sale: roll" },
  { value: "obvious", label: "An obvious fake" },
  { value: "plausible", label: "A plausible fake" },
  { value: "masterly", label: "A masterly fake" },
] as const;

export function MakeBook({ holder }: { holder: string }) {
  const { send } = useTable();
  const [book, setBook] = useState({
    name: "",
    kind: "journal" as BookView["kind"],
    magic: "wizard" as Magic,
    copy: false,
  });
  const [worth, setWorth] = useState("");
  const [trap, setTrap] = useState<(typeof traps)[number]["value"]>("rolled");
  const [fake, setFake] = useState<(typeof fakes)[number]["value"]>("no");
  const [picked, setPicked] = useState<readonly string[]>([]);
  const [skills, setSkills] = useState<Partial<Record<Branch, string>>>({});
  const covered = branches.filter((branch) => picked.includes(branch));
  const set = (change: Partial<typeof book>) => setBook({ ...book, ...change });

  function give() {
    if (covered.length === 0) refuse("invalid", "Choose at least one branch.");
    const spread = Object.fromEntries(
      covered.map((branch) => [branch, wholeFrom(skills[branch] ?? "50", "The author’s skill")]),
    );
    const secrets = {
      worth: worth.trim() === "" ? undefined : wholeFrom(worth, "Its worth"),
      trap: trap === "rolled" ? undefined : trap === "yes",
      ...(fake === "rolled" ? { forSale: true } : { fake }),
    };
    return send({ type: "roa.make-book", character: holder, ...book, branches: covered, spread, ...secrets });
  }
  return (
    <DialogForm submit="Give the book" onSubmit={give}>
      <Text
        label="Title"

        required
        maxLength={80}
        value={book.name}
        onChange={(name) => set({ name })}
      />
      <div className="grid">
        <Choice label="Kind of book" options={kinds} value={book.kind} onChange={(kind) => set({ kind })} />
        <Choice
          label="Written by a"
          options={optionsCapitalised(magics)}
          value={book.magic}
          onChange={(magic) => set({ magic })}
        />
      </div>
      <Picks
        label="Branches that it covers"
        options={optionsCapitalised(branches)}
        value={picked}
        onChange={setPicked}
      />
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
      <div className="grid">
        <Text
          label="Worth, in experience"
          placeholder={ROLLED.label}
          inputMode="numeric"
          value={worth}
          onChange={setWorth}
        />
        <Choice label="Trap" options={traps} value={trap} onChange={setTrap} />
        <Choice label="Forgery" options={fakes} value={fake} onChange={setFake} />
      </div>
    </DialogForm>
  );
}
