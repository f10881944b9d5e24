import { type Character, nameOf, whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { counted, named, phrase } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { MINUTE } from "../../../src/kit/time.ts";
import { nells } from "../content-schema.ts";
import { diceFor, MISHAP_DIE, rowFor } from "../rules/casting.ts";
import type { Matter, Mishap } from "../state.ts";
import { command, schoolOf, type Turn } from "../types.ts";
import { land, matterCalled, open, settle, together, type Told } from "./effects.ts";
import { checkManna, mageCalled, neededFor, spend } from "./manna.ts";
import { badgeFor, faces, harmFaces, type Roller, rollerOf, typedOrNot, workingOf } from "./rolling.ts";

/** However much a complex spell had stored, the worst row is long since reached by this. */
const WORST = 20;

const unlisted = { text: "The manna breaks loose.", harms: true, condition: undefined, lasting: undefined };

export function drawMishap(
  turn: Turn,
  dice: Roller,
  caster: Character,
  spell: { school: string; nells: number },
  victims = [caster.id],
) {
  const nells = Math.min(spell.nells, WORST);
  const rolled = dice.die(caster, "Mishap", `1D6+${nells}`);
  const { text, harms, condition, lasting } =
    rowFor(schoolOf(turn.world, spell.school).mishaps, ({ from }) => from, rolled.total) ?? unlisted;
  const mishap: Mishap = {
    kind: "mishap",
    school: spell.school,
    nells,
    text,
    harms,
    condition,
    lasting,
    victims,
    countered: [],
  };
  return { mishap, told: together({ rolls: [{ who: "Mishap", rolled }], notes: [{ text }] }) };
}

export function landMishap(
  turn: Turn,
  caster: Character,
  { nells, harms, condition, lasting, victims }: Mishap,
  typed?: number[],
): Told {
  const present = victims.flatMap((id) => turn.world.characters[id] ?? []);
  const afflicted = present.flatMap((victim) => {
    if (condition === undefined) return [];
    const until = lasting ? undefined : turn.world.time + MINUTE * nells;
    const had = named(victim.conditions, condition);
    // A lesser mishap must not cut short what a worse one did.
    if (had && (had.until ?? Infinity) >= (until ?? Infinity)) return [];
    turn.setCondition(victim.id, { name: condition, until });
    const length = lasting ? "until it is cured" : `for ${counted(nells, "minute")}`;
    const text = phrase`${nameOf(victim)} is ${condition.toLowerCase()} ${length}.`;
    return [{ text, audience: whoSees(victim) }];
  });
  if (!harms) return together({ notes: afflicted });
  const rolled = turn.roll(
    { purpose: "A mishap’s harm", notation: diceFor(nells, MISHAP_DIE), audience: whoSees(caster) },
    typed,
  );
  const share = Math.ceil(rolled.total / present.length);
  const label = present.length > 1 ? `${workingOf(rolled)}, shared by ${present.length}` : workingOf(rolled);
  return together(...present.map(({ id }) => land(turn, id, "damage", [{ label, value: share }])), {
    notes: afflicted,
  });
}

/** A failure's mishap hangs until it is countered or borne. */
export function fail(
  turn: Turn,
  dice: Roller,
  caster: Character,
  spell: { school: string; nells: number },
  victims?: string[],
): Told {
  const { mishap, told } = drawMishap(turn, dice, caster, spell, victims);
  open(turn, caster.id, mishap);
  return together(told, { notes: [{ text: "It can still be countered." }] });
}

export function bear(turn: Turn, character: Character, matter: Matter<Mishap>, typed?: number[]): void {
  settle(turn, matter);
  turn.tell({
    ...together({ notes: [{ text: matter.text }] }, landMishap(turn, character, matter, typed)),
    audience: whoSees(character),
    icon: "harm",
    title: phrase`${nameOf(character)}’s mishap runs its course`,
    rule: "anaams-mishaps",
  });
}

const counter = command({
  type: "anaams.counter-mishap",
  summary: "Casts against a mishap in the scene. A success cancels as many nells as it spends. Each mage has one try.",
  by: "player",
  fields: { character: field.id, matter: field.id, school: field.name, nells, faces },
  decide({ character: id, matter: matterId, school, nells, faces }, turn) {
    const mage = mageCalled(turn, id);
    const { matter, character } = matterCalled(turn, matterId, "mishap");
    if (character.scene !== mage.scene) refuse("elsewhere", `${character.name} is in another scene.`);
    if (matter.countered.includes(id)) refuse("tried", `${mage.name} has had a try at that mishap.`);
    const { name } = checkManna(turn.world, mage, school, nells);
    const target = neededFor(turn.world, mage, name, nells);
    const spent = spend(turn, mage, name, nells);
    const { line, success } = rollerOf(turn, faces).under(mage, "Counter", target);
    const left = success ? Math.max(0, matter.nells - nells) : matter.nells;
    if (left === 0) settle(turn, matter);
    else turn.record({ type: "matter-set", matter: { ...matter, nells: left, countered: [...matter.countered, id] } });
    turn.tell({
      audience: whoSees(character),
      icon: "magic",
      title: phrase`${nameOf(mage)} counters the mishap with ${counted(nells, "nell")} of ${name}`,
      badge: badgeFor(success),
      rolls: [line],
      notes: [
        ...spent,
        { text: left === 0 ? "The mishap is undone." : `The mishap still has ${counted(left, "nell")}.` },
      ],
      rule: "anaams-mishaps",
    });
  },
});

const suffer = command({
  type: "anaams.bear-mishap",
  summary: "Lets what is left of a mishap land.",
  by: "player",
  fields: { matter: field.id, faces: harmFaces },
  decide({ matter: id, faces }, turn) {
    const { matter, character } = matterCalled(turn, id, "mishap");
    bear(turn, turn.played(character.id), matter, typedOrNot(faces));
  },
});

const waive = command({
  type: "anaams.waive",
  summary: "Closes an open matter with nothing coming of it.",
  by: "storyteller",
  fields: { matter: field.id },
  decide({ matter: id }, turn) {
    const matter =
      turn.world.state.matters.find((each) => each.id === id) ?? refuse("not-found", "That has been settled already.");
    const character = turn.seen(matter.character);
    settle(turn, matter);
    const title = phrase`Nothing comes of ${nameOf(character)}’s ${matter.kind === "effect" ? matter.title : matter.kind}`;
    turn.tell({ style: "notice", icon: "magic", audience: whoSees(character), title });
  },
});

export const mishapCommands = [counter, suffer, waive];
