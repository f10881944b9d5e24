import type { Entry } from "../../kit/entries.ts";
import { capitalise, counted } from "../../kit/phrase.ts";
import { type Line, NOBODY_FELL, type Reading, sentenceOf, summaryOf } from "./round-lines.ts";
import { type Round, titleOf } from "./rounds.ts";

/** Notes are run together, and one may be a bare label such as the reason for a roll. */
export const stopped = (text: string): string => (/[\p{L}\d%]$/u.test(text) ? `${text}.` : text);

/** An entry in a few sentences, without its working or its buttons. */
export function spoken(entry: Entry): string {
  if (entry.kind === "post")
    return `${entry.speaker}: ${entry.text}${entry.picture === undefined ? "" : " (with a picture)"}`;
  const rolls = entry.rolls.map(
    ({ who, total, needed }) => `${who} rolled ${total}${needed ? `, needing ${needed.total}` : ""}`,
  );
  const outcomes = entry.outcomes.flatMap(({ amount, kind, who }) =>
    amount === undefined ? [] : `${amount} ${kind} to ${who}`,
  );
  const parts = [entry.title, entry.badge?.text ?? [], rolls, outcomes, entry.notes].flat();
  return parts.map(stopped).join(" ");
}

function spokenLine(line: Line): string {
  const { amount, roll, own, detail, blow, secret } = line;
  const figure =
    amount &&
    ` for ${amount.value}${amount.then ? ` ${amount.then}` : ""}${amount.beforeArmor ? ", before armor" : ""}`;
  const parts = [
    `${secret ? "Secret: " : ""}${sentenceOf(line)}${figure ?? ""}`,
    ...(roll ? [`Rolled ${roll.total}`] : []),
    ...(detail !== "" && (own || !amount || blow?.conditions) ? [detail] : []),
  ];
  return parts.map(stopped).join(" ");
}

/** A round as its summary has it: the reader's own result first, and the misses only counted. */
export function spokenRound(round: Round, reading: Reading): string {
  const { own, others, misses, fallen } = summaryOf(round, reading);
  const missed = misses.length > 1 ? [counted(misses.length, "miss", "misses")] : misses.map(sentenceOf);
  const last = fallen === undefined || fallen === NOBODY_FELL ? [] : [capitalise(fallen)];
  return [titleOf(round), ...[...own, ...others].map(spokenLine), ...missed, ...last].map(stopped).join(" ");
}
