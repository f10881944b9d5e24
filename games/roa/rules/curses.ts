import type { Ability } from "./abilities.ts";

export interface CurseKind {
  readonly name: string;
  readonly text: string;
  /** 1D6 comes off one of these. */
  readonly saps?: readonly Ability[];
  readonly years?: number;
  /** One of these is drawn. */
  readonly forms?: readonly string[];
  /** House rules: what it does to the dice. Without a skill, to all of them. */
  readonly hinders?: { readonly by: number; readonly skill?: string };
}

export const curseNames = [
  "warts",
  "aging",
  "crippled",
  "ugliness",
  "weakness",
  "clumsiness",
  "nocturnal",
  "lycanthropy",
  "avoidance",
  "distrust",
  "radiance",
  "chill",
  "heat",
] as const;

export type CurseName = (typeof curseNames)[number];

export const curses: Readonly<Record<CurseName, CurseKind>> = {
  warts: { name: "Warts", text: "They will not come off.", forms: ["on the nose", "on the hands", "everywhere"] },
  aging: { name: "Aging", text: "Ten years are gone.", years: 10 },
  crippled: {
    name: "Crippled",
    text: "All skills are at −10.",
    forms: ["a withered arm", "a lame leg", "a clawed hand", "a humped back", "deaf", "blind"],
    hinders: { by: -10 },
  },
  ugliness: { name: "Ugliness", text: "The face has changed.", saps: ["appearance"] },
  weakness: { name: "Weakness", text: "The body has wasted.", saps: ["strength", "constitution"] },
  clumsiness: { name: "Clumsiness", text: "The hands do not obey.", saps: ["dexterity"] },
  nocturnal: { name: "Nocturnal", text: "Daylight hurts and dazzles: all skills are at −20 from morning to dark." },
  lycanthropy: { name: "Lycanthropy", text: "A wolf on the night of each full moon." },
  avoidance: {
    name: "Avoidance",
    text: "Animals within 100 feet flee, unless they resist with Power. Riding is at −30.",
    hinders: { by: -30, skill: "Riding" },
  },
  distrust: { name: "Distrust", text: "Anyone within 10 feet who fails to resist with Power suspects the worst." },
  radiance: {
    name: "Radiance",
    text: "Skin prickles and hair lifts within 10 feet. Stealth is at −30.",
    hinders: { by: -30, skill: "Stealth" },
  },
  chill: { name: "Chill", text: "It is 20 degrees colder within 10 feet, for everyone else." },
  heat: { name: "Heat", text: "It is 10 degrees warmer within 10 feet, for everyone else." },
};
