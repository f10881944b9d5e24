import type { Note } from "../../../../src/kit/card.ts";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import { counted, listed } from "../../../../src/kit/phrase.ts";
import { DAY } from "../../../../src/kit/time.ts";
import { fullHealth, health } from "../../character/health.ts";
import { ratingOf } from "../../character/skills.ts";
import { yardsBetween } from "../../combat/distances.ts";
import { curses } from "../../rules/curses.ts";
import { yardsIn } from "../../rules/yards.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { castOf, characterIn, type Turn } from "../../types.ts";
import type { Effect } from "../effect.ts";
import type { Spell } from "../spell.ts";
import type { Working } from "./working.ts";

/** No spell looks through a wall, or finds those who have yet to be put on the map. */
function around({ world }: Turn, seer: RoaCharacter): RoaCharacter[] {
  const ground = world.ground(seer.scene);
  return castOf(world, seer.scene).filter(
    ({ id, unnoticed }) =>
      ground.line(seer.id, id) !== "wall" && (!unnoticed || (ground.placeOf(id) && ground.placeOf(seer.id))),
  );
}

const inSight = (turn: Turn, seer: RoaCharacter) => around(turn, seer).filter(({ hidden }) => !hidden);

function hidden(turn: Turn, seer: RoaCharacter, { range }: Spell): string[] {
  const isNear = ({ id }: RoaCharacter) =>
    typeof range !== "number" || (yardsBetween(turn.world, seer, id) ?? 0) <= yardsIn(range);
  const lurkers = around(turn, seer).filter((each) => each.hidden && each.side !== seer.side && isNear(each));
  return lurkers.map(({ id }) => `${turn.reveal(id)} is revealed.`);
}

function magic(turn: Turn, seer: RoaCharacter): string[] {
  const { time, state } = turn.world;
  const drained = Math.ceil(((state.drained[seer.scene] ?? 0) - time) / DAY);
  return [
    ...inSight(turn, seer).flatMap(({ name, belongings, sheet }) => [
      ...sheet.lasting.map(
        ({ spell }) =>
          `${spell.magic === "priest" ? "A priest’s" : "A wizard’s"} ${listed(spell.branches)} lies on ${name}.`,
      ),
      ...(sheet.curses.length > 0 ? [`A curse lies on ${name}.`] : []),
      ...belongings.flatMap(({ name: thing, traits }) => {
        const aura = traits.powers?.length ? "is magical" : traits.ruined && "has a faint, formless aura";
        return aura ? [`${name}’s ${thing.toLowerCase()} ${aura}.`] : [];
      }),
    ]),
    ...(drained > 0 ? [`Spells have drained this place for ${counted(drained, "day")} to come.`] : []),
  ];
}

/** An imprint is known again, but never names its caster. */
function imprint(turn: Turn, seer: RoaCharacter): string[] {
  const imprints = [...seer.sheet.imprints];
  const found = inSight(turn, seer).flatMap(({ name, sheet }) =>
    sheet.lasting.map(({ caster }) => {
      if (caster === seer.id) return `A spell on ${name} bears ${seer.name}’s own imprint.`;
      const known = imprints.includes(caster);
      if (!known) imprints.push(caster);
      return `A spell on ${name} bears imprint ${imprints.indexOf(caster) + 1}, ${known ? "which is familiar" : "which is new"}.`;
    }),
  );
  turn.change(seer.id, { type: "set", fields: { imprints } });
  return found;
}

function powers(turn: Turn, seer: RoaCharacter, { id, name, belongings, sheet }: RoaCharacter): string[] {
  const tells = whoKnowsSheet(seer) === "everyone";
  if (tells)
    turn.change(id, { type: "set", fields: { curses: sheet.curses.map((curse) => ({ ...curse, known: true })) } });
  return [
    ...belongings.flatMap((gear) => {
      const { powers = [] } = gear.traits;
      if (powers.length === 0) return [];
      if (tells)
        turn.setBelonging(id, {
          ...gear,
          traits: { ...gear.traits, powers: powers.map((power) => ({ ...power, known: true })) },
        });
      return [`${name}’s ${gear.name.toLowerCase()} holds ${listed(powers.map((power) => power.name))}.`];
    }),
    ...sheet.curses.map(({ kind }) => `${name} is cursed: ${curses[kind].name.toLowerCase()}.`),
  ];
}

function strength({ name, sheet }: RoaCharacter): string[] {
  const best = sheet.skills
    .map((skill) => ({ ...skill, rating: ratingOf(sheet, skill).total }))
    .sort((a, b) => b.rating - a.rating);
  const skills = best.slice(0, 3).map((skill) => `${skill.name} ${skill.rating}%`);
  return [
    `${name} has ${listed([`${health(sheet)} of ${fullHealth(sheet)} health`, `Power ${sheet.abilities.power}`, ...skills])}.`,
  ];
}

export function reveal(
  turn: Turn,
  { source, spell }: Working,
  target: RoaCharacter,
  what: (Effect & { kind: "reveal" })["what"],
): Note[] {
  const [seer, seen] = [characterIn(turn.world, source.id), characterIn(turn.world, target.id)];
  const ways = {
    hidden: () => hidden(turn, seer, spell),
    magic: () => magic(turn, seer),
    imprint: () => imprint(turn, seer),
    powers: () => powers(turn, seer, seen),
    strength: () => strength(seen),
  };
  const found = ways[what]();
  return (found.length > 0 ? found : ["It shows nothing."]).map((text) => ({ text, audience: whoKnowsSheet(seer) }));
}
