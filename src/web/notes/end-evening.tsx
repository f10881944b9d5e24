import { MoonStar } from "lucide-react";
import { Confirm } from "../../kit/ui/confirm.tsx";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { LongText } from "../../kit/ui/fields.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { useDraft, useTable } from "../../kit/ui/table/context.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { useLive } from "../table/use-live.ts";

export const EndEvening = () => (
  <Opener title="End the evening" wide dialog={<Recap />}>
    <MoonStar /> End the evening
  </Opener>
);

function Recap() {
  const { view, send } = useTable();
  const { connection } = useLive();
  const { value: drafted, error } = useLoaded(["recap"], () => connection.call<{ text: string }>("/recap"));
  const [recap, setRecap] = useDraft(`recap/${view.campaign.table.evening}`, drafted?.text ?? "");
  if (!drafted) return <Loading error={error} />;

  async function end() {
    await send({ type: "end-evening", recap });
    setRecap(undefined);
  }
  const redraft = recap !== drafted.text && (
    <Confirm
      title="Go back to the draft?"
      warning="Your changes to the recap are not kept."
      submit="Discard them"
      onConfirm={() => setRecap(undefined)}
    >
      Back to the draft
    </Confirm>
  );
  return (
    <DialogForm submit="End it" extra={redraft} onSubmit={end}>
      <LongText
        label="Recap"
        hint="Drafted from what everyone saw. It goes into the notebook, and is shown until the next evening begins."
        rows={12}
        value={recap}
        onChange={setRecap}
      />
    </DialogForm>
  );
}
