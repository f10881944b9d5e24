import type { RewindPreview } from "../../campaign/protocol.ts";
import { counted, listed } from "../../kit/phrase.ts";
import { classes } from "../../kit/ui/classes.ts";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { EntryItem } from "../story/entry.tsx";
import styles from "../story/revise.module.css";
import { useLive } from "../table/use-live.ts";

export default function Rewind({ entry }: { entry: string }) {
  const { send } = useTable();
  const { connection, entries } = useLive();
  // Play goes on while this is open, so the preview follows the newest entry.
  const { value: preview, error } = useLoaded(["rewind", entry, entries.at(-1)?.id], () =>
    connection.call<RewindPreview>(`/rewind/${entry}`),
  );
  if (!preview) return <Loading error={error} />;
  const { count, unusedRolls, lostMaps } = preview;
  return (
    <DialogForm
      submit={`Strike ${counted(count, "entry", "entries")} and rewind`}
      onSubmit={() => send({ type: "rewind", entry })}
    >
      <p>
        Sheets, foes and the clock go back to how they stood before this. Posts, notes, seats and players’ characters
        stay. What is undone stays in the story, struck out.
        {unusedRolls > 0 && ` ${counted(unusedRolls, "roll")} that had yet to land will go unused.`}
      </p>
      {lostMaps.length > 0 && (
        <p className="callout" data-warn>
          A map’s picture is deleted for good when the map is removed or undone. After this rewind, you would have to
          add the map of {listed(lostMaps)} again.
        </p>
      )}
      <div className={classes("stack", styles.preview)} tabIndex={0} role="group" aria-label="What will be struck">
        {count > preview.entries.length && (
          <p className="muted">{count - preview.entries.length} earlier entries, and these:</p>
        )}
        {preview.entries.map((each) => (
          <EntryItem key={each.id} entry={each} still />
        ))}
      </div>
    </DialogForm>
  );
}
