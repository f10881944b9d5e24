import { useState } from "react";
import { DialogForm } from "../../../src/kit/ui/dialog.tsx";
import { LongText, optionsFrom, Picks, Text, Tick } from "../../../src/kit/ui/fields.tsx";
import { wholeFrom } from "../../../src/kit/ui/numbers.ts";
import { filled, type Pair, Pairs } from "../../../src/kit/ui/pairs.tsx";
import { FromFile } from "../../../src/kit/ui/sheet/from-file.tsx";
import { useNewcomerDraft } from "../../../src/kit/ui/sheet/newcomer-draft.ts";
import { useDraft, useTable } from "../../../src/kit/ui/table/context.ts";

const usualAbilities = ["Strength", "Dexterity", "Constitution", "Intelligence"];

/** With a magic system it asks only for what that needs, since the rest may be on paper. */
function useBlank() {
  const names = useTable().view.campaign.table.magic?.abilities ?? usualAbilities;
  const abilities: readonly Pair[] = names.map((name) => ({ name, value: "10" }));
  return { name: "", calling: "", notes: "", hitPoints: "10", abilities };
}

type Draft = ReturnType<typeof useBlank>;

function characterFields(draft: Draft, setDraft: (draft: Draft) => void) {
  const field = (key: Exclude<keyof Draft, "abilities">) => ({
    value: draft[key],
    onChange: (typed: string) => setDraft({ ...draft, [key]: typed }),
  });
  return {
    read: () => ({
      ...draft,
      hitPoints: wholeFrom(draft.hitPoints, "Hit points"),
      abilities: filled(draft.abilities).map(({ name, value }) => ({ name, value: wholeFrom(value, name) })),
    }),
    fields: (
      <>
        <div className="grid">
          <Text label="Name" required maxLength={80} data-first {...field("name")} />
          <Text label="Calling" maxLength={80} {...field("calling")} />
          <Text label="Hit points" inputMode="numeric" {...field("hitPoints")} />
        </div>
        <Pairs
          legend="Abilities, as your game has them"
          labels={["Ability", "Score"]}
          pairs={draft.abilities}
          onChange={(abilities) => setDraft({ ...draft, abilities })}
        />
        <LongText label="Notes" {...field("notes")} />
      </>
    ),
  };
}

export function NewCharacter() {
  const { draft, set, join } = useNewcomerDraft("typed", useBlank());
  const { fields, read } = characterFields(draft, set);
  return (
    <div className="stack loose">
      <DialogForm submit="Join the party" onSubmit={() => join({ type: "freeform.create-character", ...read() })}>
        {fields}
      </DialogForm>
      <FromFile />
    </div>
  );
}

export function BringFoes() {
  const { send } = useTable();
  const [draft, setDraft] = useDraft("new-foe", useBlank());
  const { fields, read } = characterFields(draft, setDraft);
  const clear = () => setDraft(undefined);
  const [count, setCount] = useState("1");
  const [hidden, setHidden] = useState("0");
  const numbers = () => ({
    count: wholeFrom(count, "How many"),
    hidden: wholeFrom(hidden || "0", "How many are hidden"),
  });
  return (
    <DialogForm
      submit="Bring them in"
      onSubmit={() => send({ type: "freeform.bring-foes", ...read(), ...numbers() }).then(clear)}
    >
      {fields}
      <div className="grid">
        <Text label="How many" inputMode="numeric" value={count} onChange={setCount} />
        <Text label="Of those, hidden" inputMode="numeric" value={hidden} onChange={setHidden} />
      </div>
    </DialogForm>
  );
}

export function AskRoll() {
  const { characters, send } = useTable();
  const [chosen, setChosen] = useState<readonly string[]>(
    characters.filter(({ side }) => side === "party").map(({ id }) => id),
  );
  const [notation, setNotation] = useDraft("asked-notation", "1D20");
  const [reason, setReason] = useState("");
  const [secret, setSecret] = useState(false);
  return (
    <DialogForm
      submit={secret ? "Roll in secret" : "Ask"}
      onSubmit={() => send({ type: "freeform.ask-roll", characters: [...chosen], notation, reason, secret })}
    >
      <Picks label="Who rolls" options={optionsFrom(characters)} value={chosen} onChange={setChosen} />
      <Text label="Dice" required data-first value={notation} onChange={setNotation} />
      <Text label="What for" maxLength={200} value={reason} onChange={setReason} />
      <Tick label="Roll it myself, unseen" value={secret} onChange={setSecret} />
    </DialogForm>
  );
}
