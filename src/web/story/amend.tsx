import { DialogForm } from "../../kit/ui/dialog.tsx";
import { LongText, Text } from "../../kit/ui/fields.tsx";
import { useDraft, useTable } from "../../kit/ui/table/context.ts";
import type { ProposalView } from "../../kit/view.ts";

/** Answers a request for changes in words, and keeps the numbers, which may have been rolled. */
export default function Amend({ proposal: { character, comment } }: { proposal: ProposalView }) {
  const { send } = useTable();
  const { calling = "", notes = "" } = character.details ?? {};
  const [words, setWords] = useDraft("amend", { name: character.name, calling, notes, reply: "" });
  const field = (key: keyof typeof words) => ({
    value: words[key],
    onChange: (typed: string) => setWords({ ...words, [key]: typed }),
  });
  async function answer() {
    await send({ type: "amend-character", ...words, reply: words.reply.replace(/\s+/g, " ") });
    setWords(undefined);
  }
  return (
    <DialogForm submit="Send it again" onSubmit={answer}>
      <p className="callout">“{comment}”</p>
      <div className="grid">
        <Text label="Name" required maxLength={80} {...field("name")} />
        <Text label="Calling" maxLength={80} {...field("calling")} />
      </div>
      <LongText label="Background" {...field("notes")} />
      <LongText label="Your answer" hint="The numbers stay as they are." maxLength={1000} {...field("reply")} />
    </DialogForm>
  );
}
