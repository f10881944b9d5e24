import { useState } from "react";
import { listed } from "../../phrase.ts";
import { refuse } from "../../refusal.ts";
import { Text } from "../fields.tsx";
import { Form } from "../form.tsx";

const LONGEST_NAME = 80;
const MOST_LISTED = 12;

export interface Clash {
  readonly kind: string;
  readonly name: string;
  /** It is the campaign's own entry that has the name, and not the game's. */
  readonly own: boolean;
}

interface Props {
  readonly clashes: readonly Clash[];
  readonly isTaken: (kind: string, name: string) => boolean;
  readonly onAnswer: (names: readonly string[]) => void;
}

function freeName({ kind, name }: Clash, isTaken: Props["isTaken"]): string {
  for (let number = 1; ; number++) {
    const mark = number === 1 ? " (new)" : ` (new ${number})`;
    const marked = name.slice(0, LONGEST_NAME - mark.length) + mark;
    if (!isTaken(kind, marked)) return marked;
  }
}

function namesOf(clashes: readonly Clash[]): string {
  const more = clashes.length - MOST_LISTED;
  return listed([...clashes.slice(0, MOST_LISTED).map(({ name }) => name), ...(more > 0 ? [`${more} more`] : [])]);
}

/** Asks whether new entries take other names, or the place of those that have theirs. */
export function NameTaken({ clashes, isTaken, onAnswer }: Props) {
  const [names, setNames] = useState(() => clashes.map((clash) => freeName(clash, isTaken)));
  const [games, own] = [clashes.filter((clash) => !clash.own), clashes.filter((clash) => clash.own)];
  const only = clashes.length === 1 ? clashes[0] : undefined;
  const [name = ""] = names;
  function keepBoth() {
    if (only && isTaken(only.kind, name)) refuse("taken", `${name} is taken too.`);
    onAnswer(names.map((each) => each.trim()));
    return Promise.resolve();
  }
  const replace = (
    <button type="button" className="danger" onClick={() => onAnswer(clashes.map((clash) => clash.name))}>
      {only ? "Replace it" : "Replace them"}
    </button>
  );
  return (
    <Form submit="Keep both" extra={replace} onSubmit={keepBoth}>
      {games.length > 0 && (
        <p>The game has its own {namesOf(games)}. What is replaced comes back only if you delete the new entry.</p>
      )}
      {own.length > 0 && <p>This campaign has its own {namesOf(own)}. What is replaced is lost.</p>}
      {only ? (
        <Text
          label="Name for the new one"
          required
          maxLength={LONGEST_NAME}
          data-first
          value={name}
          onChange={(typed) => setNames([typed])}
        />
      ) : (
        <p className="muted">If you keep both, each new one gets a name such as “{name}”.</p>
      )}
    </Form>
  );
}
