import { useState } from "react";
import { DialogForm } from "../../../src/kit/ui/dialog.tsx";
import { Tick } from "../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../src/kit/ui/table/context.ts";
import { adjustmentFrom, DifficultyField, TraitField, traitFrom } from "./gear/trait-fields.tsx";
import type { Hero } from "./types.ts";

export default function OtherRoll({ character }: { character: Hero }) {
  const { send, showStory } = useTable();
  const [trait, setTrait] = useState("");
  const [adjustment, setAdjustment] = useState("+0");
  const [secret, setSecret] = useState(false);
  async function roll() {
    const audience = secret ? "storyteller" : "everyone";
    await send({
      type: "roa.roll",
      character: character.id,
      ...traitFrom(trait),
      adjustment: adjustmentFrom(adjustment),
      audience,
    });
    showStory();
  }
  return (
    <DialogForm submit="Roll" onSubmit={roll}>
      <TraitField value={trait} onChange={setTrait} />
      <small>A skill that is not on the sheet rolls on its governing ability alone.</small>
      <DifficultyField trait={trait} value={adjustment} onChange={setAdjustment} />
      <Tick label="Only the Storyteller sees it" value={secret} onChange={setSecret} />
    </DialogForm>
  );
}
