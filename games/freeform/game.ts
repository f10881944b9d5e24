import { z } from "zod";
import { hasCondition, nameOf } from "../../src/kit/character.ts";
import * as field from "../../src/kit/fields.ts";
import { defineGame } from "../../src/kit/game.ts";
import { placed } from "../../src/kit/keyed.ts";
import { named, phrase } from "../../src/kit/phrase.ts";
import type { Ask } from "../../src/kit/rolls.ts";
import { tally } from "../../src/kit/tally.ts";
import type { Landing } from "../../src/kit/turn.ts";
import type { World } from "../../src/kit/world.ts";
import { adventuring } from "./adventuring.ts";
import { freeformCommands, sheetSchema } from "./commands.ts";
import type { AskedRoll, FreeformTypes, Sheet, SheetChange } from "./types.ts";
import { DEAD, host } from "./wounds.ts";

export interface SheetView {
  readonly abilities: readonly { readonly name: string; readonly value: number }[];
}

function evolveSheet(sheet: Sheet, change: SheetChange): Sheet {
  switch (change.type) {
    case "ability-set":
      return {
        ...sheet,
        abilities: placed(sheet.abilities, change.ability, ({ name }) => name === change.ability.name),
      };
    case "ability-removed":
      return { ...sheet, abilities: sheet.abilities.filter(({ name }) => name !== change.name) };
    case "hit-points":
      return { ...sheet, hitPoints: change.value };
    case "full-hit-points":
      return { ...sheet, fullHitPoints: change.value };
  }
}

function resume(
  { character, notation, reason, audience, needed: value }: AskedRoll,
  ask: Ask,
  world: World<FreeformTypes>,
): Landing<FreeformTypes> | undefined {
  const needed = value === undefined ? undefined : tally([{ label: "At most", value }]);
  const rolled = ask.roll({ key: character, character, purpose: reason || "Roll", notation, audience, needed });
  const roller = world.characters[character];
  if (!rolled || !roller) return undefined;
  const who = nameOf(roller);
  const title = phrase`${who} rolls ${notation}`;
  const notes = reason === "" ? [] : [{ text: reason }];
  const success = needed && rolled.total <= needed.total;
  const badge =
    needed && (success ? ({ text: "Success", tone: "good" } as const) : ({ text: "Failure", tone: "bad" } as const));
  return (turn) =>
    turn.tell({ audience, icon: "dice", title, success, badge, rolls: [{ who, rolled, needed }], notes });
}

const gearSchema = z.strictObject({
  name: field.name,
  price: field.money.default(0),
  text: field.text(5000).default(""),
});

/** Sheets and dice for a group's own game. It automates nothing. */
export const freeform = defineGame<FreeformTypes>({
  id: "freeform",
  name: "Freeform",
  home: import.meta.url,
  conditions: [{ name: DEAD, effect: "Their player may make another character." }],
  commands: freeformCommands,
  initial: null,
  evolve: (state) => state,

  evolveSheet,
  // Paper sheets often say INT and CON.
  ability: ({ sheet: { abilities } }, name) => (named(abilities, name) ?? named(abilities, name.slice(0, 3)))?.value,

  host,

  glance(character) {
    const { hitPoints, fullHitPoints } = character.sheet;
    const dead = hasCondition(character, DEAD);
    return {
      meters: [{ key: "hit-points", kind: "health", name: "Hit points", value: hitPoints, full: fullHitPoints }],
      status: dead ? "dead" : hitPoints <= 0 ? "down" : hitPoints < fullHitPoints ? "hurt" : "unhurt",
      down: dead || hitPoints <= 0,
      dead,
    };
  },
  sheetView: ({ sheet }): SheetView => ({ abilities: sheet.abilities.map(({ name, value }) => ({ name, value })) }),
  packs: {
    schema: z.strictObject({ gear: z.array(gearSchema).default([]) }),
    secretKinds: [],
    pictured: { gear: "item" },
  },
  actions: { resume },
  gear: {
    traits: z.strictObject({}),
    view: () => ({}),
    wares: (content) => content.gear.map((gear) => ({ ...gear, kind: "Gear", traits: {} })),
    resale: 50,
  },
  maps: { unit: "feet", perSquare: 5 },
  characterFile: {
    packSheet: ({ sheet }) => sheet,
    packTraits: () => ({}),
    sheet: sheetSchema,
    traits: z.strictObject({}).default({}),
  },
  adventuring,
});
