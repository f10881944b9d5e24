import { manifests } from "../games.ts";
import type { Reading } from "./compare.ts";

export const MOST_EXPRESSIONS = 6;

export const readings: readonly { value: Reading; label: string }[] = [
  { value: "exactly", label: "Exactly" },
  { value: "at-least", label: "At least" },
  { value: "at-most", label: "At most" },
];

export const topics = [{ value: "dice", label: "Dice" }, ...manifests.flatMap(({ odds = [] }) => odds)];

/** All that the Odds screen is showing. */
export interface Asking {
  readonly topic: string;
  readonly notations: readonly string[];
  readonly reading: Reading;
  /** What has been typed into a calculator. */
  readonly typed: Readonly<Record<string, string>>;
}

export function askingFrom(search: string): Asking {
  const query = new URLSearchParams(search);
  const notations = query.getAll("d").slice(0, MOST_EXPRESSIONS);
  return {
    topic: topics.find(({ value }) => value === query.get("of"))?.value ?? "dice",
    notations: notations.length > 0 ? notations : ["3d6", "4d6kh3"],
    reading: readings.find(({ value }) => value === query.get("show"))?.value ?? "exactly",
    typed: Object.fromEntries([...query].filter(([key]) => !["d", "of", "show"].includes(key))),
  };
}

export function searchFor({ topic, notations, reading, typed }: Asking): string {
  const pairs =
    topic === "dice"
      ? [...notations.map((notation) => ["d", notation]), ["show", reading]]
      : [["of", topic], ...Object.entries(typed)];
  return `?${new URLSearchParams(pairs).toString()}`;
}
