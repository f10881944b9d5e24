import { Plus } from "lucide-react";
import { useMemo } from "react";
import type { Keyed } from "../../kit/keyed.ts";
import { hasWords } from "../../kit/search.ts";
import { AsScrolled } from "../../kit/ui/as-scrolled.tsx";
import { Chapter } from "../../kit/ui/chapter.tsx";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { ALL, Filter } from "../../kit/ui/filter.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLibrary } from "../../kit/ui/table/fetched.ts";
import { useModules } from "../games.ts";
import { useRecalled } from "../shared/use-recalled.ts";
import { EntryEditor } from "./entry-editor.tsx";
import { EntryItem } from "./entry-item.tsx";
import { factsOf } from "./facts.ts";
import { PackTools } from "./pack-tools.tsx";
import { type Entry, inWords, type Kind, kindsIn, labelOf } from "./shape.ts";

/** Of each kind, while every kind is shown. */
const SAMPLE = 4;

/** Any of an entry's words find it, and those found by name come first. */
function search(words: string, { shape }: Kind, entries: readonly Entry[]): Entry[] {
  const later = ({ name }: Entry) => Number(!hasWords(words, name));
  return entries
    .filter((entry) => words === "" || hasWords(words, ...factsOf(shape, entry).map((fact) => fact.words)))
    .sort((a, b) => later(a) - later(b) || a.name.localeCompare(b.name));
}

export default function LibraryScreen() {
  const { storyteller, screens } = useTable();
  const modules = useModules();
  const { value: library, error } = useLibrary<Keyed<readonly Entry[]>>();
  const everyKind = useMemo(
    () => modules.flatMap(({ packs }) => kindsIn(packs.schema, library ?? {})),
    [modules, library],
  );
  const [words, setWords] = useRecalled("words", "");
  const [only, setOnly] = useRecalled("only", ALL);
  if (!library) return <Loading error={error} />;

  const kinds = everyKind.filter(({ key }) => storyteller || library[key]?.length);
  const sampling = only === ALL && kinds.length > 1;
  const chapters = kinds
    .filter(({ key }) => only === ALL || only === key)
    .map((kind) => ({ kind, found: search(words, kind, library[kind.key] ?? []) }))
    .filter(({ found }) => found.length > 0 || !sampling || words === "");
  const add = (kind: Kind) => (
    <Opener
      className="quiet"
      title={`Add to ${inWords(kind.key)}`}
      aria-label={`Add to ${inWords(kind.key)}`}
      wide
      dialog={<EntryEditor kind={kind} onSaved={setWords} />}
    >
      <Plus /> Add
    </Opener>
  );
  return (
    <div className="stack">
      <h2 className="page-title">Library</h2>
      {storyteller && (
        <div className="row">
          <PackTools library={library} />
          {screens.LibraryTools && <screens.LibraryTools />}
        </div>
      )}
      <Text label="Search the library" type="search" value={words} onChange={setWords} />
      <Filter options={kinds.map(({ key }) => ({ value: key, label: labelOf(key) }))} value={only} onChange={setOnly} />
      {chapters.length === 0 && (
        <p className="empty">
          {words === "" ? "What the Storyteller adds appears here." : "No entry has those words."}
        </p>
      )}
      {chapters.map(({ kind, found }) => (
        <Chapter key={kind.key} title={labelOf(kind.key)} tools={storyteller && add(kind)}>
          {found.length === 0 && <p className="muted">{words === "" ? "None yet." : "None has those words."}</p>}
          <AsScrolled items={sampling ? found.slice(0, SAMPLE) : found}>
            {(shown) => (
              <ul className="lines">
                {shown.map((entry) => (
                  <EntryItem key={entry.name} kind={kind} entry={entry} onCopied={setWords} />
                ))}
              </ul>
            )}
          </AsScrolled>
          {sampling && found.length > SAMPLE && (
            <button className="quiet" onClick={() => setOnly(kind.key)}>
              Show all {found.length} in {inWords(kind.key)}
            </button>
          )}
        </Chapter>
      ))}
    </div>
  );
}
