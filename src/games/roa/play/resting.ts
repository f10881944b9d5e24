import type { Note } from "../../../kernel/card.ts";
import type { Span } from "../../../kernel/time.ts";
import { isDead, isDown } from "../character/health.ts";
import { magics } from "../rules/magic.ts";
import { mend, sleep } from "../rules/rest.ts";
import type { RoaCharacter } from "../sheet.ts";
import { characterIn, type Turn } from "../terms.ts";

export const rest = (turn: Turn, span: Span): Note[] =>
  Object.values(turn.world.characters)
    .filter((character) => character.side === "party" && !isDead(character))
    .flatMap((character) => [...healWounds(turn, character, span), ...regainMana(turn, character, span)]);

function healWounds(turn: Turn, character: RoaCharacter, span: Span): Note[] {
  const { id, name, sheet } = character;
  const { healed, banked } = mend(sheet.damage, sheet.banked.rest, span);
  if (banked !== sheet.banked.rest) turn.change(id, { type: "banked", banked: { rest: banked } });
  if (healed === 0) return [];
  turn.change(id, { type: "damage", total: sheet.damage - healed });
  const wakes = isDown(character) && !isDown(characterIn(turn.world, id));
  return [{ text: `${name} heals ${healed}${wakes ? " and comes round" : ""}.` }];
}

function regainMana(turn: Turn, { id, name, sheet }: RoaCharacter, span: Span): Note[] {
  const spent = magics.filter((magic) => sheet.manaSpent[magic] > 0);
  if (spent.length === 0) return [];
  const { restored, banked } = sleep(sheet.banked.sleep, span);
  if (banked !== sheet.banked.sleep) turn.change(id, { type: "banked", banked: { sleep: banked } });
  if (!restored) return [];
  for (const magic of spent) turn.change(id, { type: "mana-spent", magic, total: 0 });
  return [{ text: `${name} wakes with full mana.` }];
}
