import { z } from "zod";
import { nameOf, whoKnowsSheet, whoSees } from "../../src/kit/character.ts";
import { checked } from "../../src/kit/checked.ts";
import * as field from "../../src/kit/fields.ts";
import { named, phrase, secret } from "../../src/kit/phrase.ts";
import { refuse } from "../../src/kit/refusal.ts";
import { tally } from "../../src/kit/tally.ts";
import { command, type Turn } from "./types.ts";

const MOST_ABILITIES = 100;

const figure = field.whole(-1_000_000, 1_000_000);
const fullHitPoints = field.whole(1, 1_000_000);

const abilities = z
  .array(z.strictObject({ name: field.name, value: figure }))
  .max(MOST_ABILITIES)
  .default([]);

export const sheetSchema = z.strictObject({ abilities, hitPoints: figure, fullHitPoints });

const draft = z.strictObject({
  name: field.name,
  calling: field.line(80).default(""),
  notes: field.prose.default(""),
  hitPoints: fullHitPoints.default(10),
  abilities,
});

function newcomerFrom({ name, calling, notes, hitPoints, abilities }: z.output<typeof draft>) {
  const twice = abilities.find((ability) => named(abilities, ability.name) !== ability);
  if (twice) refuse("invalid", `${twice.name} is listed twice.`);
  return { name, calling, notes, belongings: [], sheet: { abilities, hitPoints, fullHitPoints: hitPoints } };
}

export const foeFrom = (written: z.input<typeof draft>) => newcomerFrom(checked(draft, written, written.name));

const create = command({
  type: "freeform.create-character",
  summary: "Brings a character into the party, with whatever abilities the group's game has.",
  by: "player",
  fields: draft.shape,
  decide: (typed, turn) => turn.joinParty(newcomerFrom(typed)),
});

const bringFoes = command({
  type: "freeform.bring-foes",
  summary: "Brings `count` of a foe into the scene, `hidden` of them unseen by the players.",
  by: "storyteller",
  fields: { ...draft.shape, ...field.band },
  decide: ({ count, hidden, side, ...typed }, turn) => turn.bringIn(newcomerFrom(typed), { count, hidden, side }),
});

function tellOfChange(turn: Turn, id: string, what: string): void {
  const character = turn.seen(id);
  const title = phrase`${character.name}’s sheet changed${secret(`: ${what}`, "", whoKnowsSheet(character))}`;
  turn.tell({ style: "notice", icon: "pen", audience: whoSees(character), title });
}

const setAbility = command({
  type: "freeform.set-ability",
  summary: "Sets or adds an ability. A `value` of `null` takes it off the sheet.",
  by: "player",
  fields: { character: field.id, name: field.name, value: figure.nullable() },
  decide({ character, name, value }, turn) {
    const { abilities } = turn.played(character).sheet;
    const old = named(abilities, name);
    if (value === null) {
      if (!old) refuse("not-found", `There is no ability called “${name}” on that sheet.`);
      turn.change(character, { type: "ability-removed", name: old.name });
      tellOfChange(turn, character, `${old.name} is gone`);
      return;
    }
    if (!old && abilities.length >= MOST_ABILITIES) refuse("limit", `A sheet has at most ${MOST_ABILITIES} abilities.`);
    turn.change(character, { type: "ability-set", ability: { name: old?.name ?? name, value } });
    tellOfChange(turn, character, old ? `${old.name} ${old.value} → ${value}` : `${name} ${value}`);
  },
});

const setHitPoints = command({
  type: "freeform.set-hit-points",
  summary: "Sets a character's hit points, the most they can have, or both.",
  by: "player",
  fields: { character: field.id, value: figure.optional(), full: fullHitPoints.optional() },
  decide({ character, value, full }, turn) {
    const { sheet } = turn.played(character);
    if (full !== undefined && full !== sheet.fullHitPoints) {
      turn.change(character, { type: "full-hit-points", value: full });
      tellOfChange(turn, character, `Full hit points ${sheet.fullHitPoints} → ${full}`);
    }
    if (value !== undefined && value !== sheet.hitPoints) {
      turn.change(character, { type: "hit-points", value });
      tellOfChange(turn, character, `Hit points ${sheet.hitPoints} → ${value}`);
    }
  },
});

const harm = command({
  type: "freeform.harm",
  summary: "Takes hit points off a character, on a card that can be corrected. `damage` is dice or a number.",
  by: "player",
  fields: { character: field.id, damage: field.notation, cause: field.name.default("Harm") },
  decide({ character, damage, cause }, turn) {
    const target = turn.played(character);
    const audience = whoSees(target);
    const rolled = turn.roll({ purpose: cause, notation: damage, audience });
    const amount = Math.max(0, rolled.total);
    const working = tally([{ label: cause, value: rolled.total }]);
    turn.tell({
      notes: turn.host.harm(character, amount),
      audience,
      icon: "harm",
      title: phrase`${nameOf(target)}: ${cause}`,
      rolls: rolled.faces.length > 0 ? [{ who: cause, rolled }] : [],
      outcomes: [{ kind: "damage", character, who: nameOf(target), amount, audience: whoKnowsSheet(target), working }],
    });
  },
});

const askRoll = command({
  type: "freeform.ask-roll",
  summary: "Asks each character for a roll. A `secret` one is rolled at once and unseen.",
  by: "storyteller",
  fields: {
    characters: z.array(field.id).min(1).max(200),
    notation: field.notation,
    reason: field.line(200).default(""),
    secret: z.boolean().default(false),
    needed: figure.optional().describe("It succeeds on this or less."),
  },
  decide({ characters, notation, reason, secret, needed }, turn) {
    for (const character of new Set(characters)) {
      if (turn.world.host.isDead(turn.seen(character).id)) refuse("dead", `${turn.seen(character).name} is dead.`);
      const audience = secret ? "storyteller" : whoSees(turn.seen(character));
      const opening = { title: reason || `Roll ${notation}`, audience, characters: [turn.seen(character).id] } as const;
      turn.begin({ character, notation, reason, audience, needed }, { ...opening, withdrawable: true });
    }
  },
});

export const freeformCommands = [create, bringFoes, setAbility, setHitPoints, harm, askRoll];
