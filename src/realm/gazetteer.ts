import { withArticle } from "../kit/nouns.ts";
import { capitalise, listed } from "../kit/phrase.ts";
import { type County, isSettlement, type Land, type Settlement, type Site } from "./county.ts";
import { filled, foesText } from "./voice.ts";

export function aboutSettlement({ spots }: Land, { kind, people, lord }: Settlement): string {
  const held = lord === undefined ? "" : `, held of ${spots[lord]?.name ?? ""}`;
  return kind === "tower" ? "A wizard’s tower" : `${capitalise(withArticle(kind))} of ${people}${held}`;
}

export const aboutSite = ({ sort }: Site): string => capitalise(withArticle(sort.toLowerCase()));

export const historyOf = ({ builder, fate, booklet }: Site): string =>
  booklet === undefined ? `It was made by ${builder}, and ${fate}.` : "";

/** All that a Storyteller needs to run a county, as lines of text. */
export function gazetteerOf({ land, people, holdings, troubles }: County): string[] {
  const spots = Object.values(land.spots);
  const heading = (title: string) => ["", title, "-".repeat(title.length)];
  return [
    `The County of ${land.name}, from the seed “${land.seed}”`,
    `Its rivers are ${listed(land.rivers.map(({ name }) => name))}. Its wilds are ${listed(land.regions.map(({ name }) => name))}.`,
    ...heading("Settlements"),
    ...spots.filter(isSettlement).flatMap((each) => [
      `${each.name} (${each.hex}). ${aboutSettlement(land, each)}.`,
      ...Object.values(people)
        .filter(({ home }) => home === each.id)
        .map(
          ({ name, trade, skills, want }) =>
            `  ${[name, trade.toLowerCase(), ...Object.entries(skills).map((skill) => skill.join(" "))].join(", ")}. Wants ${want}.`,
        ),
    ]),
    ...heading("Sites"),
    ...spots.flatMap((each) => {
      if (each.kind === "power") return [`${each.name} (${each.hex}). A place of power of +${each.bonus}.`];
      if (each.kind !== "site") return [];
      const { denizen, want = "" } = holdings[each.id] ?? {};
      return [
        `${each.name} (${each.hex}). ${aboutSite(each)}. ${historyOf(each)} ${denizen === undefined ? "It is empty." : `Now: ${foesText(denizen)}, who want ${want}.`}`,
      ];
    }),
    ...heading("Troubles"),
    ...Object.values(troubles).map(({ kind, site, victim }) => {
      const names = { site: land.spots[site]?.name, place: land.spots[victim]?.name };
      return `${kind.name}, at ${names.place ?? ""}. ${filled(kind.cause, names)}`;
    }),
  ];
}
