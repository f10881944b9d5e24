import { Dices } from "lucide-react";
import { useState } from "react";
import { chanceAtMost } from "../../dice/chance.ts";
import { Text, Tick } from "../../kit/ui/fields.tsx";
import { Form } from "../../kit/ui/form.tsx";
import { facesFrom } from "../../kit/ui/numbers.ts";
import { Prompt } from "../../kit/ui/prompt.tsx";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { useActing } from "../../kit/ui/table/actions.ts";
import { Working } from "../../kit/ui/working.tsx";
import type { PendingView, PromptView, QuestionView } from "../../kit/view.ts";
import { choiceActions, forWhom, isMine, pendingActions, rollAction, rollAll } from "./prompt-actions.ts";

/** With more than this still to answer, a row each would push the buttons out of sight. */
const MOST_NAMED = 4;

/** The rolls that the table is waiting for. */
export function Prompts() {
  const table = useActing();
  const all = rollAll(table);
  return (
    <div className="stack" aria-live="polite">
      {Object.values(table.view.pending).map((pending) => (
        <Waiting key={pending.id} pending={pending} together={all !== false} />
      ))}
      {all && (
        <ActionButton className="primary" action={all}>
          <Dices /> {all.name} {all.detail}
        </ActionButton>
      )}
    </div>
  );
}

function Waiting({ pending, together }: { pending: PendingView; together: boolean }) {
  const table = useActing();
  const { view, storyteller } = table;
  const [everyone, showEveryone] = useState(false);
  const { callOff, rollForEveryone } = pendingActions(table, pending);
  const mine = pending.prompts.filter((prompt) => isMine(table, prompt));
  const isMyTurn = mine.some(({ open }) => open);
  // A player who has yet to roll needs the room for the map.
  const others = isMyTurn && !storyteller ? [] : pending.prompts.filter((prompt) => !isMine(table, prompt));
  const folded = others.length > MOST_NAMED && !everyone;
  const awaited = others.filter(({ open }) => open).length;
  return (
    <Prompt data-mine={isMyTurn} aria-label={`Waiting: ${pending.title}`}>
      <div className="spread wrap">
        <h2>{pending.title}</h2>
        <span className="row">
          <ActionButton className="quiet" action={callOff} />
          <ActionButton action={rollForEveryone}>
            <Dices /> Roll for everyone
          </ActionButton>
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
            <ActionButton className="quiet" labelled action={rollAction(table, prompt)}>
              <Dices /> Roll
            </ActionButton>
          </p>
        );
      })}
      {folded && awaited > MOST_NAMED && (
        <button className="quiet" onClick={() => showEveryone(true)}>
          Waiting for {awaited} {storyteller ? "answers" : "others"}: show who
        </button>
      )}
    </Prompt>
  );
}

function Choosing({ prompt, name }: { prompt: PromptView; name?: string }) {
  const table = useActing();
  const [always, setAlways] = useState(false);
  if (!prompt.open) return null;
  return (
    <div className="stack tight">
      <p>
        {name !== undefined && <b>{name}: </b>}
        {prompt.choice?.purpose}
      </p>
      <div className="row fill">
        {choiceActions(table, prompt, always).map((action) => (
          <ActionButton key={action.name} className="big" action={action} />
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
  const table = useActing();
  const { me, send } = table;
  const canType = prompt.options.includes("type-faces");
  const [wantsToType, setTyping] = useState(me.ownDice);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const typing = canType && wantsToType && prompt.open;
  const whose = forWhom(table, prompt);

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
  const roll = rollAction(table, prompt);

  if (typing) {
    const faces = () => prompt.questions.flatMap(({ notation }, index) => facesFrom(typed[index] ?? "", notation));
    const instead = <ActionButton action={roll}>Roll on screen</ActionButton>;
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
          <ActionButton className={together ? "big" : "primary big"} action={roll}>
            <Dices /> Roll{whose}
          </ActionButton>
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
