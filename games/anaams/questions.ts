import { whoSees } from "../../src/kit/character.ts";
import { counted } from "../../src/kit/phrase.ts";
import type { Question } from "../../src/kit/question.ts";
import { breakCircle, setCircle, undecided } from "./casting/circles.ts";
import { settle } from "./casting/effects.ts";
import { bear } from "./casting/mishaps.ts";
import { landBlows, moveByDefault, setDuel, toMove } from "./duels/duels.ts";
import { reviewBed } from "./mages/life.ts";
import { readyAt } from "./rituals/projects.ts";
import { setProject } from "./rituals/rituals.ts";
import type { Circle, Duel, Matter } from "./state.ts";
import { castersIn, type Turn, type World } from "./types.ts";

export function titleOf({ characters }: World, matter: Matter): string {
  const name = characters[matter.character]?.name ?? "";
  switch (matter.kind) {
    case "effect":
      return `${name}’s ${matter.title} needs its effect`;
    case "mishap":
      return `${name}’s mishap of ${counted(matter.nells, "nell")} of ${matter.school}`;
    case "prayer":
      return `${name}’s prayer needs an answer`;
    case "theft":
      return `${name} reaches for another’s life`;
    case "neglect":
      return `${name} lies without care`;
  }
}

const rulings = {
  effect: "anaams.decide-effect",
  prayer: "anaams.answer-prayer",
  neglect: "anaams.judge-neglect",
  theft: "anaams.waive",
};

function matterQuestions(world: World): Question<Turn>[] {
  return world.state.matters.flatMap((matter): Question<Turn>[] => {
    const character = world.characters[matter.character];
    if (!character) return [];
    const { id, scene, side } = character;
    const audience = matter.kind === "neglect" && side !== "party" ? "storyteller" : whoSees(character);
    const common = { key: matter.id, what: titleOf(world, matter), audience, scene } as const;
    if (matter.kind === "mishap") {
      const byDefault = (turn: Turn) => bear(turn, turn.world.characters[id] ?? character, matter);
      return [{ ...common, character: id, stage: `mishap/${scene}`, byDefault }];
    }
    const calls = matter.kind === "neglect" ? undefined : { character: id, what: "Your magic has had its answer" };
    return [{ ...common, impartially: { type: rulings[matter.kind], matter: matter.id }, calls }];
  });
}

const duelQuestions = ({ state }: World): Question<Turn>[] =>
  Object.entries(state.duels).map(([scene, duel]) => ({
    key: `duel/${scene}/${duel.exchange}/${toMove(duel)}${duel.blows ? "/harm" : ""}`,
    what: duel.blows
      ? "Harm to roll in the duel"
      : duel.assault
        ? "An assault to answer in the duel"
        : "A move in the duel",
    character: toMove(duel),
    scene,
    seconds: duel.timer,
    byDefault: (turn) => moveByDefault(turn, duel),
  }));

/** By default nobody joins a circle, and its leader does not cast. */
function circleQuestions(world: World, scene: string, circle: Circle): Question<Turn>[] {
  const called = undecided(world, scene, circle);
  const shares = { ...circle.shares, ...Object.fromEntries(called.map(({ id }) => [id, 0])) };
  const byDefault = (turn: Turn) => setCircle(turn, { ...circle, shares });
  if (called.length > 0)
    return called.map(({ id }) => ({
      key: `circle/${scene}`,
      what: "A call to join a circle",
      character: id,
      scene,
      byDefault,
    }));
  const character = world.host.isDown(circle.leader) ? undefined : circle.leader;
  return [
    { key: `circle/${scene}/formed`, what: "The circle is ready to cast", character, scene, byDefault: breakCircle },
  ];
}

const ritualQuestions = (world: World): Question<Turn>[] =>
  Object.entries(world.state.projects).flatMap(([id, project]) => {
    const caster = world.characters[id];
    const ready = (readyAt(world, id, project) ?? Infinity) <= world.time;
    if (!ready || caster?.side !== "party" || world.host.isDown(id)) return [];
    const what = `${project.ritual.name} is ready to cast`;
    return [{ key: `ritual/${id}/${project.began}`, what, character: id, audience: { characters: [id] } }];
  });

export const questions = (world: World): Question<Turn>[] => [
  ...duelQuestions(world),
  ...matterQuestions(world),
  ...Object.entries(world.state.circles).flatMap(([scene, circle]) => circleQuestions(world, scene, circle)),
  ...ritualQuestions(world),
];

const standingIn = ({ characters, host }: World, scene: string, { attacker, defender }: Duel): string[] =>
  [attacker, defender].flatMap((id) => {
    const mage = characters[id];
    return mage?.scene === scene && !mage.hidden && !host.isDown(id) ? [mage.name] : [];
  });

/** Follows up whatever the host's own commands have done: a duellist felled, a Constitution changed, a caster gone. */
export function afterCommand(turn: Turn): void {
  const { state, characters, host } = turn.world;
  for (const id of Object.keys(state.casters)) if (!characters[id]) turn.record({ type: "caster-left", character: id });
  for (const id of Object.keys(state.projects)) if (!characters[id] || host.isDead(id)) setProject(turn, id);
  for (const matter of state.matters) if (!characters[matter.character]) settle(turn, matter);
  for (const [scene, { leader }] of Object.entries(state.circles)) {
    if (characters[leader]?.scene !== scene) setCircle(turn, undefined, scene);
  }
  for (const [scene, duel] of Object.entries(state.duels)) {
    if (standingIn(turn.world, scene, duel).length === 2) continue;
    landBlows(turn, duel);
    const standing = standingIn(turn.world, scene, duel);
    setDuel(turn, undefined, scene);
    turn.tell({
      style: "notice",
      icon: "magic",
      title: standing[0] ? `${standing[0]} wins the duel` : "The duel is over",
      notable: true,
    });
  }
  for (const [{ id }, { lifeSpent, priesthood }] of castersIn(turn.world))
    if (lifeSpent > 0 || priesthood) reviewBed(turn, id);
}
