import { z } from "zod";
import { everyoneIn } from "../../../../src/kit/cast.ts";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import * as field from "../../../../src/kit/fields.ts";
import type { Happening } from "../../../../src/kit/module.ts";
import { moneyText, SILVER } from "../../../../src/kit/money.ts";
import { counted, named, sameName } from "../../../../src/kit/phrase.ts";
import type { Question } from "../../../../src/kit/question.ts";
import { refuse, refuseIf } from "../../../../src/kit/refusal.ts";
import { whyNoOwnMagic } from "../../../../src/kit/settings.ts";
import { asKnown, skillFor } from "../../character/magic.ts";
import { librarySpell } from "../../creation/outfit.ts";
import { magics } from "../../rules/magic.ts";
import {
  MONTH_DAYS,
  monthlyCost,
  RESEARCH_DICE,
  researchDays,
  safeWeekChance,
  whyNotResearch,
} from "../../rules/research.ts";
import { PERCENTILE } from "../../rules/skill-roll.ts";
import { optionsOf } from "../../settings.ts";
import type { RoaCharacter, Sheet } from "../../sheet.ts";
import { command, rollSecretly, type Turn, type World } from "../../types.ts";
import { beginCasting } from "../casting/begin.ts";
import { designSchema, type KnownSpell } from "../spell.ts";
import type { Project } from "../types.ts";
import { forge } from "./forge.ts";
import { learnSpell } from "./learning.ts";
import { beginProject, endProject, setProject } from "./projects.ts";

type Research = Project & { kind: "research" };

const MOST_PROPOSALS = 10;

const isUnderWay = ({ spells, projects }: Sheet, name: string) =>
  named(spells, name) !== undefined ||
  projects.some((each) => each.kind === "research" && sameName(each.spell.name, name));

const propose = command({
  type: "roa.propose-spell",
  summary: "Asks the Storyteller to approve research into a `design` from the forge, or into a `spell` of the library.",
  by: "player",
  fields: {
    character: field.id,
    design: designSchema.optional(),
    spell: field.name.optional(),
    magic: z.enum(magics).optional(),
  },
  decide({ character, design, spell: name, magic }, turn) {
    const researcher = turn.able(character, "mind");
    refuseIf(whyNoOwnMagic(turn.world.settings));
    const { sheet } = researcher;
    const { content } = turn.world;
    const made = design
      ? forge({ ...content, spells: [...content.spells, ...sheet.spells] }, design)
      : librarySpell(content, name ?? "");
    const spell: KnownSpell = magic ? { ...made, magic } : asKnown(sheet, made);
    if (isUnderWay(sheet, spell.name)) refuse("taken", `${researcher.name} has a spell called ${spell.name} already.`);
    refuseIf(whyNotResearch(skillFor(sheet, spell).total, spell.level));
    const others = sheet.proposals.filter((each) => !sameName(each.spell.name, spell.name));
    if (others.length >= MOST_PROPOSALS)
      refuse("limit", `At most ${MOST_PROPOSALS} spells can wait for the Storyteller.`);
    turn.change(character, { type: "set", fields: { proposals: [...others, { id: turn.newId(), spell }] } });
    turn.tell({
      style: "notice",
      icon: "magic",
      audience: whoKnowsSheet(researcher),
      title: `${researcher.name} would like to research ${spell.name}, of level ${spell.level}`,
    });
  },
});

const judge = command({
  type: "roa.judge-spell",
  summary: "Approves a proposed spell, perhaps at another `level`, sends it back with a `comment`, or drops it.",
  by: "player",
  fields: {
    character: field.id,
    proposal: field.id,
    verdict: z.enum(["approve", "return", "drop"]),
    level: field.whole(1, 1000).optional(),
    comment: field.line(1000).default(""),
  },
  decide({ character, proposal: id, verdict, level, comment }, turn) {
    const researcher = turn.played(character);
    const { name, sheet } = researcher;
    if (verdict !== "drop" && !turn.actor.storyteller) refuse("forbidden", "Only the Storyteller can do that.");
    const proposal =
      sheet.proposals.find((each) => each.id === id) ?? refuse("not-found", "That spell is no longer waiting.");
    const others = sheet.proposals.filter((each) => each !== proposal);
    turn.change(character, {
      type: "set",
      fields: { proposals: verdict === "return" ? [...others, { ...proposal, comment }] : others },
    });
    const card = { icon: "magic", audience: whoKnowsSheet(researcher), rule: "research" } as const;
    if (verdict === "drop") return;
    if (verdict === "return") {
      turn.tell({
        ...card,
        title: `The Storyteller asks for changes to ${proposal.spell.name}`,
        notes: [{ text: comment }],
      });
      return;
    }

    const spell = { ...proposal.spell, level: level ?? proposal.spell.level };
    const skill = skillFor(sheet, spell).total;
    refuseIf(whyNotResearch(skill, spell.level));
    const needed = researchDays(
      rollSecretly(turn, "How long research takes", RESEARCH_DICE),
      skill,
      spell.level,
      optionsOf(turn.world.settings).rarity,
    );
    const turns = beginProject(turn, character, `Researching ${spell.name}`, { kind: "research", spell, needed });
    turn.tell({
      ...card,
      title: `${name} begins to research ${spell.name}, of level ${spell.level}`,
      notes: [
        {
          text: `It costs ${moneyText(SILVER * monthlyCost(spell.level))} a month, and goes on whenever time is passed as routine.`,
        },
        ...turns,
        { text: `It will take ${counted(needed, "day")}.`, audience: "storyteller" },
      ],
    });
  },
});

export const researchCommands = [propose, judge];

const nextOf = (every: number, after: number) => every * (Math.floor(after / every) + 1);

export const nextInResearch = ({ settled, needed }: Research): number =>
  settled < 0 ? 0 : Math.min(needed, nextOf(7, settled), nextOf(MONTH_DAYS, settled));

/** Pays for the month that begins, or says what is lacking. */
function stock(turn: Turn, { id, purse, belongings }: RoaCharacter, { spell }: Research): string | undefined {
  const cost = SILVER * monthlyCost(spell.level);
  const material =
    spell.material === undefined
      ? undefined
      : named(
          belongings.filter(({ quantity }) => quantity > 0),
          spell.material,
        );
  if (purse < cost) return moneyText(cost);
  if (spell.material !== undefined && !material) return spell.material;
  turn.pay(id, -cost);
  if (material) turn.useUp(id, material.id);
  return undefined;
}

const chanceOfSafeWeek = ({ sheet }: RoaCharacter, { spell }: Research) =>
  safeWeekChance(skillFor(sheet, spell).total, spell.level);

export const risksAccident = (researcher: RoaCharacter, project: Research, day: number): boolean =>
  day > 0 && day % 7 === 0 && chanceOfSafeWeek(researcher, project) < 100;

export function research(turn: Turn, researcher: RoaCharacter, project: Research): Happening[] {
  const { id, name } = researcher;
  const { spell, days, needed } = project;
  const audience = whoKnowsSheet(researcher);
  const lacking = days < needed && days % MONTH_DAYS === 0 ? stock(turn, researcher, project) : undefined;
  if (lacking !== undefined) {
    setProject(turn, id, { ...project, active: false });
    return [{ text: `${name}’s research waits for want of ${lacking}.`, audience, stops: true }];
  }
  setProject(turn, id, { ...project, settled: days });

  const news: Happening[] = [];
  if (
    risksAccident(researcher, project, days) &&
    rollSecretly(turn, "A week of experiments", PERCENTILE) > chanceOfSafeWeek(researcher, project)
  ) {
    beginCasting(turn, { caster: id, spell, targets: [id], accident: true });
    news.push({ text: `There is an accident in ${name}’s research.`, audience, stops: true });
  }
  if (days < needed) return news;
  endProject(turn, id, project);
  return [
    ...news,
    { text: `${name} has mastered ${spell.name}.`, audience, stops: true },
    ...learnSpell(turn, id, spell),
  ];
}

/** The party's designs that wait for the Storyteller's word. */
export const researchQuestions = ({ characters }: World): Question<Turn>[] =>
  everyoneIn(characters).flatMap(({ id: character, name, side, sheet }) =>
    sheet.proposals
      .filter(({ comment }) => side === "party" && comment === undefined)
      .map(({ id, spell }) => ({
        key: id,
        what: `${name} would like to research ${spell.name}`,
        impartially: { type: "roa.judge-spell", character, proposal: id, verdict: "approve" },
        calls: { character, what: "The Storyteller has judged your spell" },
      })),
  );
