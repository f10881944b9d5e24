import { useMemo } from "react";
import type { Keyed } from "../../kit/keyed.ts";
import { loreKinds } from "../../kit/realm/lore.ts";
import { Text } from "../../kit/ui/fields.tsx";
import { ALL, Filter } from "../../kit/ui/filter.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLibrary } from "../../kit/ui/table/fetched.ts";
import { useModules } from "../games.ts";
import { useRecalled } from "../shared/use-recalled.ts";
import { KindChapter, search } from "./kind-chapter.tsx";
import { PackTools } from "./pack-tools.tsx";
import { RealmKinds } from "./realm-kinds.tsx";
import { type Entry, kindsIn, labelOf } from "./shape.ts";

const REALM = "realm";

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

  const readable = everyKind.filter(({ key }) => storyteller || library[key]?.length);
  const kinds = readable.filter(({ key }) => !(key in loreKinds));
  const ofRealms = readable.filter((kind) => !kinds.includes(kind));
  const filters = [...kinds.map(({ key }) => key), ...(ofRealms.length > 0 ? [REALM] : [])];
  const sampling = only === ALL && kinds.length > 1;
  const chapters = kinds
    .filter(({ key }) => only === ALL || only === key)
    .map((kind) => ({ kind, found: search(words, kind, library[kind.key] ?? []) }))
    .filter(({ found }) => found.length > 0 || !sampling || words === "");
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
      <Filter options={filters.map((key) => ({ value: key, label: labelOf(key) }))} value={only} onChange={setOnly} />
      {only === REALM && <RealmKinds kinds={ofRealms} shared={library} words={words} onSaved={setWords} />}
      {only !== REALM && chapters.length === 0 && (
        <p className="empty">
          {words === "" ? "What the Storyteller adds appears here." : "No entry has those words."}
        </p>
      )}
      {chapters.map(({ kind, found }) => (
        <KindChapter
          key={kind.key}
          {...{ kind, found, words }}
          onSaved={setWords}
          onShowAll={sampling ? () => setOnly(kind.key) : undefined}
        />
      ))}
    </div>
  );
}
