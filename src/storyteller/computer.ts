import type { Result } from "../campaign/booklet/meetings.ts";
import { FIGHT_ON, optionsIn } from "../campaign/booklet/options.ts";
import { type Situation, situationOf } from "../campaign/booklet/situation.ts";
import { agreed } from "../campaign/booklet/votes.ts";
import { healthMeters } from "../campaign/characters/health.ts";
import type { Rules } from "../campaign/engine/rules.ts";
import type { State } from "../campaign/engine/state.ts";
import { roundIn } from "../campaign/engine/world.ts";
import { questionsOf } from "../campaign/questions/all.ts";
import { roundQuestion } from "../campaign/questions/of-rounds.ts";
import type { OpenQuestion } from "../campaign/questions/open.ts";
import { sceneOf } from "../campaign/seats/seating.ts";
import type { Seat } from "../campaign/seats/state.ts";
import { sumBy } from "../kit/arithmetic.ts";
import type { Character } from "../kit/character.ts";
import type { Request } from "../kit/command.ts";
import { named } from "../kit/phrase.ts";

const MOST_ROUNDS = 40;

/** The computer, like a deadline, acts in the first Storyteller's name. */
export const firstStoryteller = ({ table }: State): Seat | undefined =>
  Object.values(table.seats).find(({ role }) => role === "storyteller");

function lostShare({ rules }: Situation, foes: readonly Character[]): number {
  const meters = foes.flatMap((foe) => healthMeters(rules, foe));
  return 100 - (100 * sumBy(meters, ({ value }) => Math.max(0, value))) / sumBy(meters, ({ full }) => full);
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
  const round = roundIn(rules, state, scene);
  // Foes who never joined in may still be standing.
  if (round?.won) return { result: "won" };
  if (lostShare(now, foes) >= morale) return { result: "won", text: "The other side has had enough, and gives way." };
  if (!fight) return { result: duel ? "lost" : "fled" };
  if (fight.fighting?.hasFled?.(fight.world)) return { result: "fled" };
  const text = "Neither side can get the better of the other, and the party draws off.";
  return (round?.number ?? 0) > MOST_ROUNDS ? { result: "fled", text } : undefined;
}

/** Its answer to a question that falls to it: a ruling, or the move of a foe or of someone whose player is away. */
function answerTo({ state, guides }: Situation, question: OpenQuestion): Request | undefined {
  const character = state.play.characters[question.character ?? ""];
  if (!character || question.scene === undefined) return question.impartially;
  const [move] = guides.flatMap((guide) => guide.play?.(guide.world, character) ?? []);
  return move ?? (question.byDefault && { type: "end-round", scene: question.scene });
}

/** What the computer would send next, if it is the Storyteller and anything is wanted of it. */
export function nextCommand(rules: Rules, state: State): Request | undefined {
  const now = state.table.computer ? situationOf(rules, state) : undefined;
  const seat = firstStoryteller(state);
  if (!now || !seat || now.progress.ending !== undefined || now.voters.length === 0) return undefined;
  const own = questionsOf(rules, state).filter(({ forStoryteller }) => forStoryteller);
  const aside = own.find(({ scene, impartially }) => scene === undefined && impartially)?.impartially;
  if (aside) return aside;
  if (Object.keys(state.play.pending).length > 0) return undefined;
  if (sceneOf(state, seat) !== now.scene) return { type: "look-at-scene", scene: now.scene };
  const fighting = now.fight !== undefined || now.progress.meeting !== undefined;
  const result = fighting ? ending(now) : undefined;
  if (result) return { type: "end-encounter", ...result };
  const [answer] = [
    ...now.guides.flatMap((guide) => guide.chore?.(guide.world) ?? []),
    ...own.flatMap((question) => answerTo(now, question) ?? []),
  ];
  if (answer) return answer;
  if (!now.busy && !now.settled) return { type: "take-step", all: true };

  const choice = agreed(now);
  if (choice) return { type: "take-option", option: choice.option, character: choice.character, seat: choice.seat };
  const canFightOn = fighting && optionsIn(now).some(({ id }) => id === FIGHT_ON);
  const ordersAreIn = roundQuestion(rules, state, now.scene)?.forStoryteller;
  return canFightOn && ordersAreIn ? { type: "take-option", option: FIGHT_ON } : undefined;
}

/** What it sends when a command of its own is refused. It would only be refused again. */
export const pausing = (message: string): Request => ({
  type: "seat-computer",
  seated: false,
  why: `The computer could not go on. ${message}`.slice(0, 1000).toWellFormed(),
});
