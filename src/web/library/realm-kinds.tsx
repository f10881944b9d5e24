import { useState } from "react";
import type { Keyed } from "../../kit/keyed.ts";
import type { Lore } from "../../kit/realm/lore.ts";
import { Loading } from "../../kit/ui/loading.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLore } from "../realm/use-lore.ts";
import { KindChapter, search } from "./kind-chapter.tsx";
import type { Entry, Kind } from "./shape.ts";

const abouts: Keyed<string> = {
  words: "The names of people and places, and the lines that tell of roads, weather and arrivals.",
  knacks: "Which skills and spells serve for climbing, talking, sneaking and so on.",
  hazards: "What stands in the way on a road or in a site, and the ways past it.",
  denizens: "The foes that hold sites and roam the country, with their signs and their wants.",
  trades: "The callings of the people in settlements, and what they teach, sell and say.",
  sites: "Kinds of ruin and lair, with the rooms and histories that they are made from.",
  errands: "Kinds of work that people offer, and what they pay.",
  troubles: "The long troubles of a county, with their clues, causes and remedies.",
} satisfies Record<keyof Lore, string>;

interface Props {
  readonly kinds: readonly Kind[];
  /** All that a player may read. */
  readonly shared: Keyed<readonly Entry[]>;
  readonly words: string;
  readonly onSaved: (name: string) => void;
}

/** What realms are made from. There is much of it, so it is kept out of the rest of the library. */
export function RealmKinds({ kinds, shared, words, onSaved }: Props) {
  const { storyteller } = useTable();
  const { value, error } = useLore();
  const [opened, setOpened] = useState<readonly string[]>([]);
  const lists: Props["shared"] | undefined = storyteller ? value : shared;
  if (!lists) return <Loading error={error} />;
  const chapters = kinds
    .map((kind) => ({ kind, found: search(words, kind, lists[kind.key] ?? []) }))
    .filter(({ found }) => words === "" || found.length > 0);
  return (
    <>
      <p className="muted">
        What an open realm is made from and told in. A change counts from now on, and leaves what is already made as it
        is.
      </p>
      {chapters.length === 0 && <p className="empty">No entry has those words.</p>}
      {chapters.map(({ kind, found }) => (
        <KindChapter
          key={kind.key}
          {...{ kind, found, words, onSaved }}
          about={abouts[kind.key]}
          onShowAll={opened.includes(kind.key) ? undefined : () => setOpened([...opened, kind.key])}
        />
      ))}
    </>
  );
}
