import { useRef, useState } from "react";
import type { Receipt } from "../../../campaign/protocol.ts";
import type { AnyCommand } from "../../../kit/ui/table/commands.ts";
import { complain } from "../../../kit/ui/toasts.tsx";
import { EntryItem } from "../../story/entry.tsx";
import { useLive } from "../../table/use-live.ts";

/** For a command whose result is wanted where its button is, since the story may be out of sight. */
export function useTold() {
  const { connection } = useLive();
  const [entries, setEntries] = useState<Receipt["entries"]>([]);
  const busy = useRef(false);
  function tell(command: AnyCommand) {
    if (busy.current) return;
    busy.current = true;
    void connection
      .receiptFor(command)
      .then((receipt) => setEntries(receipt.entries), complain)
      .finally(() => (busy.current = false));
  }
  const told = (
    <div className="stack tight" role="status">
      {entries.map((entry) => (
        <EntryItem key={entry.id} entry={entry} />
      ))}
    </div>
  );
  return { tell, told };
}
