import { withAftermath } from "../../../src/kit/blows.ts";
import type { Blow, Note, Outcome, RollLine } from "../../../src/kit/card.ts";
import { nameOf } from "../../../src/kit/character.ts";
import { phrase, type Phrase } from "../../../src/kit/phrase.ts";
import { INVISIBLE } from "../character/conditions.ts";
import { meleeArms } from "../character/fighting.ts";
import { isDown } from "../character/health.ts";
import { afflict, inflict } from "../health/wounds.ts";
import { meetPower, powerGiving } from "../powers/nature.ts";
import { linesFor, rareBadge } from "../rolls/attempts.ts";
import { awardInFight } from "../rolls/learning.ts";
import { meleeSkill, ROUND_SECONDS } from "../rules/combat.ts";
import { opponentExperience, taskExperience } from "../rules/experience.ts";
import { characterIn, type Turn } from "../types.ts";
import type { Stroke } from "./blows.ts";
import type { Exchange, Side } from "./exchanges.ts";
import { fumbleOffers } from "./fumbles.ts";

function nameOfStroke({ side: { tactic, strikes }, arm }: Stroke): string {
  if (!arm) return "defence";
  return tactic && arm === strikes[0]?.arm ? `${arm.name}, ${tactic.name.toLowerCase()}` : arm.name;
}

/** Applies all that an exchange's rolls came to, and tells of it. */
export function landExchange(turn: Turn, exchange: Exchange, strokes: readonly Stroke[]): void {
  if (turn.imagined && strokes.every(({ hit }) => !hit)) return;
  const before = turn.world;
  const outcomes: Outcome[] = [];
  const notes: Note[] = [];
  for (const { hit } of strokes) outcomes.push(...(hit?.damage ? [hit.damage] : []), ...(hit?.after?.outcomes ?? []));
  for (const outcome of outcomes) notes.push(...inflict(turn, outcome));
  for (const { hit } of strokes) notes.push(...(hit?.after?.apply(turn) ?? []));
  for (const stroke of strokes) notes.push(...followThrough(turn, stroke));
  if (turn.imagined) return;
  notes.push(...exchange.sides.flatMap((side, index) => learn(turn, side, exchange.sides[1 - index])));
  for (const { opponent } of exchange.sides) meetPower(turn, opponent.id, powerGiving(opponent, INVISIBLE));
  const lines = strokes.map((stroke) => linesFor(stroke.tried, stroke.outcome, nameOfStroke(stroke)));
  const hitters = exchange.sides.flatMap((side) => {
    const felled = !before.host.isDown(side.opponent.id) && turn.world.host.isDown(side.opponent.id);
    return strokes.some((stroke) => stroke.side === side && stroke.hit) ? [{ side, felled }] : [];
  });
  turn.tell({
    icon: exchange.kind === "melee" ? "melee" : "missile",
    title: titleOf(exchange, hitters),
    badge: rareBadge(strokes.filter(({ side }) => !side.fighter.hidden).map(({ outcome }) => outcome)),
    rolls: [...lines.flat(), ...strokes.flatMap(({ hit }) => hit?.after?.rolls ?? [])],
    outcomes,
    blows: withAftermath(blowsOf(strokes, lines.flat()), before, turn.world),
    notes,
    offers: strokes.flatMap(({ side, outcome, arm }) => fumbleOffers(side.fighter, outcome, arm?.gear)),
    rule: exchange.sides.some(({ tactic }) => tactic)
      ? "tactical-combat"
      : exchange.kind === "melee"
        ? "melee"
        : "missiles",
  });
}

function blowsOf(strokes: readonly Stroke[], lines: readonly RollLine[]): Blow[] {
  const lineOf = (stroke?: Stroke) => lines.find(({ rolled }) => rolled === stroke?.tried.rolled);
  return strokes
    .filter(({ arm }) => arm)
    .map((stroke) => {
      const { side, hit } = stroke;
      const outcomes = [...(hit?.damage ? [hit.damage] : []), ...(hit?.after?.outcomes ?? [])];
      return {
        by: side.fighter,
        at: side.opponent,
        with: nameOfStroke(stroke),
        result: hit ? "hit" : "miss",
        roll: lineOf(stroke),
        defence: lineOf(strokes.find((each) => each.side !== side)),
        outcomes: outcomes.filter(({ kind, character }) => kind === "damage" && character === side.opponent.id),
      };
    });
}

/** What a manoeuvre does apart from damage. */
function followThrough(turn: Turn, { side, hit }: Stroke): readonly Note[] {
  if (!hit?.tactic) return [];
  const opponent = characterIn(turn.world, side.opponent.id);
  const { condition, disarms } = hit.tactic;
  if (isDown(opponent)) return [];
  if (condition && (condition.on === "hit" || hit.damage?.amount))
    return afflict(opponent, condition.name, ROUND_SECONDS)(turn);
  if (!disarms) return [];
  const [{ gear }] = meleeArms(opponent);
  if (!gear || gear.fixed) return [{ text: phrase`${nameOf(opponent)} has no weapon to lose.` }];
  turn.drop(opponent.id, gear.id);
  return [{ text: phrase`${nameOf(opponent)}’s ${gear.name.toLowerCase()} falls to the ground.` }];
}

/** Against an opponent's skill where they rolled one, and otherwise by the chance of hitting. */
function learn(turn: Turn, { fighter, opponent, skills, needed }: Side, answer: Side | undefined): Note[] {
  const theirs = answer && meleeSkill(answer.skills.map(({ value }) => value));
  return skills.flatMap(({ label, value }) => {
    const points = theirs === undefined ? taskExperience(needed.total) : opponentExperience(value, theirs);
    return awardInFight(turn, fighter.id, opponent.id, label, points);
  });
}

function titleOf({ sides }: Exchange, hitters: readonly { side: Exchange["sides"][0]; felled: boolean }[]): Phrase {
  const [first, second] = hitters;
  const { fighter, opponent } = first?.side ?? sides[0];
  const [one, other] = [nameOf(fighter), nameOf(opponent)];
  if (second) return phrase`${one} and ${other} hit each other`;
  if (first) return phrase`${one} ${first.felled ? "fells" : "hits"} ${other}`;
  return sides[1]?.strikes.length ? phrase`${one} and ${other} hold each other off` : phrase`${one} misses ${other}`;
}
