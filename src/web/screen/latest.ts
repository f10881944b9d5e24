import type { Entry } from "../../kit/entries.ts";
import type { PostEntry } from "../story/post.tsx";
import { currentRounds, inRounds, type Round } from "../story/rounds.ts";

export interface Latest {
  readonly round?: Round;
  readonly narration?: PostEntry;
}

/** The last round that was fought and the last that was narrated, in a scene, since the party came to where it is. */
export function latestIn(entries: readonly Entry[], scene: string): Latest {
  const here = entries.filter(({ thread = scene }) => thread === scene);
  const arrival = here.findLastIndex(
    (each) => each.kind === "card" && each.style === "heading" && !each.round && !each.struck,
  );
  const since = here.slice(arrival + 1);
  const [round] = currentRounds(inRounds(since));
  const narration = since
    .filter((each) => each.kind === "post")
    .findLast(({ voice, deleted, struck, text }) => voice !== "player" && !deleted && !struck && text !== "");
  return { round, narration };
}
