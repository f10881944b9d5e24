import type { Note } from "../../../../src/kit/card.ts";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import type { Happening } from "../../../../src/kit/module.ts";
import { named } from "../../../../src/kit/phrase.ts";
import { fullMana, skillFor } from "../../character/magic.ts";
import { skillsIn } from "../../downtime/routine.ts";
import { weekdaysOf } from "../../downtime/week.ts";
import { award } from "../../rolls/learning.ts";
import { ABORT_MARGIN, type Miscast, miscastOf, needsEffectDie } from "../../rules/casting.ts";
import { branchSkill, type Magic, magicOfSkill, magics } from "../../rules/magic.ts";
import { NEW_SPELL_EXPERIENCE } from "../../rules/research.ts";
import { PERCENTILE } from "../../rules/skill-roll.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn, rollSecretly, type Turn } from "../../types.ts";
import { layCurse } from "../lasting/curses.ts";
import type { KnownSpell } from "../spell.ts";

/** A new spell teaches by its level, shared among its branches. */
export function learnSpell(turn: Turn, id: string, spell: KnownSpell): Note[] {
  turn.change(id, { type: "spell-learned", spell });
  const share = (NEW_SPELL_EXPERIENCE * spell.level) / spell.branches.length;
  return spell.branches.flatMap((branch) => award(turn, id, branchSkill(spell.magic, branch), share).notes);
}

/** The Storyteller's gift of a spell. A monster earns nothing by it, and nor does someone who had it already. */
export function teach(turn: Turn, { id, sheet }: RoaCharacter, spell: KnownSpell): void {
  if (sheet.monster || named(sheet.spells, spell.name)) turn.change(id, { type: "spell-learned", spell });
  else learnSpell(turn, id, spell);
}

/** On waking: a day in which more than half of one's mana was used earns 1, in the branch that was used most. */
export function learnFromUse(turn: Turn, { id, sheet }: RoaCharacter): void {
  for (const magic of magics.filter((each) => 2 * sheet.manaSpent[each] > fullMana(sheet, each))) {
    const [most] = Object.entries(sheet.used)
      .filter(([skill]) => magicOfSkill.get(skill) === magic)
      .sort(([, a], [, b]) => b - a);
    if (most && !sheet.monster) award(turn, id, most[0], 1);
  }
}

/** The two tables, for magic that goes wrong out of anyone's sight. */
export function rollMiscast(turn: Turn, magic: Magic, uncontrolled = false): Miscast {
  const first = rollSecretly(turn, "Miscast power", "1D6");
  return miscastOf(
    magic,
    first,
    needsEffectDie(first, uncontrolled) ? rollSecretly(turn, "Miscast effect", "1D6") : undefined,
    uncontrolled,
  );
}

/** The easiest known spell in a branch that someone practises on this day of the week, or on any. */
export function practiceSpell({ sheet }: RoaCharacter, weekday?: number): KnownSpell | undefined {
  const weekdays = weekdaysOf(sheet.routine.activities);
  const practised = sheet.routine.activities.flatMap((each, index) =>
    each.kind === "practise" && (weekday === undefined || weekdays[index]?.includes(weekday)) ? skillsIn(each) : [],
  );
  return sheet.spells
    .filter(({ magic, branches }) => branches.some((branch) => practised.includes(branchSkill(magic, branch))))
    .sort((a, b) => a.level - b.level)[0];
}

/** By a setting: casts until more than half of the day's mana is gone. Only a curse does lasting harm. */
export function practiseCasting(turn: Turn, id: string, spell: KnownSpell): Happening[] {
  const caster = characterIn(turn.world, id);
  const safe = skillFor(caster.sheet, spell).total - 10 * spell.level + ABORT_MARGIN;
  const castings = Math.floor(fullMana(caster.sheet, spell.magic) / 2 / spell.level) + 1;
  for (let cast = 0; cast < castings && safe < 100; cast++) {
    if (rollSecretly(turn, "Practice", PERCENTILE) > safe && rollMiscast(turn, spell.magic).cursed) {
      return [
        { text: `Something goes wrong at ${caster.name}’s practice.`, audience: whoKnowsSheet(caster), stops: true },
        ...layCurse(turn, id).notes,
      ];
    }
  }
  return [];
}
