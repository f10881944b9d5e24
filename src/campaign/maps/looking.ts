import QuickLRU from "quick-lru";
import { partyIn } from "../../kit/cast.ts";
import type { Character } from "../../kit/character.ts";
import { fingerprint } from "../../kit/fingerprint.ts";
import { blockersOf, type Board } from "../../kit/maps/board.ts";
import { Fog } from "../../kit/maps/fog.ts";
import type { Ground } from "../../kit/maps/ground.ts";
import { eyeIn, type Lamp, type Point, type Segment } from "../../kit/maps/plan.ts";
import { sightFrom } from "../../kit/maps/sight.ts";
import { remembered } from "../../kit/remembered.ts";
import { revealAll } from "../characters/arrivals.ts";
import type { Decision } from "../engine/decision.ts";
import { changeBoard } from "./boards.ts";
import { groundIn } from "./ground.ts";
import { makeRoom, placeNewcomers } from "./placing.ts";

/** In squares. That much is felt for, even in the dark. */
const ARMS_REACH = 1.6;

const poolsOn = remembered<readonly Segment[], QuickLRU<string, string>>(() => new QuickLRU({ maxSize: 64 }));

function lighting(board: Board, lamps: readonly Lamp[]): string {
  const [blockers, key] = [blockersOf(board), JSON.stringify(lamps)];
  const pools = poolsOn(blockers);
  const known = pools.get(key);
  if (known !== undefined) return known;
  const lit = new Fog(board.plan);
  for (const { at, radius } of lamps) sightFrom(board.plan, eyeIn(at), blockers, 2 * radius + 0.5, lit);
  pools.set(key, String(lit));
  return lighting(board, lamps);
}

/** What one character sees of the map. */
function sightOf(ground: Ground, board: Board, id: string, at: Point): string {
  const { eyes } = ground.bodyOf(id);
  const look = (range: number, into?: Fog) =>
    sightFrom(board.plan, eyeIn(at), blockersOf(board), Math.min(range, board.sight), into);
  if (board.sight === 0) return "";
  if (eyes === "none") return String(look(ARMS_REACH));
  const open = look(board.sight);
  if (eyes === "dark" || ground.setting.light !== "dark") return String(open);
  const standing = board.plan.lamps ?? [];
  const carried = ground.lamps.slice(standing.length).map((lamp) => lighting(board, [lamp]));
  return String(look(ARMS_REACH, open.keep(new Fog(board.plan, lighting(board, standing), ...carried))));
}

/** Whoever of the party has a new view looks. */
function look(decision: Decision, scene: string): void {
  const ground = groundIn(decision, scene);
  const { board, light: around } = ground.setting;
  for (const { id, side } of board ? ground.cast : []) {
    const [at, old] = [ground.placeOf(id), board?.eyes[id]];
    if (!board || !at || side !== "party") continue;
    const { eyes } = ground.bodyOf(id);
    const carried = () => JSON.stringify(ground.lamps.slice(board.plan.lamps?.length));
    const light = eyes === "none" ? 1 : eyes === "usual" && around === "dark" ? fingerprint(carried()) : undefined;
    if (old?.revision === board.revision && old.at.x === at.x && old.at.y === at.y && old.light === light) continue;
    const sight = sightOf(ground, board, id, at);
    const explored = String(new Fog(board.plan, sight, old?.explored ?? ""));
    changeBoard(
      decision,
      { kind: "eyes", key: id, value: { at, revision: board.revision, sight, explored, light } },
      scene,
    );
  }
}

/** Reveals each unnoticed creature that one of the party now notices. Where sight is 0, its fog has to be lifted too. */
export function notice(decision: Decision, scene: string): void {
  const ground = groundIn(decision, scene);
  const { board } = ground.setting;
  const waiting = ground.cast.filter(({ id, unnoticed }) => unnoticed && ground.placeOf(id));
  if (!board || waiting.length === 0) return;
  const party = ground.cast.filter(
    (each) => each.side === "party" && ground.placeOf(each.id) && !decision.rules.game.glance(each).down,
  );
  const lifted = board.sight === 0 ? new Fog(board.plan, board.revealed) : undefined;
  const isNoticed = ({ id }: Character) => {
    const fogged = lifted && !lifted.knows(eyeIn(ground.placeOf(id) ?? { x: 0, y: 0 }));
    return party.some((hero) => (fogged ? ground.inReach(hero.id, id) : ground.notices(hero.id, id)));
  };
  const { scene: here } = decision;
  decision.scene = scene;
  // In reading order, so that their numbers tell nothing of how they were brought in.
  const square = ({ id }: Character) => ground.squaresOf(id)[0] ?? 0;
  revealAll(
    decision,
    waiting.filter(isNoticed).sort((a, b) => square(a) - square(b)),
  );
  decision.scene = here;
}

/** Where sight is 0, lifts the fog from whoever has just appeared, or has come within the party's reach. */
function uncover(decision: Decision, scene: string): void {
  const ground = groundIn(decision, scene);
  const { board } = ground.setting;
  if (board?.sight !== 0 || board.revealed === "") return;
  const { characters, maps } = decision.before.play;
  const fog = new Fog(board.plan, board.revealed);
  const party = ground.cast.filter(({ id, side }) => side === "party" && ground.placeOf(id));
  const hasMoved = (id: string) => ground.placeOf(id) !== maps[scene]?.tokens[id];
  const isMet = (id: string) =>
    characters[id]?.hidden !== false ||
    party.some((hero) => (hasMoved(id) || hasMoved(hero.id)) && ground.inReach(hero.id, id));
  const met = ground.cast.flatMap(({ id, side, hidden }) => {
    const at = ground.placeOf(id);
    return at && side !== "party" && !hidden && !fog.knows(eyeIn(at)) && isMet(id) ? [at] : [];
  });
  for (const at of met) sightFrom(board.plan, eyeIn(at), blockersOf(board), 1, fog);
  if (met.length > 0) changeBoard(decision, { kind: "set", fields: { revealed: String(fog) } }, scene);
}

/** After any command: everyone on a map has a square of their own, and the party sees what it can. */
export function keepGround(decision: Decision): void {
  const [{ play }, { play: before }] = [decision.state, decision.before];
  if ((["characters", "maps", "scenes", "time"] as const).every((key) => play[key] === before[key])) return;
  for (const scene of new Set([decision.scene, ...partyIn(play.characters).map((each) => each.scene)])) {
    if (!(scene in play.maps)) continue;
    placeNewcomers(decision, scene);
    makeRoom(decision, scene);
    notice(decision, scene);
    uncover(decision, scene);
    look(decision, scene);
  }
}
