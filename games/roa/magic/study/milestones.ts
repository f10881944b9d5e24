import { everyoneIn } from "../../../../src/kit/cast.ts";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import type { Happening } from "../../../../src/kit/module.ts";
import { DAY, type Span } from "../../../../src/kit/time.ts";
import { isBedridden, isDead, isDown } from "../../character/health.ts";
import { optionsOf } from "../../settings.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn, type Due, type Turn, type World } from "../../types.ts";
import { aim, beginCasting, pay } from "../casting/begin.ts";
import { whyNotCast } from "../casting/chance.ts";
import { surroundingsOf } from "../casting/surroundings.ts";
import { enchant, nextInEnchanting } from "../items/bench.ts";
import { daysOf } from "../items/costs.ts";
import type { Project } from "../types.ts";
import { lastDay, nextInReading, read } from "./books.ts";
import { practiceSpell, practiseCasting } from "./learning.ts";
import { abandon, activeProject, endProject, spoilsIfLeft } from "./projects.ts";
import { nextInResearch, research, risksAccident } from "./research.ts";

// When each project next needs the rules, as a count of its own days.

function nextDay(project: Project): number {
  switch (project.kind) {
    case "research":
      return nextInResearch(project);
    case "enchant":
      return nextInEnchanting(project);
    case "read":
      return nextInReading(project);
    case "chant":
      return project.casting.spell.level;
  }
}

/** The day of its own on which it is done. */
export function lastDayOf(project: Project): number {
  if (project.kind === "research") return project.needed;
  if (project.kind === "enchant") return daysOf(project.steps);
  return project.kind === "read" ? lastDay(project.book) : nextDay(project);
}

function rollsNext(worker: RoaCharacter, project: Project): boolean {
  if (project.kind === "research") return risksAccident(worker, project, nextDay(project));
  return project.kind !== "read" || (project.book.trap && project.settled === 0);
}

function chant(turn: Turn, caster: RoaCharacter, project: Project & { kind: "chant" }): Happening[] {
  const { casting } = project;
  endProject(turn, caster.id, project);
  const aimed = aim(turn.world, caster, casting.spell, {
    targets: [...casting.targets],
    weapon: casting.weapon,
    into: casting.into,
  });
  const whyNot = "code" in aimed ? aimed : whyNotCast(caster, casting, surroundingsOf(turn.world, caster.scene));
  if (!whyNot && !("code" in aimed)) {
    pay(turn, casting);
    beginCasting(turn, { ...casting, targets: aimed.targets });
  }
  return [
    {
      text: `${caster.name}’s chant ends. ${whyNot?.message ?? ""}`.trim(),
      audience: whoKnowsSheet(caster),
      stops: true,
    },
  ];
}

function reach(turn: Turn, id: string): Happening[] {
  const worker = characterIn(turn.world, id);
  const project = activeProject(worker.sheet);
  // Days in bed may have put it off.
  if (!project || project.days < nextDay(project)) return [];
  switch (project.kind) {
    case "research":
      return research(turn, worker, project);
    case "enchant":
      return enchant(turn, worker, project);
    case "read":
      return read(turn, worker, project);
    case "chant":
      return chant(turn, worker, project);
  }
}

const unforeseen = {
  research: "research, week by week",
  enchant: "castings at the bench",
  read: "reading",
  chant: "chanted spell",
};

export function projectsDue(world: World, spent: Span["spent"]): Due[] {
  const { time, state } = world;
  const after = (days: number) => time + Math.max(1, days * DAY - (state.downtime % DAY));
  const rolled = spent === "routine" && optionsOf(world.settings).practiceRolls;
  return everyoneIn(world.characters).flatMap((worker): Due[] => {
    const { id: character, name, sheet } = worker;
    if ((sheet.projects.length === 0 && !rolled) || isDead(worker)) return [];
    const lost = sheet.projects.find((each) => isLost(worker, each));
    if (lost) return [loss(worker, lost, time)];
    const atWork = spent === "routine" && !isBedridden(worker);
    const project = atWork ? activeProject(sheet) : undefined;
    const spell =
      rolled && !project && sheet.damage === 0
        ? practiceSpell(worker, Math.floor(state.downtime / DAY) % 7)
        : undefined;
    const practises = rolled && atWork && !project && practiceSpell(worker);
    return [
      ...(project
        ? [
            {
              time: after(nextDay(project) - project.days),
              character,
              unforeseen: rollsNext(worker, project) ? `${name}’s ${unforeseen[project.kind]}.` : undefined,
              happen: (turn: Turn) => reach(turn, character),
            },
          ]
        : []),
      ...(practises
        ? [
            {
              time: after(1),
              character,
              unforeseen: `${name}’s practice.`,
              happen: (turn: Turn) => (spell ? practiseCasting(turn, character, spell) : []),
            },
          ]
        : []),
      ...sheet.projects.flatMap((each) => (isNeglected(worker, each, spent) ? [lapse(worker, each, time)] : [])),
    ];
  });
}

/** The book or the item has been given away, or broken. */
const isLost = ({ belongings }: RoaCharacter, project: Project) =>
  "belonging" in project &&
  project.belonging !== undefined &&
  !belongings.some(({ id, quantity }) => id === project.belonging && quantity > 0);

const loss = (worker: RoaCharacter, project: Project, time: number): Due => ({
  time: time + 1,
  character: worker.id,
  happen(turn) {
    endProject(turn, worker.id, project);
    const thing = project.kind === "read" ? "book" : "item";
    const text = `${worker.name} no longer has the ${thing}, and gives up “${project.title}”.`;
    return [{ text, audience: whoKnowsSheet(worker) }];
  },
});

/** An enchantment that has begun, and is not being worked on. */
export const isNeglected = (
  worker: RoaCharacter,
  project: Project,
  spent: Span["spent"],
): project is Project & { kind: "enchant" } =>
  spoilsIfLeft(project) && (spent !== "routine" || !project.active || isDown(worker) || isBedridden(worker));

const lapse = (worker: RoaCharacter, project: Project & { kind: "enchant" }, time: number): Due => ({
  time: time + DAY + 1 - project.idle,
  character: worker.id,
  happen(turn) {
    abandon(turn, worker.id, project);
    return [
      {
        text: `${worker.name} has left the bench for more than a day, and the work is spoiled.`,
        audience: whoKnowsSheet(worker),
      },
    ];
  },
});
