import { everyoneIn } from "../../../src/kit/cast.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import type { Round } from "../../../src/kit/module.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { canAct } from "../actions/spending.ts";
import { isDown, type PointsCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import type { Turn, World } from "../types.ts";

export const fightIn = ({ state, scene }: World): Fight | undefined => lookUp(state.fights, scene);

export const setFight = (turn: Turn, fight?: Fight): void =>
  turn.record({ type: "fight-set", scene: turn.world.scene, fight });

/** Hidden foes take no part, or the length of a fight would give them away. */
export const inSight = ({ characters, scene }: World): PointsCharacter[] =>
  everyoneIn(characters).filter((each) => each.scene === scene && !each.hidden);

export const yetToAct = (world: World, fight: Fight): PointsCharacter[] =>
  inSight(world).filter((each) => each.side !== "bystander" && canAct(world, each) && !fight.acted.includes(each.id));

export function roundOf(world: World): Round | undefined {
  const fight = fightIn(world);
  const party = fight ? yetToAct(world, fight).filter(({ side }) => side === "party") : [];
  return fight && { number: fight.round, yetToAct: party.map(({ id }) => id) };
}

/** What is told from here on is part of the round that the scene is in. */
export function enterRound(turn: Turn): void {
  const fight = fightIn(turn.world);
  turn.inRound(fight && { fight: fight.id ?? turn.world.scene, number: fight.round });
}

export function beginRound(turn: Turn, fight: Fight): void {
  setFight(turn, fight);
  enterRound(turn);
  turn.tell({ style: "heading", title: `Round ${fight.round}` });
  turn.inRound();
}

/** In a fight, each character does one thing a round, in the order in which they are posted. */
export function takeTurn(turn: Turn, { id, name }: PointsCharacter): void {
  const fight = fightIn(turn.world);
  if (!fight) return;
  if (fight.acted.includes(id)) refuse("acted", `${name} has acted in round ${fight.round}, and waits for the next.`);
  setFight(turn, { ...fight, acted: [...fight.acted, id] });
  enterRound(turn);
}

export function beginFight(turn: Turn): void {
  beginRound(turn, { id: turn.newId(), round: 1, acted: [], opponents: {} });
}

export function endFight(turn: Turn): void {
  const party = inSight(turn.world).filter(({ side }) => side === "party");
  const facts = party.length > 0 && party.every(({ sheet }) => isDown(sheet)) ? ([{ kind: "defeat" }] as const) : [];
  setFight(turn);
  turn.inRound();
  turn.tell({ style: "notice", icon: "melee", title: "The fight is over", facts });
}

export function endFightIfWon(turn: Turn): void {
  const up = inSight(turn.world).filter(({ sheet }) => !isDown(sheet));
  const has = (side: string) => up.some((each) => each.side === side);
  if (fightIn(turn.world) && !(has("party") && has("foe"))) endFight(turn);
}
