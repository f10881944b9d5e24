import { z } from "zod";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { moneyText } from "../../../src/kit/money.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { whyNoOwnMagic } from "../../../src/kit/settings.ts";
import { librarySpell } from "../creation/outfit.ts";
import { hiringPrice } from "../rules/hiring.ts";
import { optionsOf } from "../settings.ts";
import { command } from "../types.ts";
import { aimed, beginCasting } from "./casting/begin.ts";
import { wayFields } from "./fields.ts";

export const hireCasting = command({
  type: "roa.hire-casting",
  summary: "Has a hired magic user cast a spell for a character, who pays the book's price for a successful casting.",
  by: "storyteller",
  fields: {
    character: field.id,
    spell: field.name,
    dangerous: z.boolean().default(false),
    target: wayFields.target,
    targets: wayFields.targets,
    weapon: wayFields.weapon,
  },
  decide({ character, spell: name, dangerous, ...way }, turn) {
    const client = turn.seen(character);
    refuseIf(whyNoOwnMagic(turn.world.settings));
    if (client.sheet.manaDead) refuse("dead-place", "There is no mana here to cast with.");
    const spell = librarySpell(turn.world.content, name);
    const price = hiringPrice(spell.level, dangerous, optionsOf(turn.world.settings).rarity);
    const casting = aimed(turn, client, { ...spell, magic: "wizard" }, way);
    turn.pay(character, -price);
    turn.tell({
      style: "notice",
      icon: "coins",
      audience: whoKnowsSheet(client),
      title: `${client.name} pays ${moneyText(price)} for ${spell.name}`,
      rule: "magic-prices",
    });
    beginCasting(turn, { ...casting, by: "A hired magic user" });
  },
});
