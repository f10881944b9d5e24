import { Dices } from "lucide-react";
import { useState } from "react";
import type { PendingView, PromptView, QuestionView } from "../../kit/view.ts";
import { chanceAtMost } from "../../dice/chance.ts";
import { facesFrom } from "../../kit/ui/numbers.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { Text, Tick } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { Working } from "../../kit/ui/working.tsx";
import { RollAll } from "./roll-all.tsx";

/** With more than this still to answer, a row each would push the buttons out of sight. */
const MOST_NAMED = 4;

/** The rolls that the table is waiting for. */
export function Prompts() {
  const { view, me, storyteller } = useTable();
  const rolls = Object.values(view.pending)
    .flatMap(({ prompts }) => prompts)
    .filter(({ character, open, choice }) => open && !choice && view.characters[character]?.played);
  const together = rolls.length > 1 && !storyteller && !me.ownDice;
  return (
    <div className="stack" aria-live="polite">
      {Object.values(view.pending).map((pending) => (
        <Waiting key={pending.id} pending={pending} together={together} />
      ))}
      {together && <RollAll prompts={rolls} />}
    </div>
  );
}

function Waiting({ pending, together }: { pending: PendingView; together: boolean }) {
  const { view, storyteller } = useTable();
  const [everyone, showEveryone] = useState(false);
  const tap = useTap();
  const isMine = ({ character }: PromptView) => !storyteller && view.characters[character]?.played === true;
  const mine = pending.prompts.filter(isMine);
  const others = pending.prompts.filter((prompt) => !isMine(prompt));
  const folded = others.length > MOST_NAMED && !everyone;
  const awaited = others.filter(({ open }) => open).length;
  return (
    <section
      className="prompt stack tight"
      data-mine={mine.some(({ open }) => open)}
      aria-label={`Waiting: ${pending.title}`}
    >
      <div className="spread">
        <h2>{pending.title}</h2>
        <span className="row">
          {storyteller && pending.withdrawable && (
            <button className="quiet" onClick={() => tap({ type: "withdraw", action: pending.id })}>
              Call off
            </button>
          )}
          {storyteller && !(pending.withdrawable && others.length === 1) && (
            <button aria-keyshortcuts="R" onClick={() => tap({ type: "answer-all", action: pending.id })}>
              <Dices /> Roll for everyone
            </button>
          )}
        </span>
      </div>
      {mine.map((prompt) =>
        prompt.choice ? (
          <Choosing key={prompt.id} prompt={prompt} />
        ) : (
          <Mine key={prompt.id} prompt={prompt} together={together} />
        ),
      )}
      {others.map((prompt) => {
        const { id, character, open, choice } = prompt;
        const name = view.characters[character]?.name ?? "someone";
        if (choice && storyteller) return <Choosing key={id} prompt={prompt} name={name} />;
        if (folded && (!open || awaited > MOST_NAMED)) return null;
        return (
          <p key={id} className="spread muted">
            {open ? `Waiting for ${name}` : `${name} has ${choice ? "chosen" : "rolled"}`}
            {open && storyteller && (
              <button
                className="quiet"
                aria-label={`Roll for ${name}`}
                aria-keyshortcuts="R"
                onClick={() => tap({ type: "answer", prompt: id })}
              >
                <Dices /> Roll
              </button>
            )}
          </p>
        );
      })}
      {folded && awaited > MOST_NAMED && (
        <button className="quiet" onClick={() => showEveryone(true)}>
          Waiting for {awaited} {storyteller ? "answers" : "others"}: show who
        </button>
      )}
    </section>
  );
}

function Choosing({ prompt: { id, open, choice, options }, name }: { prompt: PromptView; name?: string }) {
  const tap = useTap();
  const [always, setAlways] = useState(false);
  if (!open) return null;
  return (
    <div className="stack tight">
      <p>
        {name !== undefined && <b>{name}: </b>}
        {choice?.purpose}
      </p>
      <div className="row fill">
        {options.map((option, index) => (
          <button
            key={option}
            className="big"
            onClick={() => tap({ type: "answer", prompt: id, choice: option, always })}
          >
            {choice?.labels[index]}
          </button>
        ))}
      </div>
      {name === undefined && <Tick label="Always answer this way" value={always} onChange={setAlways} />}
    </div>
  );
}

function chanceOf({ notation, needed }: QuestionView): string {
  const [, count, sides] = /^(\d+)D(\d+)$/.exec(notation) ?? [];
  if (!needed || count === undefined) return notation;
  return `${Math.round(100 * chanceAtMost(Number(count), Number(sides), needed.total))}%`;
}

/** `together` is for one of several that a single button will roll. */
function Mine({ prompt, together }: { prompt: PromptView; together: boolean }) {
  const { view, me, characters, send } = useTable();
  const tap = useTap();
  const canType = prompt.options.includes("type-faces");
  const [wantsToType, setTyping] = useState(me.ownDice);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const typing = canType && wantsToType && prompt.open;
  const whose =
    characters.filter(({ played }) => played).length > 1 ? ` for ${view.characters[prompt.character]?.name ?? ""}` : "";

  const questions = prompt.questions.map((question, index) => (
    <div key={index} className="stack tight">
      <div className="roll">
        <span className="face">{question.rolled ?? chanceOf(question)}</span>
        <div>
          <div>{question.purpose}</div>
          {question.needed && (
            <small>
              {question.notation}, needing {question.needed.total} or less: <Working tally={question.needed} />
            </small>
          )}
        </div>
      </div>
      {typing && (
        <Text
          label={`Your ${question.notation} shows`}
          hint={
            /^1d100$/i.test(question.notation)
              ? "Tens and ones as one number. 00 is 100."
              : "Each die’s face, with spaces between."
          }
          value={typed[index] ?? ""}
          onChange={(text) => setTyped({ ...typed, [index]: text })}
        />
      )}
    </div>
  ));
  const roll = () => tap({ type: "answer", prompt: prompt.id });

  if (typing) {
    const faces = () => prompt.questions.flatMap(({ notation }, index) => facesFrom(typed[index] ?? "", notation));
    const instead = (
      <button type="button" onClick={roll}>
        Roll on screen
      </button>
    );
    return (
      <Form
        submit={`Use my dice${whose}`}
        extra={instead}
        onSubmit={() => send({ type: "answer", prompt: prompt.id, faces: faces() })}
      >
        {questions}
      </Form>
    );
  }
  return (
    <>
      {questions}
      {prompt.open && (
        <div className="row fill">
          <button
            className={together ? "big" : "primary big"}
            aria-keyshortcuts={together ? undefined : "R"}
            onClick={roll}
          >
            <Dices /> Roll{whose}
          </button>
          {canType && (
            <button className="big" onClick={() => setTyping(true)}>
              Type my dice
            </button>
          )}
        </div>
      )}
    </>
  );
}
