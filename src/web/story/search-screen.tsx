import { useState } from "react";
import type { JournalPage } from "../../campaign/protocol.ts";
import { counted } from "../../kernel/phrase.ts";
import { useLoaded } from "../shared/use-loaded.ts";
import { useTable } from "../table/context.ts";
import { Text } from "../ui/fields.tsx";
import { Problem } from "../ui/loading.tsx";
import { EntryItem } from "./entry.tsx";

export default function SearchScreen() {
  const { connection } = useTable();
  const [typed, setTyped] = useState("");
  const words = typed.trim();
  const { value: page, error } = useLoaded(words, async () =>
    words === ""
      ? undefined
      : connection.call<JournalPage>(`/journal?${new URLSearchParams({ search: words }).toString()}`),
  );
  return (
    <div className="stack">
      <h2 className="page-title">Search the story</h2>
      <Text label="Words to find" type="search" maxLength={500} autoFocus value={typed} onChange={setTyped} />
      <Problem>{error}</Problem>
      {page && (
        <p className="muted" role="status">
          {page.before === null
            ? counted(page.entries.length, "entry", "entries")
            : `The newest ${page.entries.length} entries`}
        </p>
      )}
      {page?.entries.toReversed().map((entry) => (
        <EntryItem key={entry.id} entry={entry} still />
      ))}
    </div>
  );
}
