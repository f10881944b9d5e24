import { CornerDownRight } from "lucide-react";
import { useLocation } from "wouter";
import { counted } from "../../kit/phrase.ts";
import { Choice, Text } from "../../kit/ui/fields.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useOffstage } from "../../kit/ui/table/fetched.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { useSettled } from "../../kit/ui/use-settled.ts";
import { tableOf } from "../shared/remembered.ts";
import { useRecalled } from "../shared/use-recalled.ts";
import { useLive } from "../table/use-live.ts";
import { EntryItem } from "./entry.tsx";
import { written } from "./post.tsx";
import styles from "./search-screen.module.css";
import { usePages } from "./use-pages.tsx";

const kinds = [
  { value: "", label: "Anything" },
  { value: "narration", label: "Narration" },
  { value: "character", label: "In character" },
  { value: "player", label: "Out of character" },
  { value: "card", label: "Rolls and results" },
];

export default function SearchScreen() {
  const { view } = useTable();
  const { connection } = useLive();
  const [, navigate] = useLocation();
  const showStory = () => navigate(`~${tableOf(connection.seat)}`);
  const [wanted, setWanted] = useRecalled("wanted", { search: "", character: "", kind: "" });
  const settled = useSettled(wanted);
  const { page, error, older, newer } = usePages(Object.values(settled).join("").trim() === "" ? undefined : settled);
  const field = (key: keyof typeof wanted) => ({
    value: wanted[key],
    onChange: (value: string) => setWanted({ ...wanted, [key]: value }),
  });
  const names = [...Object.values(view.characters), ...(useOffstage() ?? [])].map(({ name }) => name);
  return (
    <div className="stack">
      <h2 className="page-title">Search the story</h2>
      <Text label="Words to find" type="search" maxLength={500} autoFocus {...field("search")} />
      <div className="grid">
        <Text label="Character" maxLength={80} suggestions={names} {...field("character")} />
        <Choice label="Kind" options={kinds} {...field("kind")} />
      </div>
      <Problem>{error}</Problem>
      {page && (
        <p className="muted" role="status">
          {counted(page.entries.length, "entry", "entries")}
          {older && ", and more before them"}
        </p>
      )}
      {newer}
      {page?.entries.toReversed().map((entry) => (
        <div key={entry.id} className={styles.found}>
          <EntryItem entry={entry} still />
          <button className="quiet" onClick={() => void connection.reader.seek(entry.id).then(showStory, complain)}>
            <CornerDownRight /> In the story, {written(entry.at)}
          </button>
        </div>
      ))}
      {older}
    </div>
  );
}
