import { useTable } from "../../kit/ui/table/context.ts";
import ScreenLink from "./screen-link.tsx";

export default function LinkScreen() {
  const { storyteller } = useTable();
  return (
    <div className="stack">
      <h2 className="page-title">Shared screen</h2>
      {storyteller ? <ScreenLink /> : <p className="empty">Ask the Storyteller for the shared screen’s link.</p>}
    </div>
  );
}
