import { knows, type Viewer } from "../../kit/audience.ts";
import { phraseFor } from "../../kit/phrase.ts";
import { tallyFor } from "../../kit/tally.ts";
import { isOpen } from "../engine/actions.ts";
import { allowsPhysicalDice } from "../engine/rules.ts";
import type { Pending, Prompt, Table } from "../engine/state.ts";
import type { PendingView } from "../../kit/view.ts";

function waysToAnswer(table: Table, { choice }: Prompt) {
  if (!choice) return { options: allowsPhysicalDice(table) ? ["roll", "type-faces"] : ["roll"], default: "roll" };
  const { options } = choice.topic;
  return {
    choice: { purpose: choice.purpose, labels: options.map(({ label }) => label) },
    options: options.map(({ value }) => value),
    default: options[0]?.value ?? "",
  };
}

export const pendingView = (table: Table, viewer: Viewer, pending: Pending): PendingView => ({
  id: pending.id,
  title: phraseFor(viewer, pending.title),
  withdrawable: pending.withdrawable ?? false,
  prompts: pending.prompts
    .filter(({ questions, choice }) =>
      [...questions, ...(choice ? [choice] : [])].every(({ audience }) => knows(viewer, audience)),
    )
    .map((prompt) => ({
      id: prompt.id,
      character: prompt.character,
      open: isOpen(pending, prompt),
      questions: prompt.questions.map(({ key, purpose, notation, needed }) => ({
        purpose,
        notation,
        needed: needed && tallyFor(viewer, needed),
        rolled: pending.answers[key]?.rolled.total,
      })),
      ...waysToAnswer(table, prompt),
    })),
});
