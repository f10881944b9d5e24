import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import type { Item } from "../caster.ts";
import { besides, duelOf, tellOfChange } from "../casting/manna.ts";
import { nells, rate } from "../content-schema.ts";
import { NELL } from "../rules/flow.ts";
import { casterOf, change, command, schoolCalled, type Turn } from "../types.ts";

export const MOST_ITEMS = 100;

export const itemSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("spring"), name: field.name, school: field.name.optional(), rate: rate.min(0.1) }),
  z.strictObject({ kind: z.literal("well"), name: field.name }),
  z.strictObject({ kind: z.literal("prepared"), name: field.name, school: field.name, nells }),
]);

export function giveItem(turn: Turn, character: string, item: z.output<typeof itemSchema>): void {
  const { items } = casterOf(turn.world, character);
  if (items.length >= MOST_ITEMS) refuse("limit", `A caster has at most ${MOST_ITEMS} magic items.`);
  change(turn, character, { items: [...items, { ...item, id: turn.newId() }] });
}

export const itemCalled = ({ world }: Turn, character: string, id: string): Item =>
  casterOf(world, character).items.find((each) => each.id === id) ??
  refuse("not-found", "That item is no longer there.");

export const takeItem = (turn: Turn, character: string, item: string): void =>
  change(turn, character, { items: casterOf(turn.world, character).items.filter(({ id }) => id !== item) });

const give = command({
  type: "anaams.give-item",
  summary: "Gives a character a spring that speeds recovery, a well that fills every pool, or a prepared assault.",
  by: "storyteller",
  fields: { character: field.id, item: itemSchema },
  decide({ character: id, item }, turn) {
    const character = turn.played(id);
    const school = item.kind !== "well" &&
      item.school !== undefined && { school: schoolCalled(turn.world, item.school).name };
    giveItem(turn, id, { ...item, ...school });
    tellOfChange(turn, character, `gains ${item.name}`);
  },
});

const part = command({
  type: "anaams.part-with-item",
  summary: "Hands a magic item `to` someone in the scene, or else throws it away.",
  by: "player",
  fields: { character: field.id, item: field.id, to: field.id.optional() },
  decide({ character: id, item: itemId, to }, turn) {
    const character = turn.actor.storyteller ? turn.played(id) : turn.able(id, "body");
    if (duelOf(turn.world, character)) refuse("in-duel", `${character.name} is in a duel, and can do nothing else.`);
    const item = itemCalled(turn, id, itemId);
    const taker = to === undefined ? undefined : besides(turn, character, to);
    takeItem(turn, id, itemId);
    if (taker) giveItem(turn, taker.id, item);
    tellOfChange(
      turn,
      character,
      taker && !taker.hidden ? `gives ${item.name} to ${taker.name}` : `no longer has ${item.name}`,
    );
  },
});

const drink = command({
  type: "anaams.use-well",
  summary: "Uses up an item that fills every pool.",
  by: "player",
  fields: { character: field.id, item: field.id },
  decide({ character: id, item: itemId }, turn) {
    const character = turn.able(id, "mind");
    if (duelOf(turn.world, character)?.formal) refuse("formal", "A formal duel forbids magic items.");
    const item = itemCalled(turn, id, itemId);
    if (item.kind !== "well") refuse("invalid", `${item.name} does not fill pools.`);
    takeItem(turn, id, itemId);
    change(turn, id, {
      pools: casterOf(turn.world, id).pools.map((pool) => ({ ...pool, held: pool.capacity * NELL })),
    });
    tellOfChange(turn, character, `fills every pool from ${item.name}`);
  },
});

export const itemCommands = [give, part, drink];
