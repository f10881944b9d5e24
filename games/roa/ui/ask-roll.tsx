import { useState } from "react";
import { refuse } from "../../../src/kit/refusal.ts";
import { DialogForm } from "../../../src/kit/ui/dialog.tsx";
import { optionsFrom, Picks, Text, Tick } from "../../../src/kit/ui/fields.tsx";
import { useTable } from "../../../src/kit/ui/table/context.ts";
import { adjustmentFrom, DifficultyField, TraitField, traitFrom } from "./gear/trait-fields.tsx";
import { UsualTraits } from "./gear/usual-traits.tsx";

export default function AskRoll() {
  const { characters, send } = useTable();
  const [chosen, setChosen] = useState<readonly string[]>(
    characters.filter(({ side, down }) => side === "party" && !down).map(({ id }) => id),
  );
  const [trait, setTrait] = useState("");
  const [adjustment, setAdjustment] = useState("+0");
  const [reason, setReason] = useState("");
  const [unseen, setUnseen] = useState<"nothing" | "adjustment" | "roll">("nothing");
  const [contest, setContest] = useState(false);
  const [dangerous, setDangerous] = useState(false);
  const [own, setOwn] = useState<Record<string, string>>({});
  const rollers = characters.filter(({ id }) => chosen.includes(id));

  function ask() {
    if (rollers.length === 0) refuse("invalid", "Choose who rolls.");
    const by = { [unseen === "adjustment" ? "secretAdjustment" : "adjustment"]: adjustmentFrom(adjustment) };
    const rolls = rollers.map(({ id }) => ({
      character: id,
      ...traitFrom(contest ? (own[id] ?? trait) : trait),
      ...by,
    }));
    return send({ type: "roa.ask-roll", rolls, contest, secret: unseen === "roll", dangerous, reason });
  }
  return (
    <DialogForm submit={unseen === "roll" ? "Roll in secret" : "Ask"} onSubmit={ask}>
      <Picks label="Who rolls" options={optionsFrom(characters)} value={chosen} onChange={setChosen} />
      <Tick label="A contest between them" value={contest} onChange={setContest} />
      {contest ? (
        rollers.map(({ id, name }) => (
          <TraitField
            key={id}
            label={`${name}’s skill`}
            value={own[id] ?? trait}
            onChange={(typed) => setOwn({ ...own, [id]: typed })}
          />
        ))
      ) : (
        <>
          <TraitField value={trait} onChange={setTrait} />
          <UsualTraits rollers={rollers} value={trait} onChange={setTrait} />
        </>
      )}
      <DifficultyField trait={contest ? "" : trait} value={adjustment} onChange={setAdjustment} />
      <Text label="What for" placeholder="To cross the millrace" maxLength={200} value={reason} onChange={setReason} />
      <Tick
        label="It is dangerous"
        hint="Under stress, a skill earns experience for each use."
        value={dangerous}
        onChange={setDangerous}
      />
      <Tick
        label="Keep the adjustment secret"
        value={unseen === "adjustment"}
        onChange={(ticked) => setUnseen(ticked ? "adjustment" : "nothing")}
      />
      <Tick
        label="Roll it myself, unseen"
        value={unseen === "roll"}
        onChange={(ticked) => setUnseen(ticked ? "roll" : "nothing")}
      />
    </DialogForm>
  );
}
