import type { Entry } from "../../kit/entries.ts";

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
