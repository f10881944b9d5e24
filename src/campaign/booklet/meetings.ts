import type { Step } from "../../documents/adventures/progress.ts";
import type { Clash } from "../../kit/adventuring.ts";
import type { Character } from "../../kit/character.ts";
import { named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { lieInWait } from "../characters/arrivals.ts";
import type { Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { bringOn } from "../maps/placing.ts";
import { gather, outfit } from "./arriving.ts";
import { FALLEN, LEFT } from "./endings.ts";
import { following } from "./options.ts";
import { doneBy, linked, mark, putSteps, setProgress } from "./record.ts";
import { lairOf, pinnedIn } from "./shelf.ts";
import { situationIn } from "./situation.ts";
import { newcomerFor, standAround } from "./stocking.ts";

export const results = ["won", "lost", "fled"] as const;

export type Result = (typeof results)[number];

export function stage(decision: Decision, name: string, doer: string | undefined): void {
  const { booklet, adventure, party, busy } = situationIn(decision);
  if (busy) refuse("under-way", "Finish the fight or the rolls that are going on first.");
  const encounter = linked(adventure.encounters, name);
  const champion = championFor(decision, doer);
  const heroes = party.filter((each) => !each.follower && !decision.rules.game.glance(each).dead).length;
  const foes = encounter.foes.flatMap(({ count = 1, ...foe }) => {
    const scaled = adventure.cover.site
      ? count
      : count > 1
        ? Math.max(1, Math.round((count * heroes) / adventure.cover.party))
        : 1;
    const newcomer =
      newcomerFor(decision, booklet, foe) ??
      refuse("not-found", `The library has no foe called “${foe.kind ?? foe.name}”.`);
    const some = lieInWait(decision, newcomer, scaled, { scene: situationIn(decision).scene });
    outfit(decision, some, foe);
    return some.map(({ id }) => id);
  });
  gather(decision);
  const { scene, state } = situationIn(decision);
  decision.scene = scene;
  bringOn(
    decision,
    scene,
    foes.flatMap((id) => state.play.characters[id] ?? []),
  );
  join(decision, encounter.name, { champion, foes, duel: encounter.duel ?? false, surprised: encounter.surprised });
}

/** Begins a fight with foes who are in the scene already, such as those who live in a keyed place. */
export function meet(decision: Decision, foes: readonly Character[]): void {
  const champion = championFor(decision, undefined);
  bringOn(
    decision,
    decision.scene,
    foes.filter(({ id }) => decision.state.play.characters[id]?.hidden),
  );
  join(decision, "", { champion, foes: foes.map(({ id }) => id), duel: false });
}

function championFor(decision: Decision, doer: string | undefined): string {
  const { conscious } = situationIn(decision);
  return (
    (conscious.find(({ id }) => id === doer) ?? conscious[0])?.id ?? refuse("no-party", "Nobody is up to meet it.")
  );
}

function join(decision: Decision, name: string, clash: Clash): void {
  const { foes, champion } = clash;
  const [beginning] = situationIn(decision).guides.flatMap(
    ({ fighting, world }) => fighting?.begin(world, clash) ?? [],
  );
  perform(decision, beginning ?? refuse("no-fights", "This game has no rules for that kind of fight."));
  setProgress(decision, { meeting: { name, foes, champion }, votes: {} });
}

/** Those who live elsewhere on the map are left alone, and any who are not beaten go home to wait for the party. */
function clearAway(decision: Decision, result: Result, met: readonly string[]): void {
  const now = situationIn(decision);
  const isOut = (foe: Character) => now.guides.some(({ fighting, world }) => fighting?.isIn?.(world, foe) === false);
  const homes = pinnedIn(now.state, now.scene);
  for (const foe of now.cast("foe")) {
    const home = homes.find((each) => lairOf(each) === foe.lair?.place);
    if (home && foe.hidden) continue;
    const isBeaten = result === "won" && (met.includes(foe.id) || isOut(foe));
    if (!home || isBeaten || now.rules.game.glance(foe).down)
      decision.record({ type: "character-left", character: foe.id });
    else {
      decision.record({ type: "hidden", character: foe.id });
      standAround(decision, home, [foe]);
    }
  }
}

/** Ends any fight, clears its foes away, and lines up what follows. */
export function conclude(decision: Decision, result: Result): void {
  const { fight, progress, adventure } = situationIn(decision);
  const { meeting, from } = progress;
  if (!fight && !meeting) refuse("no-fight", "There is no fight going on.");
  if (fight?.fighting) perform(decision, fight.fighting.end);
  setProgress(decision, { meeting: null, votes: {}, closed: null });
  const encounter = meeting && named(adventure.encounters, meeting.name);
  if (!meeting || (!encounter && meeting.name !== "")) return;
  clearAway(decision, result, meeting.foes);
  if (result === "won" && encounter) mark(decision, encounter.name);
  const usual: Record<Result, Step[]> = {
    won: [],
    lost: [{ do: "end", name: adventure.cover.fallen ?? FALLEN }],
    fled: from !== undefined ? [{ do: "go", name: from }] : encounter ? [] : [{ do: "end", name: LEFT }],
  };
  const steps = encounter?.[result] ? following(encounter[result]) : usual[result];
  putSteps(decision, doneBy(meeting.champion, steps), result === "won" ? 0 : "all");
}
