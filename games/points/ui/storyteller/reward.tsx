import { useState } from "react";
import { refuse } from "../../../../src/kit/refusal.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { optionsFrom, Picks, Text } from "../../../../src/kit/ui/fields.tsx";
import { wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";

/** Experience for a mission, and fresh action points without a night's rest. */
export default function Reward({ characters }: { characters: readonly CharacterView[] }) {
  const { send } = useTable();
  const [chosen, setChosen] = useState<readonly string[]>(characters.filter(({ dead }) => !dead).map(({ id }) => id));
  const [experience, setExperience] = useState("");
  const [reason, setReason] = useState("");
  const who = () => (chosen.length > 0 ? [...chosen] : refuse("invalid", "Choose someone first."));
  return (
    <div className="stack">
      <Picks label="Who" options={optionsFrom(characters)} value={chosen} onChange={setChosen} />
      <div className="box">
        <DialogForm
          submit="Award it"
          onSubmit={() =>
            send({ type: "points.award", characters: who(), experience: wholeFrom(experience, "Experience"), reason })
          }
        >
          <div className="grid">
            <Text
              label="Experience for each"
              inputMode="numeric"
              required
              data-first
              value={experience}
              onChange={setExperience}
            />
            <Text label="What for" maxLength={200} value={reason} onChange={setReason} />
          </div>
        </DialogForm>
      </div>
      <div className="box">
        <DialogForm submit="Restore action points" onSubmit={() => send({ type: "points.refresh", characters: who() })}>
          <p className="muted">Fills their pools and resets the day’s cap, as after an encounter. Wounds stay.</p>
        </DialogForm>
      </div>
    </div>
  );
}
