import type { Audience } from "../../../../src/kit/audience.ts";
import type { Note } from "../../../../src/kit/card.ts";
import { castIn } from "../../../../src/kit/cast.ts";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import { listed, type Phrase, secret } from "../../../../src/kit/phrase.ts";
import { type Ask, gathered } from "../../../../src/kit/rolls.ts";
import { isAware } from "../../character/health.ts";
import { isMagicUser, lowestOf, ratingsIn } from "../../character/magic.ts";
import { magics } from "../../rules/magic.ts";
import { PERCENTILE } from "../../rules/skill-roll.ts";
import type { RoaCharacter } from "../../sheet.ts";
import type { World } from "../../types.ts";
import type { KnownSpell } from "../spell.ts";
import type { SpellCast } from "../types.ts";

/** The party knows its own spells. Anyone else's it has to make out. */
export const spellName = (source: RoaCharacter, name: string): Phrase =>
  whoKnowsSheet(source) === "everyone" ? name : secret(name, "a spell");

/** The magic users who are there and awake, with no wall between, apart from those on the caster's own side. */
const sensers = (world: World, caster: RoaCharacter): RoaCharacter[] =>
  castIn(world.characters, caster.scene).filter(
    (each) =>
      each.side !== caster.side &&
      isAware(each) &&
      isMagicUser(each.sheet) &&
      world.ground(caster.scene).line(each.id, caster.id) !== "wall",
  );

const knownTo = ({ id, side }: RoaCharacter): Audience => (side === "party" ? { characters: [id] } : "storyteller");

const kindOf = ({ magic, branches }: KnownSpell) =>
  `${magic === "priest" ? "a priest’s" : "a wizard’s"} ${listed(branches)}`;

/** `Magic Bolt IV` is sensed only as a Magic Bolt. */
const typeOf = (name: string) => name.replace(/ [IVX]+$/, "");

/** A casting that takes rounds is felt from its start, unless the caster is wholly covered. */
export const sensedAtStart = (world: World, caster: RoaCharacter, spell: KnownSpell): Note[] =>
  caster.hidden
    ? []
    : sensers(world, caster).map((each) => ({
        text: `${each.name} senses ${kindOf(spell)}.`,
        audience: knownTo(each),
      }));

/** The lowest skill in the spell's branches. Its target may go by the lowest magic skill that they have, if that is better. */
function chanceToMakeOut({ id, sheet }: RoaCharacter, { spell, targets }: SpellCast): number {
  const trained = magics.flatMap((magic) => ratingsIn(sheet, magic)).filter((rating) => rating > 0);
  return Math.max(lowestOf(sheet, spell.branches), targets.includes(id) ? Math.min(...trained) : 0);
}

/** Its kind is plain to every magic user, and its mana once it is cast forth. Which spell it is takes a roll. */
export function sensed(
  ask: Ask,
  world: World,
  caster: RoaCharacter,
  casting: SpellCast,
  mana: number | undefined,
): Note[] | undefined {
  const { spell } = casting;
  return gathered(
    sensers(world, caster).map((each) => {
      const audience = knownTo(each);
      const skill = chanceToMakeOut(each, casting);
      const question = {
        key: `${caster.id}/sensed/${each.id}`,
        character: each.id,
        purpose: "Make out the spell",
        notation: PERCENTILE,
      };
      // Only the party's eyes need dice: the Storyteller can ask for a foe's roll if it matters.
      const rolls = each.side === "party" && skill > 0;
      const rolled = rolls ? ask.roll({ ...question, audience, followUp: true }) : undefined;
      if (rolls && !rolled) return undefined;
      const which = rolled && rolled.total <= skill ? ` It is ${typeOf(spell.name)}.` : "";
      return {
        text: `${each.name} senses ${kindOf(spell)}, ${mana === undefined ? "never cast forth" : `of ${mana} mana`}.${which}`,
        audience,
      };
    }),
  );
}
