import { type Character, whoSees } from "../../../src/kit/character.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { tally } from "../../../src/kit/tally.ts";
import { land, together, type Told } from "../casting/effects.ts";
import { neededFor, spend } from "../casting/manna.ts";
import { drawMishap, landMishap } from "../casting/mishaps.ts";
import { type Roller, workingOf } from "../casting/rolling.ts";
import { takeItem } from "../mages/items.ts";
import { diceFor, MISHAP_DIE, USUAL_DEXTERITY } from "../rules/casting.ts";
import { penaltiesTo } from "../rules/hindrances.ts";
import type { Assault, Blow } from "../state.ts";
import { schoolOf, type Turn } from "../types.ts";

export const defences = ["avoid", "counter", "assault", "avoid-and-assault", "endure"] as const;

export interface Answer {
  readonly defence: (typeof defences)[number];
  /** The counter, or the fresh assault. */
  readonly spell?: Assault;
}

/** The dice of one exchange, and what becomes of its harm: rolled at once, or set aside. */
type Dice = Roller & { readonly deal: (blow: Blow) => Told };

export function landBlow(turn: Turn, { target: id, by, cause, notation, halved }: Blow, typed?: number[]): Told {
  const target = turn.world.characters[id];
  if (!target) return together();
  const purpose = cause === "assault" ? "An assault" : "A mishap’s harm";
  const rolled = turn.roll({ purpose, notation, audience: whoSees(target) }, typed);
  const lessened = { label: "Cast while leaping", value: halved ? -Math.ceil(rolled.total / 2) : 0 };
  return land(turn, id, "damage", [{ label: workingOf(rolled), value: rolled.total }, lessened], by);
}

const spellText = ({ school, nells }: Pick<Assault, "school" | "nells">) => `${counted(nells, "nell")} of ${school}`;

/** Rolls one spell of a duel. There is no time to counter its mishap. */
function loose(
  turn: Turn,
  dice: Dice,
  mage: Character,
  spell: Assault,
  purpose: string,
): { works: boolean; told: Told } {
  const { school, nells, item } = spell;
  if (item !== undefined) {
    takeItem(turn, mage.id, item);
    return { works: true, told: together({ notes: [{ text: `${mage.name} looses a prepared item.` }] }) };
  }
  const target = neededFor(turn.world, mage, school, nells);
  const notes = spend(turn, mage, school, nells);
  const { line, success } = dice.under(mage, `${purpose}, ${spellText(spell)}`, target);
  const cast = together({ rolls: [line], notes });
  if (success) return { works: true, told: cast };
  const { mishap, told } = drawMishap(turn, dice, mage, spell);
  const harm = mishap.harms
    ? dice.deal({ target: mage.id, cause: "mishap", notation: diceFor(mishap.nells, MISHAP_DIE) })
    : {};
  return {
    works: false,
    told: together(
      cast,
      { blows: [{ by: mage, with: spellText(spell), result: "fail", roll: line }] },
      told,
      harm,
      landMishap(turn, mage, { ...mishap, harms: false }),
    ),
  };
}

function avoid(turn: Turn, dice: Roller, mage: Character, { school, nells }: Assault): { works: boolean; told: Told } {
  if (!schoolOf(turn.world, school).travels) {
    return {
      works: false,
      told: together({ notes: [{ text: `${school} crosses no space, so it cannot be dodged.` }] }),
    };
  }
  const dexterity = turn.world.host.ability(mage.id, "Dexterity") ?? USUAL_DEXTERITY;
  const target = tally([
    { label: "Dexterity", value: dexterity },
    { label: "Its nells", value: -nells },
    ...penaltiesTo("dodge", mage),
  ]);
  const { line, success } = dice.under(mage, "Avoid", target);
  return { works: success, told: together({ rolls: [line] }) };
}

/** An assault and its answer. They are cast together, so a counter is spent even on an assault that fails. */
export function exchange(
  turn: Turn,
  dice: Dice,
  [attacker, defender]: readonly [Character, Character],
  assault: Assault,
  answer: Answer,
): Told {
  const { defence, spell } = answer;
  const strike = (by: Character, { id }: Character, { school, nells }: Assault, cast: Told, halved = false) => {
    const told = dice.deal({
      target: id,
      by: by.id,
      cause: "assault",
      notation: diceFor(nells, schoolOf(turn.world, school).die),
      halved,
    });
    const deed = { with: spellText({ school, nells }), roll: cast.rolls[0] };
    return { ...told, blows: told.blows.map((blow) => ({ ...blow, ...deed })) };
  };
  const attack = loose(turn, dice, attacker, assault, "Assault");
  const dodge = attack.works && defence.startsWith("avoid") ? avoid(turn, dice, defender, assault) : undefined;
  const reply = spell && loose(turn, dice, defender, spell, defence === "counter" ? "Counter" : "Assault");
  const cancelled =
    defence === "counter" && reply?.works && attack.works ? Math.min(spell?.nells ?? 0, assault.nells) : 0;
  const through = attack.works && !dodge?.works ? assault.nells - cancelled : 0;
  const rolls = { roll: attack.told.rolls[0], defence: dodge?.works ? dodge.told.rolls[0] : reply?.told.rolls[0] };
  const stopped = { by: attacker, at: defender, with: spellText(assault), result: "miss", ...rolls } as const;

  return together(
    attack.told,
    dodge?.told ?? {},
    reply?.told ?? {},
    {
      notes:
        cancelled > 0
          ? [{ text: `The counter cancels ${through > 0 ? counted(cancelled, "nell") : "all of it"}.` }]
          : [],
    },
    through > 0 ? strike(attacker, defender, { ...assault, nells: through }, attack.told) : {},
    attack.works && through === 0 ? { blows: [stopped] } : {},
    spell && reply?.works && defence !== "counter"
      ? strike(defender, attacker, spell, reply.told, defence === "avoid-and-assault")
      : {},
  );
}
