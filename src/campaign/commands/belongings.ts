import { z } from "zod";
import { whoKnowsSheet, type Character } from "../../kernel/character.ts";
import { checked } from "../../kernel/checked.ts";
import * as field from "../../kernel/fields.ts";
import { listed } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { command, type Decision } from "../decision.ts";

const MOST_BELONGINGS = 200;

const quantity = field.whole(0, 1_000_000);

const belongingOf = (character: Character, id: string) =>
  character.belongings.find((each) => each.id === id) ?? refuse("not-found", `${character.name} has no such thing.`);

function tellOf(decision: Decision, character: Character, what: string): void {
  const title = `${character.name} ${what}`;
  decision.tell({ style: "notice", icon: "pen", audience: whoKnowsSheet(character), title });
}

const add = command({
  type: "add-belonging",
  summary: "Gives a character something. `traits` are the game's, as in the library's gear.",
  by: "player",
  fields: {
    character: field.id,
    name: field.name,
    quantity: quantity.default(1),
    traits: z.record(z.string(), z.unknown()).default({}),
  },
  decide({ character: id, name, quantity, traits }, decision) {
    const character = decision.played(id);
    if (character.belongings.length >= MOST_BELONGINGS) {
      refuse("limit", `A character carries at most ${MOST_BELONGINGS} different things.`);
    }
    const known = checked(decision.rules.game.traitsSchema, traits, "the belonging");
    const belonging = { id: decision.newId(), name, quantity, ready: false, traits: known };
    decision.record({ type: "belonging-set", character: id, belonging });
    tellOf(decision, character, `gains ${name}${quantity === 1 ? "" : ` × ${quantity}`}`);
  },
});

const count = command({
  type: "count-belonging",
  summary: "Sets how many of a belonging a character has.",
  by: "player",
  fields: { character: field.id, belonging: field.id, quantity },
  decide({ character: id, belonging, quantity }, decision) {
    const character = decision.played(id);
    const before = belongingOf(character, belonging);
    decision.record({ type: "belonging-set", character: id, belonging: { ...before, quantity } });
    tellOf(decision, character, `has ${before.name} × ${quantity} (was ${before.quantity})`);
  },
});

const ready = command({
  type: "ready-belonging",
  summary: "Takes a belonging in hand or puts it on, or stows it.",
  by: "player",
  fields: { character: field.id, belonging: field.id, ready: z.boolean() },
  decide({ character: id, belonging, ready }, decision) {
    const character = decision.played(id);
    const before = belongingOf(character, belonging);
    if (before.ready === ready) return;
    const displaced = (ready && decision.rules.game.displacedBy?.(character, before)) || [];
    for (const other of displaced) {
      decision.record({ type: "belonging-set", character: id, belonging: { ...other, ready: false } });
    }
    decision.record({ type: "belonging-set", character: id, belonging: { ...before, ready } });
    const stowing = displaced.length > 0 ? ` and stows ${listed(displaced.map(({ name }) => name))}` : "";
    tellOf(decision, character, `${ready ? "readies" : "stows"} ${before.name}${stowing}`);
  },
});

const remove = command({
  type: "remove-belonging",
  summary: "Takes a belonging off a character's sheet.",
  by: "player",
  fields: { character: field.id, belonging: field.id },
  decide({ character: id, belonging }, decision) {
    const character = decision.played(id);
    const { name } = belongingOf(character, belonging);
    decision.record({ type: "belonging-removed", character: id, belonging });
    tellOf(decision, character, `no longer has ${name}`);
  },
});

export const belongingCommands = [add, count, ready, remove];
