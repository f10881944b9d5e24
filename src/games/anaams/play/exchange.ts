import { whoSees, type Character } from "../../../kernel/character.ts";
import { counted } from "../../../kernel/phrase.ts";
import { tally } from "../../../kernel/tally.ts";
import { proficiencyPart } from "../caster.ts";
import { castingTarget, diceFor, USUAL_DEXTERITY } from "../rules/casting.ts";
import type { Assault } from "../state.ts";
import { casterOf, schoolOf, type Turn } from "../terms.ts";
import { land, together, type Told } from "./effects.ts";
import { takeItem } from "./items.ts";
import { spend } from "./manna.ts";
import { drawMishap, landMishap } from "./mishaps.ts";
import type { Roller } from "./rolling.ts";

export const defences = ["avoid", "counter", "assault", "avoid-and-assault", "endure"] as const;

export interface Answer {
  readonly defence: (typeof defences)[number];
  /** The counter, or the fresh assault. */
  readonly spell?: Assault;
}

/** Rolls one spell of a duel. There is no time to counter its mishap. */
function loose(
  turn: Turn,
  dice: Roller,
  mage: Character,
  spell: Assault,
  purpose: string,
): { works: boolean; told: Told } {
  const { school, nells, item } = spell;
  if (item !== undefined) {
    takeItem(turn, mage.id, item);
    return { works: true, told: together({ notes: [{ text: `${mage.name} looses a prepared item.` }] }) };
  }
  const target = castingTarget(proficiencyPart(casterOf(turn.world, mage.id), school), nells);
  const notes = spend(turn, mage, school, nells);
  const { line, success } = dice.under(mage, `${purpose}, ${counted(nells, "nell")} of ${school}`, target);
  const cast = together({ rolls: [line], notes });
  if (success) return { works: true, told: cast };
  const { mishap, told } = drawMishap(turn, dice, mage, spell);
  return { works: false, told: together(cast, told, landMishap(turn, mage, mishap)) };
}

function strike(turn: Turn, target: Character, { school, nells }: Assault, halved = false): Told {
  const notation = diceFor(nells, schoolOf(turn.world, school).die);
  const { total, working } = turn.roll({ purpose: "An assault", notation, audience: whoSees(target) });
  const lessened = { label: "Cast while leaping", value: halved ? -Math.ceil(total / 2) : 0 };
  return land(turn, target.id, "damage", [{ label: working, value: total }, lessened]);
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
    { label: counted(nells, "nell"), value: -nells },
  ]);
  const { line, success } = dice.under(mage, "Avoid", target);
  return { works: success, told: together({ rolls: [line] }) };
}

/** An assault and its answer. They are cast together, so a counter is spent even on an assault that fails. */
export function exchange(
  turn: Turn,
  dice: Roller,
  [attacker, defender]: readonly [Character, Character],
  assault: Assault,
  answer: Answer,
): Told {
  const { defence, spell } = answer;
  const attack = loose(turn, dice, attacker, assault, "Assault");
  const dodge = attack.works && defence.startsWith("avoid") ? avoid(turn, dice, defender, assault) : undefined;
  const reply = spell && loose(turn, dice, defender, spell, defence === "counter" ? "Counter" : "Assault");
  const cancelled =
    defence === "counter" && reply?.works && attack.works ? Math.min(spell?.nells ?? 0, assault.nells) : 0;
  const through = attack.works && !dodge?.works ? assault.nells - cancelled : 0;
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
    through > 0 ? strike(turn, defender, { ...assault, nells: through }) : {},
    spell && reply?.works && defence !== "counter"
      ? strike(turn, attacker, spell, defence === "avoid-and-assault")
      : {},
  );
}
