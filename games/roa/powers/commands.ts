import { z } from "zod";
import { nameOf, whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { listed, named, phrase, sameName } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { tellOfOverride } from "../character/overrides.ts";
import { whyNotThere } from "../combat/distances.ts";
import { libraryPower } from "../creation/outfit.ts";
import { wayFields } from "../magic/fields.ts";
import { command } from "../types.ts";
import { flushOut, rangeOfPower, takenBy } from "./aiming.ts";
import { buildFields, MOST_CREATURE_POWERS, powerSchema } from "./schema.ts";
import { whyNotUse } from "./spending.ts";

const setPower = command({
  type: "roa.set-creature-power",
  summary:
    "Gives a character a power, by its name in the library or in full, in place of any with that name. With `on` false, takes it away.",
  by: "storyteller",
  fields: { character: field.id, power: z.union([field.name, powerSchema]), on: z.boolean().default(true) },
  decide({ character: id, power: wanted, on }, turn) {
    const character = turn.seen(id);
    const { powers: old = [] } = character.sheet;
    const own = (name: string) =>
      named(old, name) ?? refuse("not-found", `${character.name} has no power called “${name}”.`);
    const power = typeof wanted !== "string" ? wanted : on ? libraryPower(turn.world.content, wanted) : own(wanted);
    const others = old.filter(({ name }) => !sameName(name, power.name));
    if (on && others.length >= MOST_CREATURE_POWERS)
      refuse("limit", `A character has at most ${MOST_CREATURE_POWERS} powers.`);
    turn.change(id, { type: "set", fields: { powers: on ? [...others, power] : others } });
    turn.tell({
      style: "notice",
      icon: "pen",
      audience: whoKnowsSheet(character),
      title: `${character.name} ${on ? "gains" : "loses"} ${power.name}`,
      rule: "powers",
    });
  },
});

const setBuild = command({
  type: "roa.set-build",
  summary: "Changes a character's size, speed, senses, swimming or morale.",
  by: "storyteller",
  fields: { character: field.id, ...buildFields },
  decide({ character: id, ...build }, turn) {
    const character = turn.seen(id);
    turn.change(id, { type: "set", fields: { build: { ...character.sheet.build, ...build } } });
    tellOfOverride(turn, character, listed(Object.keys(build)) || "nothing");
  },
});

const unleash = command({
  type: "roa.use-creature-power",
  summary: "Has a creature use a power outside a fight: on `targets`, or with an area `at` a square.",
  by: "player",
  fields: {
    character: field.id,
    power: field.name,
    target: wayFields.target,
    targets: wayFields.targets,
    at: wayFields.at,
  },
  decide({ character, power: name, ...way }, turn) {
    const user = turn.able(character, "body");
    const { world } = turn;
    if (user.scene in world.state.fights) refuse("in-fight", "In a fight, using a power is an order for the round.");
    for (const id of [way.target ?? [], way.targets ?? []].flat()) turn.seen(id);
    refuseIf(whyNotUse(world, user, name));
    const power = named(user.sheet.powers ?? [], name) ?? refuse("not-found", "There is no such power.");
    refuseIf(power.area && way.at && whyNotThere(world, user, power.area, way.at, rangeOfPower(power)));
    const targets = takenBy(world, user, power, way).map(({ id }) => id);
    flushOut(turn, targets);
    const audience = user.hidden && targets.length === 0 ? "storyteller" : "everyone";
    turn.begin(
      { type: "power", user: character, power, targets },
      { title: phrase`${nameOf(user)}: ${power.name}`, audience, characters: [character, ...targets] },
    );
  },
});

export const creatureCommands = [setPower, setBuild, unleash];
