import { useState } from "react";
import { Text } from "../../../../src/kit/ui/fields.tsx";
import { Form } from "../../../../src/kit/ui/form.tsx";
import { facesFrom } from "../../../../src/kit/ui/numbers.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import type { DuelView } from "../../view.ts";
import { useNames } from "../table.ts";

/** The harm of an exchange that was answered with someone's own dice. */
export function Harm({ character, blows }: { character: string; blows: NonNullable<DuelView["blows"]> }) {
  const { send } = useTable();
  const nameOf = useNames();
  const [typed, setTyped] = useState(blows.map(() => ""));
  const roll = () => send({ type: "anaams.roll-harm", character, faces: typed.map((each) => facesFrom(each, "")) });
  return (
    <Form submit="Deal the harm" onSubmit={roll}>
      {blows.map(({ target, cause, notation, halved }, index) => (
        <Text
          key={index}
          label={`${notation} to ${nameOf(target)}, from the ${cause}`}
          hint={halved ? "Type each face in full. The total is then halved." : undefined}
          placeholder="Leave empty to roll on screen"
          value={typed[index] ?? ""}
          onChange={(faces) => setTyped(typed.with(index, faces))}
        />
      ))}
    </Form>
  );
}
