import { knows, type Viewer } from "../../kit/audience.ts";
import { phraseFor } from "../../kit/phrase.ts";
import { tallyFor } from "../../kit/tally.ts";
import type { PendingView } from "../../kit/view.ts";
import { isOpen } from "../engine/actions.ts";
import { listing } from "../engine/projection/section.ts";
import type { Table } from "../engine/state.ts";
import { allowsPhysicalDice } from "../settings/settings.ts";
import { follows as followsScene } from "../story/witnesses.ts";
import type { Pending, Prompt } from "./state.ts";

function waysToAnswer(table: Table, { choice }: Prompt) {
  if (!choice) return { options: allowsPhysicalDice(table) ? ["roll", "type-faces"] : ["roll"], default: "roll" };
  const { options } = choice.topic;
  return {
    choice: { purpose: choice.purpose, labels: options.map(({ label }) => label) },
    options: options.map(({ value }) => value),
    default: options[0]?.value ?? "",
  };
}

const pendingView = (table: Table, viewer: Viewer, pending: Pending): PendingView => ({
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

export const pendingSection = listing({
  from: ({ state }) => state.play.pending,
  shown: (sight, { audience, scene, characters }) =>
    knows(sight.viewer, audience) &&
    (sight.viewer.storyteller ||
      followsScene(sight.rules, sight.state, sight.seat.id, scene) ||
      characters.some((id) => sight.viewer.characters.includes(id))),
  build: ({ state, viewer }, pending) => pendingView(state.table, viewer, pending),
});
