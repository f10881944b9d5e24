import { useState } from "react";
import { DialogForm } from "../../../../../src/kit/ui/dialog.tsx";
import { Text } from "../../../../../src/kit/ui/fields.tsx";
import { countSoFar, wholeFrom } from "../../../../../src/kit/ui/numbers.ts";
import { Switcher } from "../../../../../src/kit/ui/switcher.tsx";
import { useDraft, useTable } from "../../../../../src/kit/ui/table/context.ts";
import type { Proposal } from "../../../magic/types.ts";
import type { Hero } from "../../types.ts";
import { spellFigures } from "../words.ts";
import { Outlook, OutlookWorking } from "./outlook.tsx";

const verdicts = [
  { value: "approve", label: "Allow it" },
  { value: "return", label: "Ask for changes" },
] as const;

export default function Judge({ character, proposal: { id, spell } }: { character: Hero; proposal: Proposal }) {
  const { send } = useTable();
  const [verdict, setVerdict] = useState<"approve" | "return">("approve");
  const [level, setLevel] = useState(String(spell.level));
  const [comment, setComment] = useDraft(`judge/${id}`, "");
  const approving = verdict === "approve";
  const ruled = { character, spell: { ...spell, level: countSoFar(level) || spell.level } };

  async function judge() {
    const ruling = approving ? { level: wholeFrom(level, "The level") } : { comment };
    await send({ type: "roa.judge-spell", character: character.id, proposal: id, verdict, ...ruling });
    setComment(undefined);
  }
  return (
    <DialogForm
      submit={approving ? "Approve the research" : "Send it back"}
      onSubmit={judge}
      extra={<Outlook {...ruled} />}
    >
      <p className="prose">
        {spell.text} <small className="block">{spellFigures(spell)}</small>
      </p>
      <Switcher label="Your verdict" options={verdicts} value={verdict} onChange={setVerdict} />
      {approving ? (
        <Text
          label="At level"
          hint={`The forge makes it ${spell.level}.`}
          inputMode="numeric"
          required
          value={level}
          onChange={setLevel}
        />
      ) : (
        <Text label="What should change" required maxLength={1000} value={comment} onChange={setComment} />
      )}
      <OutlookWorking {...ruled} />
    </DialogForm>
  );
}
