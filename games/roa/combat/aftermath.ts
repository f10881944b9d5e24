import { sumBy } from "../../../src/kit/arithmetic.ts";
import type { Fact, Row } from "../../../src/kit/card.ts";
import { conditionOn, hasCondition, whoKnowsSheet } from "../../../src/kit/character.ts";
import { listed } from "../../../src/kit/phrase.ts";
import { FLED, HELD, YIELDED } from "../character/conditions.ts";
import { helplessness, isDead, isDown } from "../character/health.ts";
import { experienceText } from "../downtime/accrual.ts";
import { cure } from "../health/ailments.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Award, Fight } from "../state.ts";
import { castOf, type Turn } from "../types.ts";
import { finishCastings } from "./castings.ts";

import { isOut } from "./sides.ts";

function experienceOf(character: RoaCharacter, awards: readonly Award[]): Row[] {
  const own = awards.filter((award) => award.character === character.id && award.earned > 0);
  const bySkill = [...new Set(own.map(({ skill }) => skill))].map((skill) => {
    const earned = sumBy(own, (award) => (award.skill === skill ? award.earned : 0));
    return `${experienceText(earned)} in ${skill}`;
  });
  const text = `earns experience: ${listed(bySkill)}.`;
  return own.length > 0 && !isDead(character)
    ? [{ label: character.name, text, audience: whoKnowsSheet(character) }]
    : [];
}

/** A party that has been driven off leaves what it threw. Gives what that was. */
function pickUp(turn: Turn, { thrown }: Fight, holdsField: boolean): string[] {
  return thrown.flatMap(({ character: id, belonging }) => {
    const thrower = turn.world.characters[id];
    const gear = thrower?.belongings.find((each) => each.id === belonging);
    if (!thrower || !gear) return [];
    if (thrower.side === "party" && !holdsField) return [gear.name];
    turn.setBelonging(id, { ...gear, quantity: gear.quantity + 1 });
    return [];
  });
}

/** The foes who fell, fled, yielded or were left helpless. */
const beatenOf = (cast: readonly RoaCharacter[]): Fact[] =>
  cast
    .filter((each) => each.side === "foe" && !each.hidden && (isOut(each) || helplessness(each) !== undefined))
    .map(({ id, name, sheet }) => ({ kind: "beaten", id, name, common: sheet.unnamed }));

export function endFight(turn: Turn, fight: Fight): void {
  const { awards, beatenBefore = [] } = fight;
  const { scene } = turn.world;
  const cast = castOf(turn.world, scene);
  const party = cast.filter(({ side }) => side === "party");
  const holdsField = party.some((each) => !isOut(each));
  const lost = pickUp(turn, fight, holdsField);
  const fallen = cast.filter((each) => each.side === "foe" && !each.hidden && isDown(each));
  // Somebody who may get up again keeps their things until they are searched.
  const loot = holdsField
    ? turn.strip(fallen.filter((each) => each.sheet.unnamed || isDead(each)).map(({ id }) => id))
    : [];
  for (const each of party)
    for (const name of [FLED, YIELDED]) if (hasCondition(each, name)) turn.endCondition(each.id, name);
  for (const each of cast)
    if (hasCondition(each, HELD) && conditionOn(each, HELD)?.by !== undefined) cure(turn, each.id, HELD);
  turn.record({ type: "fight-ended", scene });

  const isNew = ({ id }: RoaCharacter) => !beatenBefore.includes(id);
  const down = [...fallen.filter(isNew), ...party.filter(isDown)].map(({ name }) => name);
  const many = party.length > 0 && party.every(isDown) ? "the whole party" : down.length;
  turn.tell({
    icon: "melee",
    title: `The fight is over${down.length === 0 ? "" : `, with ${down.length > 4 ? many : listed(down)} down`}`,
    rows: [
      ...cast.flatMap((each) => experienceOf(each, awards)),
      ...(loot.length > 0 ? [{ label: "On the ground:", text: `${listed(loot)}.` }] : []),
      ...(lost.length > 0 ? [{ label: "Thrown, and left behind:", text: `${listed(tallied(lost))}.` }] : []),
    ],
    facts: holdsField ? beatenOf(cast.filter(isNew)) : party.length > 0 ? [{ kind: "defeat" }] : [],
    rule: "experience",
  });
  finishCastings(turn, fight);
}

/** `Spear (3 times)` */
const tallied = (things: readonly string[]): string[] =>
  [...new Set(things)].map((thing) => {
    const count = things.filter((each) => each === thing).length;
    return count === 1 ? thing : `${thing} (${count} times)`;
  });
