import { type Character, hasCondition, whoKnowsSheet } from "../../src/kit/character.ts";
import type { Due, Happening } from "../../src/kit/module.ts";
import { counted } from "../../src/kit/phrase.ts";
import { DAY, type Span, type Stretch } from "../../src/kit/time.ts";
import { type Caster, type Pool, poolOf } from "./caster.ts";
import { open } from "./casting/effects.ts";
import { careOf, die, lifeOf, reviewBed } from "./mages/life.ts";
import { finishStudy } from "./mages/study.ts";
import { boostOf, channelsOf, isChannelling, readyAt } from "./rituals/projects.ts";
import { setProject } from "./rituals/rituals.ts";
import { D20, succeeds } from "./rules/casting.ts";
import { filled, type Flow, fullAt, NELL, wholeNells } from "./rules/flow.ts";
import { BEDRIDDEN } from "./rules/hindrances.ts";
import { flowIn } from "./rules/land.ts";
import {
  isBedridden,
  isNeglected,
  MADNESS_KILLS,
  pointsToWalk,
  recovered,
  riskOfMadness,
  secondsTo,
  stagesOfMadness,
} from "./rules/life.ts";
import { type AnaamsTypes, casterOf, castersIn, change, landAt, type Turn, type World } from "./types.ts";

const MONTH = 30 * DAY;

/** What a pool gains where its owner stands. Nothing, while that goes into a complex spell. */
export const flowInto = (world: World, { id, scene }: Character, { name }: Pool): Flow =>
  flowIn(landAt(world, scene), name, isChannelling(world, id, name) ? [] : [boostOf(casterOf(world, id), name)]);

export const storeOf = ({ held, capacity }: Pool) => ({ held, capacity: capacity * NELL });

const isStudying = (world: World, character: Character, spent: Span["spent"]) =>
  spent === "routine" && !world.host.isDown(character.id) && !hasCondition(character, BEDRIDDEN);

export function accrue(turn: Turn, { from, seconds, spent }: Stretch): void {
  const { world } = turn;
  for (const [character, caster] of castersIn(world)) {
    const { id } = character;
    if (world.host.isDead(id)) continue;
    const pools = caster.pools.map((pool) => ({
      ...pool,
      held: filled(storeOf(pool), flowInto(world, character, pool), from, seconds),
    }));
    if (pools.some(({ held }, index) => held !== caster.pools[index]?.held)) change(turn, id, { pools });
    const { study } = caster;
    if (study && isStudying(world, character, spent))
      change(turn, id, { study: { ...study, done: Math.min(study.done + seconds, study.days * DAY) } });
    if (caster.lifeSpent === 0) continue;
    const [life, care] = [lifeOf(world, id), careOf(world, character, spent === "resting")];
    const { current, mended } = recovered(life, care, seconds);
    change(turn, id, {
      lifeSpent: life.full - current,
      mended,
      neglected: isNeglected(life, care) ? caster.neglected + seconds : 0,
    });
  }
  for (const [id, project] of Object.entries(world.state.projects)) {
    const stored = channelsOf(world, id, project).map((channel) => filled(channel, channel.flow, from, seconds));
    if (stored.some((held, index) => held !== project.stored[index])) setProject(turn, id, { ...project, stored });
  }
}

type Coming = Omit<Due<AnaamsTypes>, "character">;

const quiet = (): Happening[] => [];

function lifeDue(world: World, character: Character, caster: Caster, spent: Span["spent"]): Coming[] {
  const { id, name } = character;
  const [life, care] = [lifeOf(world, id), careOf(world, character, spent === "resting")];
  const audience = whoKnowsSheet(character);
  if (isNeglected(life, care)) {
    if (world.state.matters.some((each) => each.kind === "neglect" && each.character === id)) return [];
    function happen(turn: Turn): Happening[] {
      change(turn, id, { neglected: 0 });
      open(turn, id, { kind: "neglect" });
      return [{ text: `${name} has lain a day without care.`, audience, stops: true }];
    }
    return [{ time: world.time + Math.max(1, DAY - caster.neglected), happen }];
  }
  const seconds = secondsTo(isBedridden(life) ? pointsToWalk(life.full) : life.full, life, care);
  const mended = [{ text: `${name} has all their life manna again.`, audience }];
  return seconds
    ? [{ time: world.time + seconds, happen: (turn) => (isBedridden(life) ? reviewBed(turn, id) : mended) }]
    : [];
}

function madnessDue(world: World, character: Character, { priesthood }: Caster): Coming[] {
  const { id, name } = character;
  const bodiless = world.host.isDead(id);
  if (!priesthood || (bodiless && priesthood.vessels.length === 0)) return [];
  const risk = riskOfMadness(priesthood.vessels, priesthood.taint, bodiless);
  function happen(turn: Turn): Happening[] {
    const { priesthood: now } = casterOf(turn.world, id);
    if (!now || !succeeds(turn.roll({ purpose: "Madness", notation: D20, audience: "storyteller" }).total, risk))
      return [];
    const madness = Math.min(now.madness + 1, MADNESS_KILLS);
    const lost = madness === MADNESS_KILLS;
    change(turn, id, { priesthood: { ...now, madness, vessels: lost ? [] : now.vessels } });
    const text = `${name}’s mind is now ${stagesOfMadness[madness] ?? ""}.`;
    return [
      { text, audience: whoKnowsSheet(character), stops: character.side === "party" },
      ...(lost ? die(turn, id) : []),
    ];
  }
  const unforeseen = `Each month, ${risk} in 20 that ${name}’s madness deepens.`;
  return risk > 0 ? [{ time: (Math.floor(world.time / MONTH) + 1) * MONTH, unforeseen, happen }] : [];
}

function studyDue(world: World, character: Character, { study }: Caster, spent: Span["spent"]): Coming[] {
  if (!study || !isStudying(world, character, spent)) return [];
  const unforeseen = study.way === "teacher" ? undefined : `What ${character.name}’s study comes to, on 1D20.`;
  const time = world.time + Math.max(1, study.days * DAY - study.done);
  return [{ time, unforeseen, happen: (turn) => finishStudy(turn, character, study) }];
}

/** The clock also stops as each school is stored in full, because its flow then turns back to the pools. */
function projectDue(world: World, character: Character): Coming[] {
  const project = world.state.projects[character.id];
  if (!project) return [];
  const fills = channelsOf(world, character.id, project).map((channel) => fullAt(channel, channel.flow, world.time));
  const news = { text: `${character.name} can now cast ${project.ritual.name}.`, audience: whoKnowsSheet(character) };
  return [
    ...fills.map((time) => ({ time, happen: quiet })),
    { time: readyAt(world, character.id, project), happen: () => [{ ...news, stops: character.side === "party" }] },
  ].flatMap(({ time, happen }) => (time !== undefined && time > world.time ? [{ time, happen }] : []));
}

export const agenda = (world: World, spent: Span["spent"]): Due<AnaamsTypes>[] =>
  castersIn(world).flatMap(([character, caster]) =>
    [
      ...(caster.lifeSpent > 0 ? lifeDue(world, character, caster, spent) : []),
      ...studyDue(world, character, caster, spent),
      ...projectDue(world, character),
      ...madnessDue(world, character, caster),
    ].map((due) => ({ ...due, character: character.id })),
  );

export function progress(before: World, after: World, id: string): string[] {
  const [was, is] = [casterOf(before, id), casterOf(after, id)];
  const manna = is.pools.flatMap(({ name, held }) => {
    const more = wholeNells(held) - wholeNells(poolOf(was, name)?.held ?? held);
    return more === 0 ? [] : [`${more > 0 ? "regains" : "loses"} ${counted(Math.abs(more), "nell")} of ${name}`];
  });
  const stored = ({ state }: World) => state.projects[id]?.stored.reduce((sum, held) => sum + wholeNells(held), 0) ?? 0;
  const studied = Math.floor(((is.study?.done ?? 0) - (was.study?.done ?? 0)) / DAY);
  return [
    ...manna,
    ...(stored(after) > stored(before) ? [`stores ${counted(stored(after) - stored(before), "nell")}`] : []),
    ...(is.lifeSpent < was.lifeSpent ? [`regains ${counted(was.lifeSpent - is.lifeSpent, "nell")} of life`] : []),
    ...(studied > 0 ? [`studies for ${counted(studied, "day")}`] : []),
  ];
}
