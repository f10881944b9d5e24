import type { ReactNode } from "react";
import { counted } from "../../../../src/kit/phrase.ts";
import { DialogForm } from "../../../../src/kit/ui/dialog.tsx";
import { LongText } from "../../../../src/kit/ui/fields.tsx";
import type { AnyCommand } from "../../../../src/kit/ui/table/commands.ts";
import { useDraft, useTable } from "../../../../src/kit/ui/table/context.ts";
import { whyNotPay } from "../../rules/actions.ts";
import { figure } from "../describe.ts";
import { type Hero, usePoints } from "../types.ts";
import type { Start } from "./act-button.tsx";

export interface DeedProps {
  readonly character: Hero;
  readonly start: Start;
}

interface Props {
  readonly character: Hero;
  readonly submit: string;
  readonly cost: number;
  /** How the cost comes about, and what is bought with it. */
  readonly working: readonly string[];
  readonly whyNot?: string;
  readonly command: (text: string) => AnyCommand;
  readonly children: ReactNode;
}

/** What every action has: the player's words, and a cost that shows before it is paid. */
export function DeedForm({ character, submit, cost, working, whyNot, command, children }: Props) {
  const { send, showStory } = useTable();
  const { fight, reserved } = usePoints();
  const { id, name, side, down, status, details } = character;
  const { pool, cap } = details.sheet;
  const [text, setText] = useDraft(`action/${id}`, "");
  const acted = fight && side !== "bystander" && !character.hidden && !fight.yetToAct.includes(id);
  const warning = down
    ? `${name} is ${status}.`
    : acted
      ? `${name} has no turn left in round ${fight.round}.`
      : (whyNot ?? whyNotPay({ pool, cap, reserved: reserved[id] ?? 0 }, cost)?.message);
  async function act() {
    await send(command(text));
    setText(undefined);
    showStory();
  }
  return (
    <DialogForm submit={submit} onSubmit={act}>
      <LongText label={`What ${name} does`} rows={2} data-first value={text} onChange={setText} />
      {children}
      <output className="callout" data-warn={warning !== undefined}>
        <b className="result">Costs {counted(cost, "action point")}</b> <small>of {figure(pool)}</small>
        {working.map((words) => (
          <small key={words} className="block">
            {words}
          </small>
        ))}
        {warning !== undefined && <b className="block">{warning}</b>}
      </output>
    </DialogForm>
  );
}
