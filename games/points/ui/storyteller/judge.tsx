import { useState } from "react";
import { LongText, Text } from "../../../../src/kit/ui/fields.tsx";
import { Form } from "../../../../src/kit/ui/form.tsx";
import { countSoFar, wholeFrom } from "../../../../src/kit/ui/numbers.ts";
import { Switcher } from "../../../../src/kit/ui/switcher.tsx";
import { useDraft, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { overcomes } from "../../rules/actions.ts";
import type { WaitingView } from "../../view.ts";
import { describePlan } from "../describe.ts";
import { fieldsOf, wholeIfAny } from "../fields.tsx";

const verdicts = [
  { value: "difficulty", label: "Difficulty" },
  { value: "success", label: "Success" },
  { value: "failure", label: "Failure" },
];

export function JudgeTask({ task: { id, amount = 0, plan, improvised, prepared } }: { task: WaitingView }) {
  const { send, showStory } = useTable();
  const tap = useTap();
  const [typed, setTyped] = useDraft(`verdict/${id}`, {
    verdict: "difficulty",
    difficulty: "",
    experience: "",
    text: "",
  });
  const field = fieldsOf(typed, (fields) => setTyped({ ...typed, ...fields }));
  const byDifficulty = typed.verdict === "difficulty";
  const undecided = byDifficulty && typed.difficulty.trim() === "";
  const success = byDifficulty ? overcomes(amount, countSoFar(typed.difficulty)) : typed.verdict === "success";
  async function judge() {
    await send({
      type: "points.judge",
      waiting: id,
      ...(byDifficulty ? { difficulty: wholeFrom(typed.difficulty, "The difficulty") } : { success }),
      experience: success ? wholeIfAny(typed.experience, "Experience") : undefined,
      text: typed.text.trim() || undefined,
    });
    setTyped(undefined);
    showStory();
  }
  const sendBack = (
    <button type="button" onClick={() => tap({ type: "points.withdraw", waiting: id }, () => setTyped(undefined))}>
      Send it back
    </button>
  );
  return (
    <Form submit="Settle it" extra={sendBack} onSubmit={judge}>
      {plan && <small className="secret-part">Prepared: {describePlan(plan)}</small>}
      {improvised && (
        <p className="callout small" data-warn>
          The item is not made for this.
          {prepared &&
            ` If it counts, the action ${prepared.success ? "succeeds" : "fails"} against ${prepared.against ?? ""}.`}
        </p>
      )}
      <Switcher label="Verdict" options={verdicts} {...field("verdict")} />
      {(byDifficulty || success) && (
        <div className="grid narrow">
          {byDifficulty && (
            <Text
              label="Difficulty"
              hint={undecided ? `Up to ${amount} succeeds.` : success ? "It succeeds." : "It fails."}
              inputMode="numeric"
              required
              {...field("difficulty")}
            />
          )}
          {success && (
            <Text
              label="Experience"
              inputMode="numeric"
              placeholder={String(plan?.experience ?? 0)}
              {...field("experience")}
            />
          )}
        </div>
      )}
      <LongText
        label="What happens"
        rows={2}
        maxLength={5000}
        placeholder={success ? plan?.success : plan?.failure}
        {...field("text")}
      />
    </Form>
  );
}

export function JudgeBlow({ blow: { id, amount, character } }: { blow: WaitingView }) {
  const { view, send, showStory } = useTable();
  const [damage, setDamage] = useState(String(amount));
  const left = view.characters[character]?.details?.meters[0]?.value;
  return (
    <Form
      submit="Let it land"
      onSubmit={() =>
        send({ type: "points.judge-blow", waiting: id, damage: wholeFrom(damage, "Damage") }).then(showStory)
      }
    >
      <Text
        label="Damage"
        hint={left === undefined ? undefined : `Under ${left} leaves them standing.`}
        inputMode="numeric"
        required
        value={damage}
        onChange={setDamage}
      />
    </Form>
  );
}
