import { everyoneIn } from "../../../src/kit/cast.ts";
import type { Ask, AskedRoll, Rolled, Topic } from "../../../src/kit/rolls.ts";
import { luckLeft } from "../character/luck.ts";
import type { Options } from "../settings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Turn } from "../types.ts";

const REROLL = "reroll";

export const luckTopic: Topic = {
  key: "roa.luck",
  name: "When luck could change a roll",
  options: [
    { value: "keep", label: "Let it stand" },
    { value: REROLL, label: "Spend 1 luck to reroll" },
  ],
};

const spentIn = ({ chosen }: Ask, character: string): number =>
  Object.entries(chosen).filter(([key, answer]) => key.startsWith(`luck/${character}/`) && answer === REROLL).length;

/** Whether a bad roll is to be made again. Nothing while the player has yet to say. */
export function rerolls(
  ask: Ask,
  options: Options,
  roller: RoaCharacter,
  question: AskedRoll,
  face: number,
): boolean | undefined {
  const key = `luck/${roller.id}/${question.key}`;
  if (!options.luck && !(key in ask.chosen)) return false;
  const left = luckLeft(roller) - spentIn(ask, roller.id);
  // Nobody can be asked about a roll that they do not know of.
  if (!(key in ask.chosen) && (left <= 0 || question.audience === "storyteller")) return false;
  const purpose = `${question.purpose}: ${face} is not good enough. ${left} luck left.`;
  const answer = ask.choose({ key, character: roller.id, topic: luckTopic, purpose, audience: question.audience });
  return answer === undefined ? undefined : answer === REROLL;
}

export const again = (question: AskedRoll): AskedRoll => ({ ...question, key: `${question.key}+`, followUp: true });

/** A roll of at most `needed`, with any rerolls. The last is the one that counts. */
export function withLuck(
  ask: Ask,
  options: Options,
  roller: RoaCharacter,
  question: AskedRoll,
): [Rolled, ...Rolled[]] | undefined {
  const rolled = ask.roll(question);
  if (!rolled) return undefined;
  const reroll =
    rolled.total > (question.needed?.total ?? Infinity) && rerolls(ask, options, roller, question, rolled.total);
  if (reroll === undefined) return undefined;
  const later = reroll ? withLuck(ask, options, roller, again(question)) : [];
  return later && [rolled, ...later];
}

export function spendLuck(turn: Turn, ask: Ask): void {
  if (!Object.values(ask.chosen).includes(REROLL)) return;
  for (const { id, sheet } of everyoneIn(turn.world.characters)) {
    const spent = spentIn(ask, id);
    if (spent > 0) turn.change(id, { type: "set", fields: { luckSpent: sheet.luckSpent + spent } });
  }
}
