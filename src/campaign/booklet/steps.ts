import type { Step } from "../../documents/adventures/progress.ts";
import type { Character } from "../../kit/character.ts";
import { named } from "../../kit/phrase.ts";
import { MINUTE } from "../../kit/time.ts";
import { isHurt } from "../characters/health.ts";
import type { Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { addToPurse } from "../inventory/receive.ts";
import { hoardOf } from "../inventory/stash.ts";
import { returnToRealm, takeAct } from "../realm/acts.ts";
import { isInRealm } from "../realm/realm.ts";
import { REALM } from "../realm/state.ts";
import { passTime } from "../time/clock.ts";
import { arrive } from "./arriving.ts";
import { endingsOf, FALLEN } from "./endings.ts";
import { soundWalls } from "./exploring.ts";
import { meet, stage } from "./meetings.ts";
import { following } from "./options.ts";
import { doneBy, linked, narrate, putSteps, setProgress } from "./record.ts";
import { handOver, rouse, treasureLeft } from "./running.ts";
import { type Situation, situationIn } from "./situation.ts";
import { standingIn } from "./stocking.ts";
import { rollRow } from "./tables.ts";
import { shareOut } from "./treasure.ts";
import { checkNotCircling, doerOf, followTrial, unfold } from "./unfolding.ts";
import { heal } from "./wounds.ts";

/** Shorter spans pass without a card. */
const WORTH_TELLING = 60;

function touched(decision: Decision, now: Situation, step: Step & { everyone: boolean }): readonly Character[] {
  const living = now.party.filter((each) => !decision.rules.game.glance(each).dead);
  if (step.everyone) return step.do === "harm" ? now.conscious : living.filter((each) => isHurt(decision.rules, each));
  const doer = living.filter(({ id }) => id === step.doer);
  if (doer.length > 0 || now.conscious.length < 2) return doer.length > 0 ? doer : now.conscious;
  const { total } = decision.roll({
    purpose: "Whom it befalls",
    notation: `1D${now.conscious.length}`,
    audience: "everyone",
  });
  return now.conscious.slice(total - 1, total);
}

function harm(decision: Decision, now: Situation, { id }: Character, dice: string): void {
  const roll = () => decision.roll({ purpose: "Harm", notation: dice, audience: "everyone" }).total;
  for (const request of now.guides.flatMap((guide) => guide.harm?.(id, { dice, roll }) ?? []))
    perform(decision, request);
}

function pass(decision: Decision, { minutes, resting }: Step & { do: "pass" }): void {
  const span = { seconds: minutes * MINUTE, spent: resting ? "resting" : "adventuring" } as const;
  if (minutes >= WORTH_TELLING) return perform(decision, { type: "pass-time", ...span });
  for (const { text, audience } of passTime(decision, span).news)
    decision.tell({ style: "notice", icon: "time", title: text, audience });
}

function draw(decision: Decision, now: Situation, name: string): Step[] {
  const table = linked(now.adventure.tables, name);
  const rows = table.rows.filter((row) => now.holds(row));
  if (rows.length === 0) return [];
  const { rolled, row } = rollRow(decision, table, "storyteller", rows);
  decision.tell({ audience: "storyteller", icon: "dice", title: name, rolls: [{ who: decision.seat.name, rolled }] });
  const { weight, from, to, text, foes, ...consequence } = row ?? {};
  return following([consequence]);
}

function attempt(decision: Decision, now: Situation, step: Step & { do: "try" }): void {
  const doer = doerOf(now, step);
  if (!doer) return putSteps(decision, doneBy(step.doer, step.otherwise));
  const { guide, character } = doer;
  const [then, otherwise] = [doneBy(character.id, step.then), doneBy(character.id, step.otherwise)];
  setProgress(decision, { trial: { since: decision.state.version, then, otherwise } });
  perform(decision, guide.attempt(guide.world, character, step.trial, step.reason));
  followTrial(decision);
}

function end(decision: Decision, now: Situation, wanted: string): void {
  const { name, text, won } = linked(endingsOf(now.adventure), wanted);
  if (isInRealm(decision.state)) {
    if (text && named(now.adventure.endings, name)) narrate(decision, text);
    returnToRealm(decision, { name, won });
    return;
  }
  decision.tell({ style: "heading", title: name, notable: true, facts: [] });
  if (text) narrate(decision, text);
  const badge = won ? ({ text: "Won", tone: "good" } as const) : ({ text: "Lost", tone: "bad" } as const);
  const facts = [{ kind: "ended", name: now.adventure.cover.name, won: Boolean(won) }] as const;
  decision.tell({ icon: "pen", title: `${now.adventure.cover.name} is over`, badge, notable: true, facts });
  putSteps(decision, [], "all");
  setProgress(decision, { ending: name, votes: {} });
}

function take(decision: Decision, step: Step): void {
  const now = situationIn(decision);
  switch (step.do) {
    case "read":
      return narrate(decision, step.text, step.as);
    case "tip":
      return decision.tell({ icon: "pen", title: "How it works", notes: [{ text: step.text }], rule: step.rule });
    case "treasure":
      return shareOut(decision, step);
    case "harm":
      return touched(decision, now, step).forEach((each) => harm(decision, now, each, step.dice));
    case "heal":
      return touched(decision, now, step).forEach((each) => heal(decision, each, step.dice));
    case "pass":
      return pass(decision, step);
    case "draw":
      return putSteps(decision, doneBy(step.doer, draw(decision, now, step.name)));
    case "fog": {
      const { x = 0, y = 0 } = now.place?.at ?? {};
      if (now.scene in now.state.play.maps) perform(decision, { type: "lift-fog", room: { x: x + 0.5, y: y + 0.5 } });
      return;
    }
    case "rouse": {
      const foes =
        now.place && now.conscious.length > 0 ? rouse(decision, { booklet: now.booklet, place: now.place }) : [];
      return foes.length > 0 ? meet(decision, foes) : undefined;
    }
    case "loot": {
      // What the fallen had in their pockets goes with the rest.
      const { purse } = hoardOf(now.state.play, now.scene);
      addToPurse(decision, now.scene, -purse);
      shareOut(decision, { do: "treasure", give: [], take: [], money: purse });
      const keyed = now.place && { booklet: now.booklet, place: now.place };
      const left = keyed && now.conscious.length > 0 ? treasureLeft(now.state, keyed) : [];
      return keyed && left.length > 0 ? handOver(decision, keyed, left) : undefined;
    }
    case "sound": {
      const found = soundWalls(decision);
      return narrate(
        decision,
        found > 0
          ? `You find ${found === 1 ? "a secret door" : `${found} secret doors`}.`
          : "The walls are as solid as they look.",
      );
    }
    case "try":
      return attempt(decision, now, step);
    case "meet":
      return stage(decision, step.name, step.doer);
    case "go":
      return now.booklet.id === REALM ? takeAct(decision, { is: "arrive" }) : arrive(decision, step.name, step.doer);
    case "realm":
      return takeAct(decision, step.act, step.doer);
    case "rout":
      return (now.place ? standingIn(now, { booklet: now.booklet, place: now.place }) : []).forEach(({ id }) =>
        decision.record({ type: "character-left", character: id }),
      );
    case "end":
      return end(decision, now, step.name);
    default:
      return putSteps(decision, [step]);
  }
}

/** Takes the next step, or with none lines up what the clock or a defeat has brought. */
export function takeStep(decision: Decision, skip = false): void {
  const now = situationIn(decision);
  const { progress, dueEvent, adventure } = now;
  const [step] = progress.steps;
  if (step) {
    putSteps(decision, [], 1);
    if (!skip) take(decision, step);
  } else if (now.conscious.length === 0) putSteps(decision, [{ do: "end", name: adventure.cover.fallen ?? FALLEN }]);
  else if (now.walkedInto !== undefined) arrive(decision, now.walkedInto, undefined, true);
  else if (now.unmet.length > 0) meet(decision, now.unmet);
  else if (dueEvent) {
    const then = skip ? [] : (dueEvent.then ?? []);
    putSteps(decision, [...following([{ set: [dueEvent.name] }, ...then]), { do: "introduce" }]);
  }
  unfold(decision);
}

/** Takes steps until the players are needed. */
export function takeAllSteps(decision: Decision, skip = false): void {
  for (let count = 0, more = true; more; count++) {
    checkNotCircling(count);
    takeStep(decision, skip);
    const now = situationIn(decision);
    more = !now.busy && !now.settled && now.progress.ending === undefined;
  }
}
