import { useState } from "react";
import { capitalise } from "../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { Choice, Text } from "../../../../src/kit/ui/fields.tsx";
import { NumberRow } from "../../../../src/kit/ui/sheet/number-row.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { devotionNames, devotions, MADNESS_KILLS, stagesOfMadness } from "../../rules/life.ts";
import { nellsText } from "../words.ts";
import type { Advanced } from "./steps.tsx";

const minds = stagesOfMadness.map((stage, index) => ({ value: String(index), label: capitalise(stage) }));

const grantText = (grants: number) => (grants === Infinity ? "whatever is asked" : `up to ${nellsText(grants)}`);

/** Life manna, and a priest's god, devotion and mind. */
export function Standing({ character, caster }: Advanced) {
  const { send } = useTable();
  const priesthood = caster?.priesthood;
  const [god, setGod] = useState(priesthood?.god ?? "");
  const [devotion, setDevotion] = useState(priesthood?.devotion ?? "ordinary");
  const [madness, setMadness] = useState(priesthood?.madness ?? 0);
  const { grants } = devotions[devotion];
  return (
    <>
      {caster && (
        <NumberRow
          label={`Life manna, of ${caster.life.full}`}
          value={caster.life.current}
          onSet={(life) => send({ type: "anaams.set-life", character, life })}
        />
      )}
      <DialogForm
        submit={priesthood ? "Save" : "Make them a priest"}
        onSubmit={() => send({ type: "anaams.make-priest", character, god, devotion, madness })}
      >
        <Text label="God" required maxLength={80} value={god} onChange={setGod} />
        <Choice
          label="Devotion"
          hint={`The suggested answer to a prayer is ${grants === 0 ? "silence" : grantText(grants)}.`}
          options={devotionNames.map((value) => ({ value, label: devotions[value].label }))}
          value={devotion}
          onChange={setDevotion}
        />
        <Choice
          label="Mind"
          options={minds.slice(0, Math.max(MADNESS_KILLS, madness + 1))}
          value={String(madness)}
          onChange={(stage) => setMadness(Number(stage))}
        />
      </DialogForm>
    </>
  );
}
