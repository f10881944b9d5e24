import { useState } from "react";
import { refuse } from "../../refusal.ts";
import type { CharacterView } from "../../view.ts";
import { Choice, optionsFrom } from "../fields.tsx";
import { useTable } from "../table/context.ts";

const NOBODY = "There is nobody else here.";

/** The field that asks who is to be given something, and a way to read it that refuses if there is nobody. */
export function useRecipient(giver: CharacterView) {
  const others = useTable()
    .characters.filter(({ id, dead }) => id !== giver.id && !dead)
    .toSorted((a, b) => Number(b.side === "party") - Number(a.side === "party"));
  const [chosen, choose] = useState<string>();
  const recipient = others.find(({ id }) => id === chosen) ?? others[0];
  return {
    anybody: recipient !== undefined,
    id: () => recipient?.id ?? refuse("not-found", NOBODY),
    field: recipient ? (
      <Choice label="To" options={optionsFrom(others)} value={recipient.id} onChange={choose} />
    ) : (
      <p className="muted">{NOBODY}</p>
    ),
  };
}
