import { z } from "zod";
import { sumBy } from "../../../../src/kit/arithmetic.ts";
import type { Note } from "../../../../src/kit/card.ts";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import * as field from "../../../../src/kit/fields.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { takeUp } from "../../rolls/learning.ts";
import { readingRate } from "../../rules/books.ts";
import { branchSkill } from "../../rules/magic.ts";
import type { Sheet } from "../../sheet.ts";
import { characterIn, command, type Turn } from "../../types.ts";
import { gearIn, setTraits } from "../items/stores.ts";
import type { Project, Work } from "../types.ts";

const MOST_PROJECTS = 20;

export const activeProject = ({ projects }: Sheet): Project | undefined => projects.find(({ active }) => active);

/** An enchantment that has begun. */
export const spoilsIfLeft = (project: Project): project is Project & { kind: "enchant" } =>
  project.kind === "enchant" && project.belonging !== undefined && project.days > 0;

/** What one day of a project earns in each skill, and the rating that it cannot go past. */
export function lessonsOf(work: Work): { skill: string; points: number; most?: number }[] {
  switch (work.kind) {
    case "research":
      return work.spell.branches.map((branch) => ({
        skill: branchSkill(work.spell.magic, branch),
        points: work.spell.branches.length === 1 ? 2 : 1,
      }));
    case "enchant":
      return [{ skill: branchSkill(work.steps.at(-1)?.spell?.magic ?? "wizard", "enchantment"), points: 2 }];
    case "read": {
      const { magic, branches, spread, fake, kind } = work.book;
      const whole = sumBy(branches, (branch) => spread?.[branch] ?? 1);
      return branches.map((branch) => ({
        skill: branchSkill(magic, branch),
        points: fake ? 0 : (readingRate(work.book) * (spread?.[branch] ?? 1)) / whole,
        most: kind === "manual" ? 50 : undefined,
      }));
    }
    case "chant":
      return [];
  }
}

/** Whenever nothing is left active, the first work in the queue takes its turn. */
function changeProjects(turn: Turn, id: string, change: (projects: readonly Project[]) => readonly Project[]): void {
  const changed = change(characterIn(turn.world, id).sheet.projects);
  const next = changed.some(({ active }) => active) ? undefined : changed.find(({ queued }) => queued);
  const projects = changed.map((each) => (each === next ? { ...each, active: true, queued: false } : each));
  turn.change(id, { type: "set", fields: { projects } });
}

const setAside = (project: Project): Project =>
  project.active ? { ...project, active: false, queued: true } : project;

/** Only one is worked on at a time. */
export function setProject(turn: Turn, id: string, project: Project): void {
  changeProjects(turn, id, (all) =>
    all.map((each) => (each.id === project.id ? project : project.active ? setAside(each) : each)),
  );
}

export const endProject = (turn: Turn, id: string, project: Project): void =>
  changeProjects(turn, id, (all) => all.filter((each) => each.id !== project.id));

/** New work comes first, except that it waits for work at the bench, which spoils if it is left. Says which waits. */
export function beginProject(turn: Turn, id: string, title: string, work: Work, days = 0): Note[] {
  const { name, sheet } = characterIn(turn.world, id);
  if (sheet.projects.length >= MOST_PROJECTS) refuse("limit", `${name} has ${MOST_PROJECTS} things under way already.`);
  for (const { skill } of lessonsOf(work)) takeUp(turn, id, skill);
  const inHand = activeProject(sheet);
  const waits = inHand?.kind === "enchant";
  // Research pays for its first month before its first day.
  const project = {
    ...work,
    id: turn.newId(),
    title,
    days,
    settled: work.kind === "research" ? -1 : days,
    active: !waits,
    queued: waits,
  };
  changeProjects(turn, id, (all) => [...(waits ? all : all.map(setAside)), project]);
  if (!inHand) return [];
  return [{ text: waits ? `It begins when “${inHand.title}” is done.` : `“${inHand.title}” goes on afterwards.` }];
}

export const projectCommand = command({
  type: "roa.change-project",
  summary:
    "Pauses, resumes or abandons research, enchanting, reading or a chant. Resuming after a failure is uncontrolled.",
  by: "player",
  fields: { character: field.id, project: field.id, change: z.enum(["pause", "resume", "abandon"]) },
  decide({ character, project: id, change }, turn) {
    const worker = turn.played(character);
    const project =
      worker.sheet.projects.find((each) => each.id === id) ?? refuse("not-found", "That work is no longer under way.");
    const inHand = activeProject(worker.sheet);
    if (change === "resume" && inHand && inHand !== project && spoilsIfLeft(inHand))
      refuse("under-way", `“${inHand.title}” would spoil in a day. Pause it first, if you mean to leave it.`);
    if (change === "abandon") abandon(turn, character, project);
    else setProject(turn, character, { ...project, active: change === "resume", queued: false });
    const spoils = change === "pause" && spoilsIfLeft(project);
    turn.tell({
      style: "notice",
      icon: "magic",
      audience: whoKnowsSheet(worker),
      title: `${worker.name} ${change}s: ${project.title}`,
      notes: spoils ? [{ text: "It is spoiled if it is left for more than a day." }] : [],
    });
  },
});

/** An object that has been opened to magic closes for good when the work stops. */
export function abandon(turn: Turn, id: string, project: Project): void {
  endProject(turn, id, project);
  const gear = project.kind === "enchant" && project.days > 0 && gearIn(turn, id, project.belonging);
  if (gear) setTraits(turn, id, gear, { ruined: true });
}

/** A book keeps each reader's place, so that it teaches them once, whatever hands it goes through. */
export function workOn(turn: Turn, id: string, project: Project, worked: number): void {
  const days = project.days + worked;
  setProject(turn, id, { ...project, days, ...(project.kind === "enchant" && { idle: 0 }) });
  const gear = project.kind === "read" ? gearIn(turn, id, project.belonging) : undefined;
  const book = gear?.traits.book;
  if (book) setTraits(turn, id, gear, { book: { ...book, read: { ...book.read, [id]: days } } });
}
