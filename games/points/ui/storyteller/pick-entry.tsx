import { useState } from "react";
import { hasWords } from "../../../../src/kit/search.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { Text } from "../../../../src/kit/ui/fields.tsx";
import { Emblem } from "../../../../src/kit/ui/pictures/emblem.tsx";
import { describeEntry } from "../describe.ts";
import styles from "./pick-entry.module.css";

interface Props {
  readonly kind: "foes" | "obstacles";
  readonly entries: readonly { readonly name: string }[];
  readonly value: string;
  readonly onChange: (name: string) => void;
}

export const sources = [
  { value: "library", label: "From the library" },
  { value: "written", label: "Write one out" },
];

/** One entry of the library, found by its name or its figures. */
export function PickEntry({ kind, entries, value, onChange }: Props) {
  const [words, setWords] = useState("");
  const found = entries.filter(
    (entry) => entry.name === value || hasWords(words, entry.name, describeEntry(kind, entry)),
  );
  return (
    <>
      <Text label={`Search the ${kind}`} type="search" value={words} onChange={setWords} />
      {found.length === 0 && <p className="muted">None has those words.</p>}
      <ul className={classes("choices", styles.shortList)} hidden={found.length === 0}>
        {found.map((entry) => (
          <li key={entry.name}>
            <button
              type="button"
              className="line"
              aria-pressed={entry.name === value}
              onClick={() => onChange(entry.name)}
            >
              {kind === "foes" && <Emblem kind="creature" name={entry.name} />}
              <span className="grow">
                <b>{entry.name}</b> <small className="block">{describeEntry(kind, entry)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
