import { type ReactNode, useState } from "react";
import { hasWords } from "../search.ts";
import styles from "./long-list.module.css";

/** A list up to this long is shown whole, in its own order. */
const SHORT = 12;
const AT_FIRST = 8;

interface Props<Item> {
  /** In the plural, such as “Spells”. */
  readonly label: string;
  readonly items: readonly Item[];
  /** A long list opens with those worth most. */
  readonly worth: (item: Item) => number;
  readonly children: (item: Item) => ReactNode;
}

/** A list that cannot bury what comes after it. */
export function LongList<Item extends { readonly name: string }>({ label, items, worth, children }: Props<Item>) {
  const [words, setWords] = useState("");
  const [whole, setWhole] = useState(false);
  const long = items.length > SHORT;
  const sorted = long
    ? items
        .map((item) => ({ item, worth: worth(item) }))
        .sort((a, b) => b.worth - a.worth)
        .map(({ item }) => item)
    : items;
  const found = long ? sorted.filter(({ name }) => hasWords(words, name)) : items;
  const shown = long && !whole ? found.slice(0, AT_FIRST) : found;
  const find = `Find among ${items.length} ${label.toLowerCase()}`;
  return (
    <>
      {long && (
        <input
          type="search"
          className={styles.narrowing}
          aria-label={find}
          placeholder={find}
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
      )}
      <ul className="lines" aria-label={label}>
        {shown.map((item) => (
          <li key={item.name}>{children(item)}</li>
        ))}
      </ul>
      {long && found.length === 0 && <p className="muted small">None has those words.</p>}
      {long && found.length > AT_FIRST && (
        <button className="quiet" onClick={() => setWhole(!whole)}>
          {whole ? "Show fewer" : `Show all ${found.length}`}
        </button>
      )}
    </>
  );
}
