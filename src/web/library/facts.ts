import { moneyText } from "../../kit/money.ts";
import { spanText } from "../../kit/time.ts";
import { type Group, groupChosen, inWords, labelOf, type Parts, type Shape } from "./shape.ts";

export interface Fact {
  readonly key: string;
  readonly label: string;
  readonly words: string;
}

const joined = (words: readonly string[], between = ", ") => words.filter(Boolean).join(between);

/** A group within a sentence: `Claws, damage 1D8`. */
const clause = (group: Group, parts: Parts) =>
  joined(
    factsOf(group, parts).map(({ key, label, words }) =>
      key === "name" ? words : joined([label.toLowerCase(), parts[key] === true ? "" : words], " "),
    ),
  );

/** Empty if there is nothing to say. */
function wordsFor(shape: Shape, value: unknown): string {
  if (value === undefined) return "";
  const parts = value as Parts;
  switch (shape.is) {
    case "money":
      return value === 0 ? "" : moneyText(value as number);
    case "tick":
      return value === true ? "yes" : "";
    case "choice":
      return inWords(value);
    case "measure":
      if (typeof value !== "number") return value as string;
      return shape.unit === "seconds" ? spanText(value) : `${value.toLocaleString("en")} ${shape.unit}`;
    case "list":
      return joined(
        (value as unknown[]).map((item) => wordsFor(shape.of, item)),
        ["group", "either"].includes(shape.of.is) ? "; " : shape.of.is === "prose" ? " · " : ", ",
      );
    case "table":
      return joined(
        Object.entries(parts).map(
          ([name, each]) => `${shape.names ? labelOf(name) : name} ${wordsFor(shape.of, each)}`,
        ),
      );
    case "group":
      return clause(shape, parts);
    case "either": {
      const kind = inWords(parts[shape.by]);
      const rest = clause(groupChosen(shape, parts), parts);
      // A field may be named after its kind, which need not be said twice.
      return joined([kind, rest.startsWith(`${kind} `) ? rest.slice(kind.length + 1) : rest], ": ");
    }
    default:
      return (value as string | number).toString();
  }
}

/** Each field that has something to say, in words. */
export function factsOf({ fields }: Group, parts: Parts): Fact[] {
  return fields.flatMap(({ key, shape }) => {
    const value = parts[key];
    if (key === "seconds" && typeof value === "number") return [{ key, label: "Lasts", words: spanText(value) }];
    const words = wordsFor(shape, value);
    return words === "" ? [] : [{ key, label: labelOf(key), words }];
  });
}
