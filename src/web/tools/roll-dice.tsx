import { useState } from "react";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { Text, Tick } from "../../kit/ui/fields.tsx";
import { facesFrom, wholeFrom } from "../../kit/ui/numbers.ts";
import { filled, type Pair, Pairs } from "../../kit/ui/pairs.tsx";
import styles from "../../kit/ui/switcher.module.css";
import { useDraft, useTable } from "../../kit/ui/table/context.ts";

const usual = ["1D4", "1D6", "1D8", "1D10", "1D12", "1D20", "1D100", "2D6", "3D6"];
const even = { name: "", value: "50" };

export default function RollDice({ character }: { character?: string }) {
  const { storyteller } = useTable();
  const [impartial, setImpartial] = useState(false);
  const [outcomes, setOutcomes] = useState<readonly Pair[]>([even, even]);
  return (
    <div className="stack">
      {storyteller && (
        <div className={styles.switcher} data-part="switcher">
          <button aria-pressed={!impartial} onClick={() => setImpartial(false)}>
            Any dice
          </button>
          <button aria-pressed={impartial} onClick={() => setImpartial(true)}>
            Let the dice decide
          </button>
        </div>
      )}
      {impartial ? <Impartial pairs={outcomes} onChange={setOutcomes} /> : <AnyDice character={character} />}
    </div>
  );
}

function AnyDice({ character }: { character?: string }) {
  const { view, send } = useTable();
  const [notation, setNotation] = useDraft("notation", "1D100");
  const [typed, setTyped] = useState("");
  const [secret, setSecret] = useState(false);
  const physical = view.campaign.table.settings.some(({ key, value }) => key === "physical-dice" && value === "on");
  const faces = () => (physical && typed.trim() !== "" ? facesFrom(typed, notation) : undefined);
  const roll = () =>
    send({ type: "roll", notation, character, faces: faces(), audience: secret ? "storyteller" : "everyone" });
  return (
    <DialogForm submit="Roll" onSubmit={roll}>
      <div className="row">
        {usual.map((dice) => (
          <button
            key={dice}
            type="button"
            className="chip"
            aria-pressed={dice === notation}
            onClick={() => setNotation(dice)}
          >
            {dice}
          </button>
        ))}
      </div>
      <Text
        label="Dice"
        hint="Such as 3D10 + 2, or 4d6kh3. In a post, [[2d6]] rolls too."
        required
        value={notation}
        onChange={setNotation}
      />
      {physical && (
        <Text
          label="Faces of your own dice"
          hint="Leave this empty to roll on screen."
          value={typed}
          onChange={setTyped}
        />
      )}
      <Tick label="Only the Storyteller sees it" value={secret} onChange={setSecret} />
    </DialogForm>
  );
}

function Impartial({ pairs, onChange }: { pairs: readonly Pair[]; onChange: (pairs: readonly Pair[]) => void }) {
  const { send } = useTable();
  const [secret, setSecret] = useState(true);
  const outcomes = () =>
    filled(pairs).map(({ name, value }) => ({ text: name, weight: wholeFrom(value, "Each weight") }));
  const roll = () =>
    send({ type: "roll-impartially", outcomes: outcomes(), audience: secret ? "storyteller" : "everyone" });
  return (
    <DialogForm submit="Roll" onSubmit={roll}>
      <Pairs
        legend="What could happen, and how likely each is"
        labels={["Outcome", "Weight"]}
        fresh="50"
        pairs={pairs}
        onChange={onChange}
      />
      <Tick label="Only I see it" value={secret} onChange={setSecret} />
    </DialogForm>
  );
}
