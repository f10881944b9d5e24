import { secretPhrase } from "../../kit/phrase.ts";
import { modulesOf, type Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { worldOf } from "../engine/world.ts";
import { openScenes } from "../seats/seating.ts";
import { splitsStory } from "../settings/settings.ts";
import { opened, type OpenQuestion } from "./open.ts";

/** What the game and its magic ask. */
export function moduleQuestions(rules: Rules, state: State): OpenQuestion[] {
  const split = splitsStory(state.table) && openScenes(state.play).length > 1;
  return modulesOf(rules).flatMap((module) => {
    const world = worldOf(rules, state, module, { scene: state.play.scene, storyteller: true });
    return (module.questions?.(world) ?? []).map((question) =>
      opened(state, {
        ...question,
        // The campaign's channel is read from every scene.
        what: split
          ? secretPhrase(question.what, "A ruling", { characters: [question.character ?? ""] })
          : question.what,
        byDefault: question.byDefault && ((decision) => question.byDefault?.(decision.turnOf(module))),
      }),
    );
  });
}
