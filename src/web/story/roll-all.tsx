import { Dices } from "lucide-react";
import { useState } from "react";
import type { PromptView } from "../../kit/view.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";

/** One tap for a player who leads several characters. */
export function RollAll({ prompts }: { prompts: readonly PromptView[] }) {
  const { send } = useTable();
  const [busy, setBusy] = useState(false);
  async function roll() {
    if (busy) return;
    setBusy(true);
    try {
      for (const { id } of prompts) await send({ type: "answer", prompt: id });
    } catch (error) {
      complain(error);
    }
    setBusy(false);
  }
  return (
    <button className="primary" aria-busy={busy} aria-keyshortcuts="R" onClick={() => void roll()}>
      <Dices /> Roll all {prompts.length}
    </button>
  );
}
