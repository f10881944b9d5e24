import type { PrintedCreature } from "../../../src/kit/importer.ts";
import { oneLine } from "../../../src/kit/phrase.ts";
import type { ConvertedCreature } from "./conversion.ts";
import { convertEntry } from "./creature.ts";
import { onlyEntry } from "./entries.ts";
import { readFields } from "./fields.ts";
import { clipped, outsideBrackets, plainText } from "./text.ts";
import { isFigure } from "./vocabulary.ts";

const LONGEST = 2000;

/** Puts each label before its number, and takes off the brackets around the whole. */
function labelled(statistics: string): string {
  const line = oneLine(plainText(statistics.slice(0, LONGEST)).replace(/(?<=[^\s,;:])\n+(?=[A-Z#])/g, "; "));
  return (/^\(_*\)?\.?$/.test(outsideBrackets(line)) ? line.replace(/^.|[)\]]\.?$/g, "") : line)
    .replace(/(?<=^|[,;(] ?|\d )(\d+(?:[+-]\d+|\/\d)?) ?(HD|hit dic?e|hp)\b(?! ?:? ?\d|\))/gi, "$2 $1")
    .replace(/(?<=[,;] )M (?=\d{1,2}\b(?!'))/, "ML ")
    .replace(/\b(?:Armou?r|Def(?:en[cs]e)?)(?! class):? (?=\d|as |leather|chain|plate|none)/i, (label) =>
      /\bAC/.test(line) ? label : "AC ",
    )
    .replace(/(?<=\d|\)) (?=(?:MV|SV|ML|Move|Save|Morale) \d)/g, "; ")
    .replace(/\bsave (?=vs|versus|or\b)/gi, "a save ");
}

/** One creature, from the statistics that a module prints in a line. */
export function readPrinted(printed: PrintedCreature): { creature: ConvertedCreature; doubts: string[] } | undefined {
  const line = labelled(printed.statistics);
  const fields = readFields(line);
  if (!fields.some(({ statistic }) => isFigure(statistic) && statistic !== "attacks" && statistic !== "damage"))
    return undefined;
  const entry = onlyEntry(fields);
  const name = clipped(oneLine(printed.name), 80) || "Unnamed creature";
  const about = plainText(printed.about.slice(0, 2 * LONGEST));
  // Whatever has no label of its own is a remark on its powers.
  const last = fields.at(-1);
  const remarks = [
    ...fields.map(({ lead }) => lead),
    last ? line.slice(last.end + last.value.length) : "",
    ...fields.flatMap(
      ({ statistic, value }) =>
        (statistic === "armorClass" && /\(?\b[a-z]{3,} .* [a-z]{3}/.exec(value)?.input.replace(/^\S+/, "")) || [],
    ),
  ].flatMap((words) => (/[a-z]{3}/.test(words) ? [words.replace(/^[\s,;.(]+|[\s,;.)]+$/g, "")] : []));
  const special = [entry.values.special ?? [], remarks].flat().join("; ");
  const { creature, level, warnings } = convertEntry({
    ...entry,
    name,
    values: { ...entry.values, ...(special && { special }) },
    context: `${name}; ${line.replace(/\bSv \S+/i, "")}`,
    about,
    written: `${line} ${about}`,
    warnings: [],
  });
  const { attacks, powers } = creature.sources;
  const aside = [attacks.guess, powers.guess].flatMap((guess) =>
    guess === undefined || warnings.some((each) => each.toLowerCase().endsWith(guess.toLowerCase()))
      ? []
      : [`${name}: ${guess}`],
  );
  return {
    creature: { ...creature, adnd: { ...creature.adnd, hitDice: creature.adnd.hitDice ?? level ?? null } },
    doubts: [...warnings, ...aside],
  };
}
