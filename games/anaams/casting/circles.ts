import { sumBy } from "../../../src/kit/arithmetic.ts";
import { type Character, whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { counted, listed } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { poolOf, proficiencyPart } from "../caster.ts";
import { MOST_NELLS, nells } from "../content-schema.ts";
import { bestOf, circleTarget } from "../rules/casting.ts";
import { barredFrom, penaltiesTo } from "../rules/hindrances.ts";
import type { Circle } from "../state.ts";
import { castersIn, command, type Turn, type World } from "../types.ts";
import { checkFreeOfMishaps, suggestionFor } from "./casting.ts";
import { takeEffect, together, wishFields, wishOf } from "./effects.ts";
import { checkManna, duelOf, mageCalled, spend } from "./manna.ts";
import { fail } from "./mishaps.ts";
import { badgeFor, faces, rollerOf } from "./rolling.ts";

export const setCircle = (turn: Turn, circle?: Circle, scene = turn.world.scene): void =>
  turn.record({ type: "circle-set", scene, circle });

const circleHere = ({ world }: Turn): Circle =>
  lookUp(world.state.circles, world.scene) ?? refuse("not-found", "No circle is forming here.");

/** Those who have agreed and are still there. */
export const membersOf = (world: World, scene: string, { shares, school }: Circle) =>
  castersIn(world).flatMap(([character, caster]) => {
    const nells = character.scene === scene ? (shares[character.id] ?? 0) : 0;
    const proficiency = { ...proficiencyPart(caster, school), audience: whoKnowsSheet(character) };
    return nells > 0 ? [{ character, nells, proficiency, hindered: penaltiesTo("spell", character) }] : [];
  });

/** The party's mages of the school who have not yet said yes or no. */
export const undecided = (world: World, scene: string, { shares, school }: Circle): Character[] =>
  castersIn(world).flatMap(([character, caster]) => {
    const asked = character.side === "party" && character.scene === scene && poolOf(caster, school);
    const able = !world.host.isDown(character.id) && !barredFrom("spell", character);
    return asked && able && !(character.id in shares) ? [character] : [];
  });

function joining(turn: Turn, id: string): Character {
  const mage = mageCalled(turn, id);
  return mage.hidden ? refuse("hidden", `Reveal ${mage.name} first.`) : mage;
}

const open = command({
  type: "anaams.open-circle",
  summary: "Asks the mages in the scene to pool their manna of one school, and gives the leader's own `nells`.",
  by: "player",
  fields: { character: field.id, school: field.name, nells, ...wishFields },
  decide({ character: id, school, nells, ...wanted }, turn) {
    const leader = joining(turn, id);
    if (lookUp(turn.world.state.circles, leader.scene)) refuse("under-way", "A circle is forming here already.");
    const { name } = checkManna(turn.world, leader, school, nells);
    const wish = wishOf(turn, leader, wanted);
    setCircle(turn, { leader: id, school: name, wish, shares: { [id]: nells } });
    const notes = [{ text: `“${wish.text}”` }, { text: "All who join share a failure equally." }];
    turn.tell({ icon: "magic", title: `${leader.name} calls a circle of ${name}`, notes, rule: "anaams-circles" });
  },
});

const answer = command({
  type: "anaams.join-circle",
  summary: "Agrees to give the circle `nells`. 0 declines, or leaves.",
  by: "player",
  fields: { character: field.id, nells: field.whole(0, MOST_NELLS) },
  decide({ character: id, nells }, turn) {
    const mage = joining(turn, id);
    const circle = circleHere(turn);
    if (nells === 0 && id === circle.leader) refuse("leader", "The leader cannot leave a circle, only break it up.");
    checkManna(turn.world, mage, circle.school, nells);
    setCircle(turn, { ...circle, shares: { ...circle.shares, [id]: nells } });
    const title =
      nells > 0 ? `${mage.name} offers the circle ${counted(nells, "nell")}` : `${mage.name} stays out of the circle`;
    turn.tell({ icon: "magic", title });
  },
});

export function breakCircle(turn: Turn): void {
  setCircle(turn);
  turn.tell({ style: "notice", icon: "magic", title: "The circle breaks up" });
}

const close = command({
  type: "anaams.break-circle",
  summary: "Gives a circle up. Nothing is spent.",
  by: "player",
  fields: {},
  decide(_, turn) {
    turn.played(circleHere(turn).leader);
    breakCircle(turn);
  },
});

const cast = command({
  type: "anaams.cast-circle",
  summary: "Casts with those who have agreed. The best of them rolls, less the largest share.",
  by: "player",
  fields: { faces },
  decide({ faces }, turn) {
    const circle = circleHere(turn);
    const { school, wish } = circle;
    const leader = joining(turn, circle.leader);
    checkFreeOfMishaps(turn, leader);
    const members = membersOf(turn.world, leader.scene, circle);
    if (members.length < 2) refuse("alone", "A circle needs at least two mages.");
    for (const { character, nells } of members) {
      refuseIf(turn.world.whyNotAct(character, "mind"));
      if (duelOf(turn.world, character)) refuse("in-duel", `${character.name} is in a duel.`);
      checkManna(turn.world, character, school, nells);
      turn.host.takeTurn?.(character.id);
    }
    setCircle(turn);
    const nells = sumBy(members, (member) => member.nells);
    const spent = members.flatMap((member) => spend(turn, member.character, school, member.nells));
    const best = bestOf(members)?.character ?? leader;
    const dice = rollerOf(turn, faces);
    const { line, success } = dice.under(best, school, circleTarget(members));
    const result = success
      ? takeEffect(turn, leader, suggestionFor(turn.world, school, nells, wish))
      : fail(
          turn,
          dice,
          leader,
          { school, nells },
          members.map(({ character }) => character.id),
        );
    turn.tell({
      ...together({ rolls: [line], notes: [{ text: `“${wish.text}”` }, ...spent] }, result),
      icon: "magic",
      title: `${listed(members.map(({ character }) => character.name))} cast ${counted(nells, "nell")} of ${school} as one`,
      badge: badgeFor(success),
      notable: true,
      rule: "anaams-circles",
    });
  },
});

export const circleCommands = [open, answer, close, cast];
