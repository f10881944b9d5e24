import { Plus } from "lucide-react";
import { hasWords } from "../../kit/search.ts";
import { AsScrolled } from "../../kit/ui/as-scrolled.tsx";
import { Chapter } from "../../kit/ui/chapter.tsx";
import { Opener } from "../../kit/ui/dialog.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { topicText } from "../../realm/topics.ts";
import { EntryEditor } from "./entry-editor.tsx";
import { EntryItem } from "./entry-item.tsx";
import { factsOf } from "./facts.ts";
import { type Entry, inWords, type Kind, labelOf } from "./shape.ts";

/** Of each kind, while every kind is shown. */
const SAMPLE = 4;

/** Any of an entry's words find it, and those found by name come first. */
export function search(words: string, { shape }: Kind, entries: readonly Entry[]): Entry[] {
  const later = ({ name }: Entry) => Number(!hasWords(words, name));
  return entries
    .filter(
      (entry) =>
        words === "" || hasWords(words, topicText(entry) ?? "", ...factsOf(shape, entry).map((fact) => fact.words)),
    )
    .sort((a, b) => later(a) - later(b) || a.name.localeCompare(b.name));
}

interface Props {
  readonly kind: Kind;
  readonly found: readonly Entry[];
  readonly words: string;
  readonly about?: string;
  /** Brings a new entry into sight. */
  readonly onSaved: (name: string) => void;
  /** With it, only a few are shown. */
  readonly onShowAll?: () => void;
}

/** The entries of one kind that have some words. */
export function KindChapter({ kind, found, words, about, onSaved, onShowAll }: Props) {
  const { storyteller } = useTable();
  const add = (
    <Opener
      className="quiet"
      title={`Add to ${inWords(kind.key)}`}
      aria-label={`Add to ${inWords(kind.key)}`}
      wide
      dialog={<EntryEditor kind={kind} onSaved={onSaved} />}
    >
      <Plus /> Add
    </Opener>
  );
  return (
    <Chapter title={labelOf(kind.key)} tools={storyteller && add}>
      {about !== undefined && <p className="muted">{about}</p>}
      {found.length === 0 && <p className="muted">{words === "" ? "None yet." : "None has those words."}</p>}
      <AsScrolled items={onShowAll ? found.slice(0, SAMPLE) : found}>
        {(shown) => (
          <ul className="lines">
            {shown.map((entry) => (
              <EntryItem key={entry.name} kind={kind} entry={entry} onCopied={onSaved} />
            ))}
          </ul>
        )}
      </AsScrolled>
      {onShowAll && found.length > SAMPLE && (
        <button className="quiet" onClick={onShowAll}>
          Show all {found.length} in {inWords(kind.key)}
        </button>
      )}
    </Chapter>
  );
}
