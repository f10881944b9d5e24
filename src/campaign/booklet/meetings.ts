import type { Step } from "../../documents/adventures/progress.ts";
import { named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { bringOn } from "../maps/placing.ts";
import { cast, gather } from "./arriving.ts";
import { following } from "./options.ts";
import { doneBy, linked, mark, putSteps, setProgress } from "./record.ts";
import { situationIn } from "./situation.ts";

export const results = ["won", "lost", "fled"] as const;

export type Result = (typeof results)[number];

export function stage(decision: Decision, name: string, doer: string | undefined): void {
  const { adventure, party, able, busy } = situationIn(decision);
  if (busy) refuse("under-way", "Finish the fight or the rolls that are going on first.");
  const encounter = linked(adventure.encounters, name);
  const champion =
    (able.find(({ id }) => id === doer) ?? able[0])?.id ?? refuse("no-party", "Nobody is up to meet it.");
  const heroes = party.filter((each) => !each.follower && !decision.rules.game.glance(each).dead).length;
  // On a map they are placed at once, so nobody has to be told that they wait for it.
  const manner = decision.scene in decision.state.play.maps ? "quietly" : undefined;
  const foes = encounter.foes.flatMap(({ count = 1, ...foe }) => {
    const scaled = count > 1 ? Math.max(1, Math.round((count * heroes) / adventure.cover.party)) : 1;
    return cast(decision, foe, (guide) => guide.foes?.(guide.world.content, foe, scaled), manner);
  });
  gather(decision);
  const { scene, state } = situationIn(decision);
  decision.scene = scene;
  bringOn(
    decision,
    scene,
    foes.flatMap((id) => state.play.characters[id] ?? []),
  );
  const clash = { champion, foes, duel: encounter.duel ?? false, surprised: encounter.surprised };
  const [beginning] = situationIn(decision).guides.flatMap(
    ({ fighting, world }) => fighting?.begin(world, clash) ?? [],
  );
  perform(decision, beginning ?? refuse("no-fights", "This game has no rules for that kind of fight."));
  setProgress(decision, { meeting: { name: encounter.name, foes, champion }, votes: {} });
}

/** Ends any fight, clears its foes away, and lines up what follows. */
export function conclude(decision: Decision, result: Result): void {
  const { fight, progress, adventure } = situationIn(decision);
  const { meeting, from } = progress;
  if (!fight && !meeting) refuse("no-fight", "There is no fight going on.");
  if (fight?.fighting) perform(decision, fight.fighting.end);
  setProgress(decision, { meeting: null, votes: {}, closed: null });
  const encounter = meeting && named(adventure.encounters, meeting.name);
  if (!encounter) return;
  for (const { id } of situationIn(decision).cast("foe")) decision.record({ type: "character-left", character: id });
  if (result === "won") mark(decision, encounter.name);
  const usual: Record<Result, Step[]> = {
    won: [],
    lost: [{ do: "end", name: adventure.cover.fallen }],
    fled: from === undefined ? [] : [{ do: "go", name: from }],
  };
  const steps = encounter[result] ? following(encounter[result]) : usual[result];
  putSteps(decision, doneBy(meeting.champion, steps), result === "won" ? 0 : "all");
}
