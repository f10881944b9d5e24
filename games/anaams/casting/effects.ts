import { z } from "zod";
import type { Audience } from "../../../src/kit/audience.ts";
import { blowsFor, withAftermath } from "../../../src/kit/blows.ts";
import type { Card } from "../../../src/kit/card.ts";
import { type Character, nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { phrase } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { type Part, tally } from "../../../src/kit/tally.ts";
import { optionsOf } from "../settings.ts";
import { type Effect, intents, type Issue, type Matter, type Wish } from "../state.ts";
import { command, type Turn } from "../types.ts";
import { besides } from "./manna.ts";
import { workingOf } from "./rolling.ts";

const targets = z.array(field.id).max(200);

export const wishFields = {
  wish: field.line(500).min(1, "cannot be empty"),
  intent: z.enum(intents).default("other"),
  targets: targets.default([]),
};

export function wishOf(
  turn: Turn,
  caster: Character,
  { wish, intent, targets }: Omit<Wish, "text"> & { wish: string },
): Wish {
  const chosen = [...new Set(targets)].map((id) => besides(turn, caster, id));
  const walled = chosen.find(({ id }) => !turn.world.ground(caster.scene).isOpen(caster.id, id));
  // What any other wish can pass through is for the Storyteller to say.
  if (walled && intent !== "other" && !turn.actor.storyteller)
    refuse("walled-off", `A wall stands between ${caster.name} and ${walled.name}.`);
  const aimed = chosen.map(({ id }) => id);
  if (intent !== "other" && aimed.length === 0) refuse("invalid", `Choose whom to ${intent}.`);
  return { text: wish, intent, targets: aimed };
}

/** Nobody is told of a spell that begins and ends behind a wall. */
export function whoSeesSpell({ world }: Turn, caster: Character, { targets }: Wish): Audience {
  const concerned = [caster, ...targets.flatMap((id) => world.characters[id] ?? [])];
  return concerned.some((each) => world.ground(each.scene).isWatched(each)) ? whoSees(caster) : "storyteller";
}

export type Told = Required<Pick<Card, "rolls" | "outcomes" | "blows" | "notes">>;

export const together = (...all: readonly Partial<Told>[]): Told => ({
  rolls: all.flatMap(({ rolls = [] }) => rolls),
  outcomes: all.flatMap(({ outcomes = [] }) => outcomes),
  blows: all.flatMap(({ blows = [] }) => blows),
  notes: all.flatMap(({ notes = [] }) => notes),
});

/** Harm or healing, as it lands in the host's game. */
export function land(
  turn: Turn,
  id: string,
  kind: "damage" | "healing",
  parts: readonly Part[],
  by?: string,
  essence?: string,
): Told {
  const target = turn.world.characters[id];
  if (!target) return together();
  const working = tally(parts);
  const amount = Math.max(0, working.total);
  const before = turn.world;
  const notes = kind === "damage" ? turn.host.harm(id, amount, by, essence) : turn.host.heal(id, amount);
  const outcome = { kind, character: id, who: nameOf(target), amount, audience: whoKnowsSheet(target), working };
  const blows = blowsFor({ by: lookUp(before.characters, by) ?? target }, [outcome], before);
  return together({ outcomes: [outcome], blows: withAftermath(blows, before, turn.world), notes });
}

/** One roll, which falls on each target in full. */
export function landWish(
  turn: Turn,
  caster: Character,
  { intent, targets, school }: Wish,
  dice: string,
  typed?: number[],
): Told {
  if (intent === "other" || targets.length === 0) return together();
  const kind = intent === "harm" ? "damage" : "healing";
  const rolled = turn.roll({ purpose: `Magical ${kind}`, notation: dice, audience: whoSees(caster) }, typed);
  const parts = [
    { label: rolled.faces.length > 0 ? workingOf(rolled) : "The Storyteller’s word", value: rolled.total },
  ];
  return together(...targets.map((id) => land(turn, id, kind, parts, caster.id, school)));
}

export const open = (turn: Turn, character: string, what: Issue): void =>
  turn.record({ type: "matter-set", matter: { ...what, id: turn.newId(), character } });

/** An open matter of one kind, about a character that the actor can see. */
export function matterCalled<Kind extends Matter["kind"]>(turn: Turn, id: string, kind: Kind) {
  const matter = turn.world.state.matters.find(
    (each): each is Matter & { kind: Kind } => each.id === id && each.kind === kind,
  );
  if (!matter) refuse("not-found", "That has been settled already.");
  return { matter, character: turn.seen(matter.character) };
}

export const settle = (turn: Turn, { id }: Matter): void => turn.record({ type: "matter-settled", matter: id });

/** What follows a success: the effect itself by a setting, and otherwise the Storyteller's word on it. */
export function takeEffect(turn: Turn, caster: Character, effect: Omit<Effect, "kind">): Told {
  if (optionsOf(turn.world.settings).effectsLand) return landWish(turn, caster, effect.wish, effect.dice);
  open(turn, caster.id, { kind: "effect", ...effect });
  return together({ notes: [{ text: "The Storyteller says what comes of it." }] });
}

/** Whatever the Storyteller leaves out stays as it was suggested. */
export const lastWord = {
  text: field.text(5000).default(""),
  intent: z.enum(intents).optional(),
  targets: targets.optional(),
  amount: field.notation.optional().describe("Dice or a number, for each target."),
};

export function amended(turn: Turn, caster: Character, wish: Wish, changes: Partial<Omit<Wish, "text">>): Wish {
  const { intent = wish.intent, targets } = changes;
  return {
    ...wish,
    intent,
    targets: targets ? [...new Set(targets)].map((id) => besides(turn, caster, id).id) : wish.targets,
  };
}

export const effectCommand = command({
  type: "anaams.decide-effect",
  summary: "Gives a spell that has worked its effect: as it was suggested, or changed.",
  by: "storyteller",
  fields: { matter: field.id, ...lastWord },
  decide({ matter: id, text, amount, ...changes }, turn) {
    const { matter, character } = matterCalled(turn, id, "effect");
    settle(turn, matter);
    const wish = amended(turn, character, matter.wish, changes);
    const told = landWish(turn, character, wish, amount ?? matter.dice);
    turn.tell({
      ...together({ notes: [{ text: text || `As wished: ${matter.wish.text}` }] }, told),
      audience: whoSeesSpell(turn, character, wish),
      icon: "magic",
      title: phrase`${nameOf(character)}’s ${matter.title} takes effect`,
      rule: "anaams-casting",
    });
  },
});
