import { type Acting, type Action, type Offer, within } from "../../kit/ui/table/actions.ts";
import type { AtTable } from "../../kit/ui/table/context.ts";
import type { PendingView, PromptView } from "../../kit/view.ts";

export const isMine = ({ view, storyteller }: AtTable, { character }: PromptView): boolean =>
  !storyteller && view.characters[character]?.played === true;

/** One tap for a player who leads several characters. */
export function rollAll({ view, me, storyteller, tap }: Acting): Action | false {
  const rolls = Object.values(view.pending)
    .flatMap(({ prompts }) => prompts)
    .filter(({ character, open, choice }) => open && !choice && view.characters[character]?.played);
  function rollEach([first, ...rest]: PromptView[]) {
    if (first) tap({ type: "answer", prompt: first.id }, () => rollEach(rest));
  }
  const together = rolls.length > 1 && !storyteller && !me.ownDice;
  return together && { name: "Roll all", detail: String(rolls.length), shortcut: "R", run: () => rollEach(rolls) };
}

/** The Storyteller's say over a whole request. */
export function pendingActions({ storyteller, tap }: Acting, { id, withdrawable, prompts }: PendingView) {
  return {
    callOff: storyteller && withdrawable && { name: "Call off", id, run: () => tap({ type: "withdraw", action: id }) },
    rollForEveryone: storyteller &&
      !(withdrawable && prompts.length === 1) && {
        name: "Roll for everyone",
        id,
        shortcut: "R",
        run: () => tap({ type: "answer-all", action: id }),
      },
  } satisfies Record<string, Offer>;
}

/** “ for Maud”, to a player who could mean another. */
export const forWhom = ({ view, characters }: AtTable, { character }: PromptView): string =>
  characters.filter(({ played }) => played).length > 1 ? ` for ${view.characters[character]?.name ?? ""}` : "";

export function rollAction(table: Acting, prompt: PromptView): Action | false {
  const { view, me, storyteller, tap } = table;
  const { id, open, choice, character, options } = prompt;
  if (!open || choice) return false;
  const run = () => tap({ type: "answer", prompt: id });
  if (storyteller) return { name: `Roll for ${view.characters[character]?.name ?? "someone"}`, id, shortcut: "R", run };
  if (!isMine(table, prompt)) return false;
  // A stray key must not take the roll from someone who throws their own dice.
  const keyless = (me.ownDice && options.includes("type-faces")) || rollAll(table);
  return { name: `Roll${forWhom(table, prompt)}`, id, shortcut: keyless ? undefined : "R", run };
}

export function choiceActions(table: Acting, prompt: PromptView, always = false): Action[] {
  const { id, open, choice, options, character } = prompt;
  if (!open || !choice || !(table.storyteller || isMine(table, prompt))) return [];
  return options.map((option, index) => ({
    name: choice.labels[index] ?? option,
    where: table.view.characters[character]?.name,
    id,
    run: () => table.tap({ type: "answer", prompt: id, choice: option, always }),
  }));
}

export const promptActions = (table: Acting): Offer => [
  rollAll(table),
  Object.values(table.view.pending).map((pending) =>
    within(
      `Waiting: ${pending.title}`,
      Object.values(pendingActions(table, pending)),
      pending.prompts.map((prompt) => [choiceActions(table, prompt), rollAction(table, prompt)]),
    ),
  ),
];
