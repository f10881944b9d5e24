import type { Importer } from "../../kit/importer.ts";
import { capitalise } from "../../kit/phrase.ts";
import { meets, type Span } from "../../kit/styled-text.ts";
import { bearersOf, byBearer } from "./bearers.ts";
import { COUNT, countOf } from "./counts.ts";
import { apartFrom, inOrder, type Pages } from "./pages.ts";
import type { Correction, Doubt, FoundFoe, FoundTreasure } from "./reading.ts";

const COINS = /\d[\d,dx ]{0,14}(?:[pgesc]\.?p\b|(?:platinum|gold|electrum|silver|copper) (?:pieces?|coins?))/gi;
const SELLING = /\b(?:sells?|for sale|will buy)\b/i;
/** Money that changes hands is not lying there to be taken. */
const DEALING =
  /\b(?:costs?|fees?|charges? a|bribed?|pays?|paid|bets?|wager|play for|prices?|rewards?|offers?|ransom|hired?|per (?:day|night|week))\b/i;

const OF = String.raw`(?:potion|philter|scroll|wand|staff|rod|ring|cloak|boots|amulet|bag|gauntlets|girdle|helm|bracers|elixir|oil)s? +of +(?:the +)?`;
const ARMS = String.raw`(?:(?:long|short|broad|bastard|great|two-handed|battle|war|hand|chain|plate|leather|scale|ring)[ -]*)?(?:sword|axe|hammer|mace|dagger|spear|javelin|flail|bow|crossbow|arrows?|bolts?|sling|club|mail|plate|armou?r|shield|scimitar|halberd|trident)`;
const NOT_NAME =
  "and|or|in|on|is|are|with|that|which|worth|lies|hidden|from|to|at|but|as|for|inside|under|has|can|will";
const MAGIC = new RegExp(
  String.raw`(?:(${COUNT}) +)?\b(${OF}[\p{L}'’-]+(?: +(?!(?:${NOT_NAME})\b)[\p{L}'’-]+){0,2}(?: *\+\d)?(?: *\(\d+ +charges[^)]{0,10}\)|,? +with +\d+ +charges)?|${ARMS}(?: +of +\p{L}+)?,? *\+\d\b(?:[,/] *\+\d +(?:vs\.?|versus|against) +\p{L}+)?)|(?:(${COUNT}) +)?(?<![\p{L}\d])(\+\d +${ARMS})\b`,
  "giu",
);
/** Rings and bags are also made of things, and hold them. */
const MUNDANE =
  /\bof +(?:the +)?(?:gold|silver|copper|iron|brass|stones?|keys?|grain|flour|coins?|gems?|bones?|wood|oak|leather|mushrooms|fire pits?|parchment|paper|salt|sand|\d)/i;

function magicIn(pages: Pages, sentence: Span): FoundTreasure[] {
  return pages.matches(MAGIC, sentence).flatMap(({ match, ...span }) => {
    const name = (match[2] ?? match[4] ?? "")
      .replace(/\s+/g, " ")
      .replace(/,? with (\d+ charges)$/i, " ($1)")
      .replace(/^(\p{L}+?)s(?= of )/u, (many, one: string) =>
        /^(?:potion|scroll|wand|ring)$/i.test(one) ? one : many,
      );
    const { count } = countOf(match[1] ?? match[3] ?? "1");
    return MUNDANE.test(name)
      ? []
      : [{ ...span, name: capitalise(name).slice(0, 80), quantity: typeof count === "number" ? count : 1 }];
  });
}

function coinsIn(
  pages: Pages,
  sentence: Span,
  importer: Importer | undefined,
  bearers?: number,
): { found: FoundTreasure[]; doubt?: string } {
  const sums = pages.matches(COINS, sentence);
  const span = { start: sums[0]?.start ?? sentence.start, end: sums.at(-1)?.end ?? sentence.end };
  if (sums.length === 0) return { found: [] };
  // A game with no importer has no rate of exchange, so the coins are things.
  if (!importer)
    return {
      found: sums.map(({ start, end }) => ({ start, end, name: pages.words({ start, end }), quantity: bearers ?? 1 })),
    };
  const { money = 0, things = [], doubts = [] } = importer.treasure(pages.words(sentence), bearers) ?? {};
  return {
    found: [...(money > 0 ? [{ ...span, money }] : []), ...things.map((thing) => ({ ...span, ...thing }))],
    doubt: doubts[0],
  };
}

/** “A jade rod of storms, 300 gp” is one thing, though it is found both by its name and by its price. */
function together(priced: readonly FoundTreasure[], magic: readonly FoundTreasure[]): FoundTreasure[] {
  const isSame = (thing: FoundTreasure, { name = "" }: FoundTreasure) =>
    thing.name?.toLowerCase().endsWith(name.toLowerCase());
  return [
    ...priced.map((thing) => {
      const name = magic.find((each) => isSame(thing, each))?.name;
      return name === undefined ? thing : { ...thing, name };
    }),
    ...magic.filter((each) => !priced.some((thing) => isSame(thing, each))),
  ];
}

interface Context {
  /** They are left out, since a sword in a stat line is an attack. */
  readonly statistics: readonly Span[];
  readonly foes: readonly FoundFoe[];
  readonly corrections: readonly Correction[];
  readonly importer?: Importer;
}

export function treasureIn(pages: Pages, passage: Span, { statistics, foes, corrections, importer }: Context) {
  const doubts: Doubt[] = [];
  const sentences = apartFrom(passage, statistics)
    .flatMap((each) => pages.sentencesIn(each))
    .flatMap((each) => byBearer(pages, each));
  let treasure = sentences.flatMap((sentence, at) => {
    if (SELLING.test(pages.words(sentence))) return [];
    const bearers = bearersOf(pages.words(sentence), pages.words(sentences[at - 1] ?? sentence), foes.slice(0, 100));
    const { found, doubt } = DEALING.test(pages.words(sentence))
      ? { found: [], doubt: undefined }
      : coinsIn(pages, sentence, importer, bearers);
    const [{ start, end } = sentence] = found;
    const answers = [
      { label: "Keep it", correction: { start, end, is: "right" } },
      { label: "No treasure", correction: { start, end, is: "no-treasure" } },
    ] as const;
    if (doubt !== undefined && found.length > 0) doubts.push({ start, end, question: doubt, answers });
    return together(found, magicIn(pages, sentence));
  });
  for (const { is, start, end } of corrections.filter((each) => meets(each, passage))) {
    if (is !== "treasure" && is !== "no-treasure") continue;
    const span = { start, end };
    const read = [...coinsIn(pages, span, importer).found, ...magicIn(pages, span)];
    const named = {
      ...span,
      name: capitalise(pages.words(span).replace(/^(?:an?|the) |\W+$/gi, ""))
        .slice(0, 80)
        .toWellFormed(),
      quantity: 1,
    };
    treasure = [
      ...treasure.filter((each) => !meets(each, span)),
      ...(is === "no-treasure" ? [] : read.length > 0 ? read : [named]),
    ];
  }
  // A thing is often named in the text, and again under its bearer.
  const first = new Map(treasure.toReversed().map((each) => [each.name, each]));
  const once = treasure.filter(
    (each) => each.price !== undefined || each.name === undefined || first.get(each.name) === each,
  );
  const starts = new Set(once.map(({ start }) => start));
  return { treasure: once.sort(inOrder), doubts: doubts.filter((doubt) => starts.has(doubt.start)) };
}
