import { sumBy } from "../../kit/arithmetic.ts";
import type { CardView } from "../../kit/card-view.ts";
import type { Fact, Fall } from "../../kit/card.ts";
import type { Entry, Post } from "../../kit/entries.ts";
import { headcount } from "../../kit/headcount.ts";
import { amountText } from "../../kit/hoards.ts";
import { moneyText } from "../../kit/money.ts";
import { withArticle } from "../../kit/nouns.ts";
import { counted, listed } from "../../kit/phrase.ts";
import { DAY } from "../../kit/time.ts";
import { plain } from "./markdown.ts";

type News = Pick<CardView, "style" | "title" | "notable" | "facts" | "falls">;

const LONGEST_LIST = 6;
const LONGEST_LINE = 200;

function firstSentence(text: string): string {
  const [first] = new Intl.Segmenter("en", { granularity: "sentence" }).segment(
    text.trim().slice(0, 10 * LONGEST_LINE),
  );
  const sentence = first?.segment.trim() ?? "";
  return sentence.length > LONGEST_LINE ? `${sentence.slice(0, sentence.lastIndexOf(" ", LONGEST_LINE))}…` : sentence;
}

const withTotals = ({ text, rolls }: Post): string =>
  rolls.reduceRight((words, { start, end, total }) => words.slice(0, start) + String(total) + words.slice(end), text);

const once = (texts: readonly string[]) => [...new Set(texts)];

const stopped = (text: string) => (/[.!?…:”"*_]$/.test(text) ? text : `${text}.`);

/** A list that stays short enough to read aloud. */
function some(items: readonly string[], others = "other"): string {
  const kept = items.length > LONGEST_LIST + 1 ? items.slice(0, LONGEST_LIST) : items;
  return listed(kept === items ? items : [...kept, counted(items.length - kept.length, others)]);
}

/** A sentence, or nothing if there is nobody to say it of. */
const saidOf = (names: readonly string[], one: string, many: string) =>
  names.length === 0 ? [] : [`${some(names.map(plain))} ${names.length === 1 ? one : many}.`];

const factsOf = <Kind extends Fact["kind"]>(cards: readonly News[], kind: Kind) =>
  cards.flatMap(({ facts = [] }) => facts).filter((fact): fact is Fact & { kind: Kind } => fact.kind === kind);

const namesOf = (cards: readonly News[], kind: "joined" | "met" | "began") =>
  once(factsOf(cards, kind).map(({ name }) => name));

/** How each of those who fell was left. */
const lastFalls = (cards: readonly News[]): Fall[] => [
  ...new Map(cards.flatMap(({ falls = [] }) => falls).map((fall) => [fall.id, fall])).values(),
];

const isPlace = ({ style, notable, facts }: News) => style === "heading" && notable === true && !facts;

function travels(cards: readonly News[]): string[] {
  const places = cards.filter(isPlace).map(({ title }) => `**${plain(title)}**`);
  const last = places.at(-1);
  const others = once(places).filter((place) => place !== last);
  if (last === undefined) return [];
  return [`The party comes${others.length > 0 ? ` by way of ${some(others, "other place")}` : ""} to ${last}.`];
}

function meetings(cards: readonly News[], speakers: readonly string[], party: readonly string[]): string[] {
  const fought = [...lastFalls(cards), ...factsOf(cards, "beaten")].map(({ name }) => name);
  const known = new Set([...party, ...namesOf(cards, "joined"), ...fought]);
  const met = once([...namesOf(cards, "met"), ...speakers]).filter((name) => !known.has(name));
  return met.length > 0 ? [`They meet ${some(headcount(met).map(plain))}.`] : [];
}

function victories(cards: readonly News[]): string[] {
  const fallen = lastFalls(cards).filter(({ side, state }) => side === "foe" && state !== "up");
  const beaten = new Map<string, { name: string; common?: boolean }>(
    [...fallen, ...factsOf(cards, "beaten")].map((foe) => [foe.id, foe]),
  );
  const kinds = [...beaten.values()].flatMap(({ name, common }) => (common && !/.\p{Lu}/u.test(name) ? [name] : []));
  const foes = headcount([...beaten.values()].map(({ name }) => name)).map((name) =>
    kinds.includes(name) ? withArticle(name.toLowerCase()) : name,
  );
  const lost = factsOf(cards, "defeat").length;
  const deeds = [
    ...(foes.length > 0 ? [`beat ${some(foes.map(plain))}`] : []),
    ...(lost > 0 ? [`lose ${lost === 1 ? "a fight" : counted(lost, "fight")}`] : []),
  ];
  return deeds.length > 0 ? [`They ${deeds.join(", but ")}.`] : [];
}

function losses(cards: readonly News[]): string[] {
  const fell = new Set(cards.flatMap(({ falls = [] }) => falls.flatMap(({ id, state }) => (state === "up" ? [] : id))));
  const left = (wanted: Fall["state"]) =>
    lastFalls(cards).flatMap(({ id, name, side, state }) =>
      side === "party" && fell.has(id) && state === wanted ? name : [],
    );
  return [
    ...saidOf(left("up"), "falls, but is up again", "fall, but are up again"),
    ...saidOf(left("down"), "falls", "fall"),
    ...saidOf(left("dead"), "dies", "die"),
  ];
}

/** What was put down and picked up again is no gain. */
function gains(cards: readonly News[]): string[] {
  const counts = new Map<string, number>();
  for (const { name, count } of factsOf(cards, "things")) counts.set(name, (counts.get(name) ?? 0) + count);
  const copper = sumBy(factsOf(cards, "money"), (fact) => fact.copper);
  const points = sumBy(factsOf(cards, "experience"), (fact) => fact.points);
  const gained = [
    ...(copper > 0 ? [moneyText(copper)] : []),
    ...(points > 0 ? [`${points.toLocaleString("en")} experience`] : []),
    ...[...counts].flatMap(([name, count]) => (count > 0 ? [plain(amountText(name, count))] : [])),
  ];
  return gained.length > 0 ? [`They come away with ${some(gained, "other thing")}.`] : [];
}

function days(cards: readonly News[]): string[] {
  const count = Math.floor(sumBy(factsOf(cards, "time"), ({ seconds }) => seconds) / DAY);
  return count === 0 ? [] : [count === 1 ? "A day goes by." : `In all, ${counted(count, "day")} go by.`];
}

/** The cards that speak for themselves, such as a curse or a duel. */
const otherNews = (cards: readonly News[]): string[] =>
  once(cards.flatMap(({ notable, facts, style, title }) => (notable && !facts && style !== "heading" ? title : [])))
    .slice(-LONGEST_LIST)
    .map((title) => stopped(plain(title)));

type Pages = AsyncIterable<readonly Entry[]> | Iterable<readonly Entry[]>;

/** A page at a time, because by post an evening may last for years. */
async function gather(pages: Pages) {
  const [cards, speakers] = [[] as News[], new Set<string>()];
  let opening: Post | undefined;
  for await (const entries of pages) {
    for (const entry of entries.filter(({ struck, only }) => !struck && !only)) {
      if (entry.kind === "card") {
        const { style, title, notable, facts, falls } = entry;
        if (notable || facts || falls) cards.push({ style, title, notable, facts, falls });
      } else if (entry.deleted || entry.recap) continue;
      else if (entry.voice === "character") speakers.add(entry.speaker);
      else if (entry.voice === "narration") opening ??= entry;
    }
  }
  return { cards, speakers: [...speakers], opening };
}

/** Drafts a recap in Markdown from an evening's public entries. `party` has the names of those whom nobody need meet. */
export async function draftRecap(pages: Pages, party: readonly string[] = []): Promise<string> {
  const { cards, speakers, opening } = await gather(pages);
  const paragraphs = [
    opening ? [firstSentence(withTotals(opening))] : [],
    [
      ...namesOf(cards, "began").map((name) => `*${plain(name)}* begins.`),
      ...saidOf(namesOf(cards, "joined"), "joins the party", "join the party"),
      ...travels(cards),
      ...meetings(cards, speakers, party),
      ...otherNews(cards),
    ],
    [
      ...victories(cards),
      ...losses(cards),
      ...gains(cards),
      ...days(cards),
      ...factsOf(cards, "ended").map(({ name, won }) => `*${plain(name)}* ends in ${won ? "victory" : "defeat"}.`),
    ],
  ];
  return paragraphs.flatMap((sentences) => (sentences.length > 0 ? sentences.join(" ") : [])).join("\n\n");
}
