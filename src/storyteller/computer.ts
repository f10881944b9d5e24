import type { Result } from "../campaign/adventure/meetings.ts";
import { FIGHT_ON, optionsIn } from "../campaign/adventure/options.ts";
import { situationOf, type Situation } from "../campaign/adventure/situation.ts";
import { agreed } from "../campaign/adventure/votes.ts";
import { roundIn, type Rules } from "../campaign/rules.ts";
import { playersOf, sceneOf } from "../campaign/seating.ts";
import type { Seat, State } from "../campaign/state.ts";
import type { Character } from "../kernel/character.ts";
import type { Request } from "../kernel/command.ts";
import { named } from "../kernel/phrase.ts";

const MOST_ROUNDS = 40;

/** The computer, like a deadline, acts in the first Storyteller's name. */
export const firstStoryteller = ({ table }: State): Seat | undefined =>
  Object.values(table.seats).find(({ role }) => role === "storyteller");

function lostShare({ rules }: Situation, foes: readonly Character[]): number {
  const meters = foes.flatMap((foe) => rules.game.glance(foe).meters.filter(({ kind }) => kind === "health"));
  const sum = (pick: (meter: (typeof meters)[number]) => number) => meters.reduce((all, each) => all + pick(each), 0);
  return 100 - (100 * sum(({ value }) => Math.max(0, value))) / sum(({ full }) => full);
}

function ending(now: Situation): { result: Result; text?: string } | undefined {
  const { rules, state, fight, progress, adventure, scene } = now;
  const { morale = Infinity, duel } = named(adventure.encounters, progress.meeting?.name ?? "") ?? {};
  const isUp = (each: Character) => !rules.game.glance(each).down && !each.hidden;
  const isIn = (each: Character) => isUp(each) && fight?.fighting?.isIn?.(fight.world, each) !== false;
  const foes = now.cast("foe");
  const champions = duel ? now.party.filter(({ id }) => id === progress.meeting?.champion) : now.party;

  if (!champions.some(isUp)) return { result: "lost" };
  if (!foes.some(isIn))
    return { result: "won", text: foes.some(isUp) ? "The other side can fight no more." : undefined };
  if (lostShare(now, foes) >= morale) return { result: "won", text: "The other side has had enough, and gives way." };
  if (!fight) return { result: duel ? "lost" : "fled" };
  if (fight.fighting?.hasFled?.(fight.world)) return { result: "fled" };
  const text = "Neither side can get the better of the other, and the party draws off.";
  return (roundIn(rules, state, scene)?.number ?? 0) > MOST_ROUNDS ? { result: "fled", text } : undefined;
}

/** Every player at hand has given all their orders, or has said to fight on. */
function isRoundReady(now: Situation): boolean {
  const { rules, state, scene, progress } = now;
  const round = roundIn(rules, state, scene);
  const waited = round?.yetToAct.flatMap((id) => playersOf(state, id)) ?? [];
  return round !== undefined && waited.every(({ id, away }) => away || id in progress.votes);
}

/** For foes, and for anyone else whom the rules ask something and who has no player at hand. */
function unplayedMoves({ asked, state, guides }: Situation): Request[] {
  return asked
    .filter((id) => playersOf(state, id).every(({ away }) => away))
    .flatMap((id) => state.play.characters[id] ?? [])
    .flatMap((character) => guides.flatMap((guide) => guide.play?.(guide.world, character) ?? []));
}

/** What the computer would send next, if it is the Storyteller and anything is wanted of it. */
export function nextCommand(rules: Rules, state: State): Request | undefined {
  const now = state.table.computer ? situationOf(rules, state) : undefined;
  const seat = firstStoryteller(state);
  if (!now || !seat || now.progress.ending !== undefined || now.voters.length === 0) return undefined;
  const { table, play } = state;

  const [newcomer] =
    Object.entries(table.proposals).find(([from, { comment }]) => from in table.seats && !comment) ?? [];
  if (newcomer !== undefined) return { type: "approve-character", seat: newcomer };
  if (Object.keys(play.pending).length > 0) return undefined;
  if (sceneOf(state, seat) !== now.scene) return { type: "look-at-scene", scene: now.scene };
  const fighting = now.fight !== undefined || now.progress.meeting !== undefined;
  const result = fighting ? ending(now) : undefined;
  if (result) return { type: "end-encounter", ...result };
  const [answer] = [...now.guides.flatMap((guide) => guide.answer?.(guide.world) ?? []), ...unplayedMoves(now)];
  if (answer) return answer;
  if (!now.busy && !now.settled) return { type: "take-step", all: true };

  const choice = agreed(now);
  if (choice) return { type: "take-option", option: choice.option, character: choice.character, seat: choice.seat };
  const canFightOn = fighting && optionsIn(now).some(({ id }) => id === FIGHT_ON);
  return canFightOn && isRoundReady(now) ? { type: "take-option", option: FIGHT_ON } : undefined;
}

/** What it sends when a command of its own is refused. It would only be refused again. */
export const pausing = (message: string): Request => ({
  type: "seat-computer",
  seated: false,
  why: `The computer could not go on. ${message}`.slice(0, 1000).toWellFormed(),
});
