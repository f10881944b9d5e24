import { z } from "zod";
import { type Character, whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import type { Happening } from "../../../src/kit/module.ts";
import { moneyText } from "../../../src/kit/money.ts";
import { counted, named } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { poolOf, type Study, waysToStudy } from "../caster.ts";
import { poolCalled, tellOfChange } from "../casting/manna.ts";
import { fail } from "../casting/mishaps.ts";
import { rollerOf } from "../casting/rolling.ts";
import { D20, succeeds } from "../rules/casting.ts";
import { MAGIC_USE, proficiencyIn, scoreOf } from "../rules/proficiency.ts";
import {
  chanceToLearn,
  DANGER_ALONE,
  SHORTEST_APPRENTICESHIP,
  studyAims,
  TRAP_NELLS,
  usualDays,
} from "../rules/study.ts";
import { casterOf, change, command, schoolCalled, type Turn } from "../types.ts";
import { becomeMage, checkCanLearn, learnSchool, setPool, setProficiency } from "./advancement.ts";

/** Gives what was gained, in words. */
function improve(turn: Turn, id: string, { aim, school }: Study): string {
  const caster = casterOf(turn.world, id);
  const pool = poolOf(caster, school);
  const raised = named(caster.proficiencies, aim === "magic-use" ? MAGIC_USE : proficiencyIn(school));
  if (!named(caster.proficiencies, MAGIC_USE)) {
    becomeMage(turn, id, "pupil", [school]);
    return `is now a pupil of ${school}`;
  }
  if (aim === "capacity" && pool) {
    setPool(turn, id, { ...pool, capacity: pool.capacity + 1 });
    return `can now hold ${counted(pool.capacity + 1, "nell")} of ${school}`;
  }
  if (raised) {
    setProficiency(turn, id, { ...raised, value: raised.value + 1 });
    return `now has ${raised.name} ${scoreOf(casterOf(turn.world, id).proficiencies, raised.name)}`;
  }
  learnSchool(turn, id, school);
  return `is now proficient in ${school}`;
}

export function finishStudy(turn: Turn, character: Character, study: Study): Happening[] {
  const { id, name } = character;
  const { way, school, trapped } = study;
  const audience = whoKnowsSheet(character);
  change(turn, id, { study: null });
  if (way === "teacher") return [{ text: `${name} ${improve(turn, id, study)}.`, audience }];

  const needed = chanceToLearn(way, turn.world.host.ability(id, "Intelligence") ?? 0);
  const { total } = turn.roll({ purpose: "Study", notation: D20, audience });
  const rolled = `(rolled ${total}, needing ${needed} or less)`;
  const sprung = way === "book" && trapped;
  if (!sprung && succeeds(total, needed)) return [{ text: `${name} ${improve(turn, id, study)} ${rolled}.`, audience }];
  if (!sprung && (way === "book" || total < DANGER_ALONE))
    return [{ text: `${name}’s study comes to nothing ${rolled}.`, audience }];
  const { notes } = fail(turn, rollerOf(turn), character, {
    school,
    nells: sprung ? TRAP_NELLS : total - DANGER_ALONE + 2,
  });
  const cause = sprung ? `${study.source} was trapped` : `An experiment of ${name}’s goes wrong ${rolled}`;
  return [{ text: `${cause}.`, audience, stops: true }, ...notes.map((note) => ({ ...note, audience }))];
}

const begin = command({
  type: "anaams.begin-study",
  summary:
    "Gives a character's routine time to study. A player can study alone; a teacher or a book is the Storyteller's to give.",
  by: "player",
  fields: {
    character: field.id,
    way: z.enum(waysToStudy),
    school: field.name,
    aim: z.enum(studyAims).default("school"),
    source: field.line(80).default(""),
    days: field.whole(1, 36_500).optional(),
    fee: field.money.default(0).describe("Paid at the start."),
    trapped: z.boolean().default(false),
  },
  decide({ character: id, way, school: called, aim: wanted, source, days: given, fee, trapped }, turn) {
    const character = turn.able(id, "mind");
    const { world } = turn;
    const caster = casterOf(world, id);
    checkCanLearn(world, character);
    if (!turn.actor.storyteller && (way !== "alone" || given !== undefined)) {
      refuse("forbidden", "Teachers, books and their terms are the Storyteller’s to give.");
    }
    if (caster.study) refuse("under-way", `${character.name} is studying already.`);
    const school = schoolCalled(world, called).name;
    const aim = named(caster.proficiencies, MAGIC_USE) ? wanted : "apprenticeship";
    if (aim === "capacity") poolCalled(world, character, school);
    const days = given ?? usualDays(way, aim);
    if (aim === "apprenticeship" && days < SHORTEST_APPRENTICESHIP) {
      refuse(
        "too-short",
        `A first training takes at least four years, which is ${SHORTEST_APPRENTICESHIP.toLocaleString("en")} days.`,
      );
    }
    turn.pay(id, -fee);
    const from = source || { teacher: "A teacher", book: "A book", alone: "" }[way];
    change(turn, id, { study: { way, school, aim, source: from, days, done: 0, trapped } });
    const how = way === "alone" ? "alone" : `${way === "book" ? "from" : "with"} ${source || from.toLowerCase()}`;
    tellOfChange(
      turn,
      character,
      `begins ${counted(days, "day")} of study ${how}${fee > 0 ? `, for ${moneyText(fee)}` : ""}`,
    );
  },
});

const stop = command({
  type: "anaams.stop-study",
  summary: "Gives a course of study up.",
  by: "player",
  fields: { character: field.id },
  decide({ character: id }, turn) {
    const character = turn.played(id);
    if (!casterOf(turn.world, id).study) refuse("not-found", `${character.name} is not studying.`);
    change(turn, id, { study: null });
    tellOfChange(turn, character, "gives up studying");
  },
});

export const studyCommands = [begin, stop];
