import { z } from "zod";
import { sumBy } from "../../../src/kit/arithmetic.ts";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { type Keyed, lookUp } from "../../../src/kit/keyed.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { itemTraits } from "../content-schema.ts";
import { type Place, places } from "../rules/regions.ts";
import type { PointsCharacter } from "../sheet.ts";
import { command, setOnSheet, type Turn } from "../types.ts";
import {
  ALL_SLOTS,
  arranged,
  isEquipped,
  type Item,
  type Load,
  mostInPlace,
  moved,
  placeMeant,
  placeName,
  takesPlace,
  whyNotPlace,
} from "./stowage.ts";

export const loadOf = ({ belongings, sheet }: PointsCharacter): Load => ({ items: belongings, stowage: sheet.stowage });

function stow(turn: Turn, { id, belongings, sheet }: PointsCharacter, stowage: Keyed<Place>): void {
  if (JSON.stringify(stowage) !== JSON.stringify(sheet.stowage)) setOnSheet(turn, id, { stowage });
  for (const item of belongings) {
    const place = lookUp(stowage, item.id);
    if (place && isEquipped(place) !== item.ready) turn.setBelonging(id, { ...item, ready: !item.ready });
  }
}

/** A heap of more than fills one place is parted, so that each part has a place of its own. */
function parted(turn: Turn, items: readonly Item[]): Item[] {
  return items.flatMap((item) => {
    const most = mostInPlace(item);
    if (!takesPlace(item) || item.quantity <= most) return [item];
    // Past this many there is no room anyway, and the last takes the rest.
    const parts = Math.min(Math.ceil(item.quantity / most), ALL_SLOTS + 1);
    return Array.from({ length: parts }, (_, index) => ({
      ...item,
      id: index === 0 ? item.id : turn.newId(),
      ready: item.ready && index === 0,
      quantity: index === parts - 1 ? item.quantity - most * index : most,
    }));
  });
}

const bulkOf = (items: readonly Item[] = []) =>
  sumBy(items, (item) => (takesPlace(item) ? (item.traits.slots * item.quantity) / mostInPlace(item) : 0));

/** Gives a place to whatever a command has left without one, or refuses that command. Someone who was saved with too much can shed it. */
export function arrange(turn: Turn, character: PointsCharacter, was: PointsCharacter | undefined): void {
  const items = parted(turn, character.belongings);
  const { stowage, problem } = arranged({ ...loadOf(character), items });
  const overloaded = was?.belongings.some((item) => takesPlace(item) && item.quantity > mostInPlace(item));
  if (problem && overloaded && bulkOf(character.belongings) < bulkOf(was?.belongings))
    return stow(turn, character, arranged(loadOf(character)).stowage);
  if (problem) refuse(problem.code, `${character.name} cannot do that. ${problem.message}`);
  for (const item of items) if (!character.belongings.includes(item)) turn.setBelonging(character.id, item);
  stow(turn, { ...character, belongings: items }, stowage);
}

const itemOf = ({ belongings }: PointsCharacter, id: string) =>
  belongings.find((each) => each.id === id) ?? refuse("not-found", "That thing is no longer there.");

const place = command({
  type: "points.place-item",
  summary: "Moves an item to a region of the body, into a container (`in-1`), or a container to a position.",
  by: "player",
  fields: { character: field.id, item: field.id, place: z.enum(places) },
  decide({ character: id, item: itemId, place: named }, turn) {
    const character = turn.actor.storyteller ? turn.played(id) : turn.able(id, "body");
    const [load, item] = [loadOf(character), itemOf(character, itemId)];
    const place = placeMeant(item, named);
    if (load.stowage[item.id] === place) return;
    refuseIf(whyNotPlace(load, item, place));
    stow(turn, character, moved(load, item, place));
    const title = `${character.name} moves ${item.name} to ${placeName(load, place)}`;
    turn.tell({ style: "notice", icon: "pen", audience: whoKnowsSheet(character), title });
  },
});

const alter = command({
  type: "points.alter-item",
  summary: "Changes an item's rank, as when the story enchants or spoils it.",
  by: "storyteller",
  fields: { character: field.id, item: field.id, rank: itemTraits.shape.rank.unwrap() },
  decide({ character: id, item: itemId, rank }, turn) {
    const character = turn.played(id);
    const item = itemOf(character, itemId);
    turn.setBelonging(id, { ...item, traits: { ...item.traits, rank } });
    const title = `${character.name}’s ${item.name} has rank ${rank} (was ${item.traits.rank})`;
    turn.tell({ style: "notice", icon: "pen", audience: whoKnowsSheet(character), title });
  },
});

export const gearCommands = [place, alter];
