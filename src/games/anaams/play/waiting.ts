import { whoSees } from "../../../kernel/character.ts";
import { lookUp } from "../../../kernel/keyed.ts";
import type { Asked } from "../../../kernel/module.ts";
import { counted } from "../../../kernel/phrase.ts";
import type { Duel, Matter } from "../state.ts";
import { castersIn, type Turn, type World } from "../terms.ts";
import { setCircle, undecided } from "./circles.ts";
import { landBlows, moveByDefault, setDuel, toMove } from "./duels.ts";
import { settle } from "./effects.ts";
import { reviewBed } from "./life.ts";
import { bear } from "./mishaps.ts";
import { setProject } from "./rituals.ts";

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

export function asks(world: World): Asked[] {
  const { matters, duels, circles } = world.state;
  return [
    ...matters.flatMap((matter) => {
      const character = world.characters[matter.character];
      const audience =
        character && (matter.kind === "neglect" && character.side !== "party" ? "storyteller" : whoSees(character));
      const of = matter.kind === "mishap" ? matter.character : undefined;
      return character ? [{ key: matter.id, text: titleOf(world, matter), audience, character: of }] : [];
    }),
    ...Object.entries(duels).map(([scene, duel]) => ({
      key: `duel/${scene}/${duel.exchange}/${toMove(duel)}${duel.blows ? "/harm" : ""}`,
      text: duel.blows
        ? "Harm to roll in the duel"
        : duel.assault
          ? "An assault to answer in the duel"
          : "A move in the duel",
      character: toMove(duel),
      seconds: duel.timer,
    })),
    ...Object.entries(circles).flatMap(([scene, circle]) =>
      undecided(world, scene, circle).map(({ id }) => ({
        key: `circle/${scene}`,
        text: "A call to join a circle",
        character: id,
      })),
    ),
  ];
}

/** Nobody joins a circle by default. */
export function takeDefaults(turn: Turn): void {
  const { state, scene, characters } = turn.world;
  const duel = lookUp(state.duels, scene);
  if (duel) return moveByDefault(turn, duel);
  for (const matter of state.matters) {
    const character = characters[matter.character];
    if (matter.kind === "mishap" && character?.scene === scene) bear(turn, character, matter);
  }
  const circle = lookUp(state.circles, scene);
  const silent = circle && undecided(turn.world, scene, circle).map(({ id }) => [id, 0] as const);
  if (circle && silent) setCircle(turn, { ...circle, shares: { ...circle.shares, ...Object.fromEntries(silent) } });
}

const standingIn = ({ characters, host }: World, scene: string, { attacker, defender }: Duel): string[] =>
  [attacker, defender].flatMap((id) => {
    const mage = characters[id];
    return mage?.scene === scene && !mage.hidden && !host.isDown(id) ? [mage.name] : [];
  });

/** Follows up whatever the host's own commands have done: a duellist felled, a Constitution changed, a caster gone. */
export function tidy(turn: Turn): void {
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
