import { X } from "lucide-react";
import { useState } from "react";
import { listed } from "../../../../src/kit/phrase.ts";
import { hasWords } from "../../../../src/kit/search.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { Text } from "../../../../src/kit/ui/fields.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import type { Spell } from "../../magic/spell.ts";
import styles from "./finder.module.css";

type Findable = Pick<Spell, "name" | "text" | "level" | "branches" | "essences">;

interface Props<Entry> {
  readonly label: string;
  readonly entries: readonly Entry[];
  /** Lists them before anything is typed, where choosing one is the screen's whole job. */
  readonly browse?: boolean;
  readonly onPick: (entry: Entry) => void;
}

/** Searches spells or base effects. */
export function Finder<Entry extends Findable>({ label, entries, browse, onPick }: Props<Entry>) {
  const [typed, setTyped] = useState("");
  const shown = browse === true || typed.trim() !== "";
  const byName = ({ name }: Entry) => Number(hasWords(typed, name));
  const found = entries
    .filter(({ name, text, branches, essences }) => hasWords(typed, name, text, ...branches, ...essences))
    .sort((a, b) => byName(b) - byName(a));

  function pick(entry: Entry) {
    setTyped("");
    onPick(entry);
  }
  return (
    <div className="stack tight">
      <Text
        label={label}
        type="search"
        placeholder="A name, a branch, or what it does"
        value={typed}
        onChange={setTyped}
        // Enter would send the form around it.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      {shown && found.length === 0 && <p className="muted">Nothing matches. Try fewer words.</p>}
      {shown && found.length > 0 && (
        <ul className={classes("list", styles.finder)}>
          {found.map((entry) => (
            <li key={entry.name}>
              <button type="button" className="list-row" onClick={() => pick(entry)}>
                <Emblem kind="spell" name={entry.name} />
                <span className="grow">
                  {entry.name}
                  <small>
                    Level {entry.level} {listed(entry.branches)}. {entry.text}
                  </small>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

const SpellChips = ({ names, onForget }: { names: readonly string[]; onForget: (name: string) => void }) =>
  names.length > 0 && (
    <div className="row tight">
      {names.map((name) => (
        <button key={name} type="button" className="chip" aria-label={`Forget ${name}`} onClick={() => onForget(name)}>
          <Emblem kind="spell" name={name} />
          {name} <X />
        </button>
      ))}
    </div>
  );

interface PicksProps {
  readonly spells: readonly Spell[];
  readonly value: readonly string[];
  readonly onChange: (names: readonly string[]) => void;
}

/** Any number of the library's spells. */
export const SpellPicks = ({ spells, value, onChange }: PicksProps) => (
  <>
    <Finder
      label="Spells"
      entries={spells.filter(({ name }) => !value.includes(name))}
      onPick={({ name }) => onChange([...value, name])}
    />
    <SpellChips names={value} onForget={(name) => onChange(value.filter((each) => each !== name))} />
  </>
);
