import { useState } from "react";
import type { JournalPage } from "../../campaign/protocol.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { useLive } from "../table/use-live.ts";

const PAGE = 50;

/** Some of the story, a page at a time from its newest, kept up to date. With no `wanted`, nothing is fetched. */
export function usePages(wanted: Readonly<Record<string, string>> | undefined) {
  const { connection, changes } = useLive();
  const query = wanted && new URLSearchParams(wanted).toString();
  const [turned, turn] = useState({ query, cursors: [] as readonly string[] });
  const cursors = turned.query === query ? turned.cursors : [];
  const path = `/journal?limit=${PAGE}&before=${cursors.at(-1) ?? ""}&${query ?? ""}`;
  const { value: page, error } = useLoaded(["journal", path, changes], async () =>
    query === undefined ? undefined : connection.call<JournalPage>(path),
  );
  const turner = (label: string, to: readonly string[]) => (
    <button className="quiet" onClick={() => turn({ query, cursors: to })}>
      {label}
    </button>
  );
  return {
    page,
    error,
    older: page?.before ? turner("Show earlier", [...cursors, page.before]) : undefined,
    newer: cursors.length > 0 ? turner("Show later", cursors.slice(0, -1)) : undefined,
  };
}
