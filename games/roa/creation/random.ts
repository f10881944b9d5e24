import type { Audience } from "../../../src/kit/audience.ts";
import type { RollLine } from "../../../src/kit/card.ts";
import { capitalise, named } from "../../../src/kit/phrase.ts";
import { asKnown } from "../character/magic.ts";
import type { Profession } from "../content-schema.ts";
import { abilities, type Abilities } from "../rules/abilities.ts";
import { blankSheet } from "../sheet.ts";
import type { Turn } from "../types.ts";
import { skillsFromLife, type Stage, WORKING_AGE } from "./life.ts";
import { firstSpells } from "./limits.ts";
import { type Arrival, outfit } from "./outfit.ts";

const YOUNGEST = 16;

/** Rolls abilities and a life in a profession: two childhood pastimes, an apprenticeship, and a hobby beside it. */
export function rollLife(turn: Turn, profession: Profession, ages: { from?: number; to: number }, audience: Audience) {
  const { content } = turn.world;
  const rolls: RollLine[] = [];
  const roll = (purpose: string, notation: string, shown = true) => {
    const rolled = turn.roll({ purpose, notation, audience });
    if (shown) rolls.push({ who: purpose, rolled });
    return rolled.total;
  };
  const pastime = (purpose: string, physical: boolean) => {
    const skills = content.skills.filter((skill) => !skill.social && !skill.combat && skill.physical === physical);
    return skills.length > 0 ? [skills[roll(purpose, `1D${skills.length}`, false) - 1]?.name ?? ""] : [];
  };
  const hoursAt = (skills: string[], hours: number) => Object.fromEntries(skills.map((skill) => [skill, hours]));

  const scores = Object.fromEntries(
    abilities.map((ability) => [ability, roll(capitalise(ability), "3D6")]),
  ) as Abilities;
  const { from = Math.min(YOUNGEST, ages.to), to } = ages;
  const age = from === to ? to : roll("Age", `1D${to - from + 1}+${from - 1}`);
  const games = [...pastime("A childhood game", true), ...pastime("A childhood game", true)];
  const hobby = pastime("A hobby", false);
  const life: Stage[] = [
    { from: 3, to: WORKING_AGE, trade: "Childhood", hours: hoursAt(games, 6) },
    { from: WORKING_AGE, to: age, trade: profession.name, hours: { ...hoursAt(hobby, 4), ...profession.hours } },
  ];
  const sheet = { ...blankSheet(scores), skills: skillsFromLife(content, life) };
  const spells = firstSpells(
    sheet,
    profession.spells.flatMap((name) => named(content.spells, name) ?? []).map((spell) => asKnown(sheet, spell)),
  );
  const arrival: Omit<Arrival, "name"> = {
    calling: profession.name,
    notes: "",
    age,
    purse: profession.purse,
    belongings: outfit(content, profession.gear),
    sheet: { ...sheet, spells, awakened: spells.length > 0 },
  };
  return { arrival, rolls };
}
