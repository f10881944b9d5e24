import { z } from "zod";
import type { Note } from "../../../src/kit/card.ts";
import { everyoneIn } from "../../../src/kit/cast.ts";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { MOST_EXPERIENCE } from "../rules/levels.ts";
import { optionsOf } from "../settings.ts";
import { levelOf, type PointsCharacter } from "../sheet.ts";
import { command, setOnSheet, type Turn } from "../types.ts";

function gain(turn: Turn, character: PointsCharacter, amount: number): Note[] {
  const { id, name, sheet } = character;
  const gained = Math.min(amount, MOST_EXPERIENCE - sheet.experience);
  if (gained <= 0) return [];
  const experience = sheet.experience + gained;
  setOnSheet(turn, id, { experience, experiencePool: sheet.experiencePool + gained });
  const level = levelOf({ ...sheet, experience });
  const rise = level > levelOf(sheet) ? `, and is now level ${level}` : "";
  return [
    { text: `${name} earns ${gained.toLocaleString("en")} experience${rise}.`, audience: whoKnowsSheet(character) },
  ];
}

/** Where it is shared, what does not divide goes to the one who earned it. */
export function earn(turn: Turn, id: string | undefined, amount: number): Note[] {
  const { characters, settings } = turn.world;
  const doer = characters[id ?? ""];
  if (doer?.side !== "party") return [];
  const shares = ({ side, scene, follower, sheet }: PointsCharacter) =>
    side === "party" && scene === doer.scene && !follower && !sheet.dead;
  const others = optionsOf(settings).sharedExperience
    ? everyoneIn(characters).filter((each) => each !== doer && shares(each))
    : [];
  const share = Math.floor(amount / (others.length + 1));
  return [...gain(turn, doer, amount - share * others.length), ...others.flatMap((each) => gain(turn, each, share))];
}

export const awardCommand = command({
  type: "points.award",
  summary: "Gives each of some characters experience, as for a mission. Levels rise by themselves.",
  by: "storyteller",
  fields: {
    characters: z.array(field.id).min(1).max(200),
    experience: field.whole(1, MOST_EXPERIENCE),
    reason: field.line(200).default(""),
  },
  decide({ characters, experience, reason }, turn) {
    const earners = [...new Set(characters)].map((id) => turn.seen(id));
    turn.tell({
      icon: "person",
      audience: earners.some(({ side }) => side === "party") ? "everyone" : "storyteller",
      title: reason || "Experience",
      notes: earners.flatMap((each) => gain(turn, each, experience)),
      facts: [{ kind: "experience", points: experience }],
      rule: "points-levels",
    });
  },
});
