import { HOUR } from "../../../../src/kit/time.ts";
import { ASLEEP, BLINDED, DEAFENED, FRIGHTENED, PARALYSED, PETRIFIED } from "../../character/conditions.ts";
import type { AreaOfEffect, Effect } from "../../magic/effect.ts";
import { isHostile, type Spell } from "../../magic/spell.ts";
import { convertCreature } from "../../rules/adnd.ts";
import type { Branch } from "../../rules/magic.ts";
import { STUNNED } from "../../rules/tactics.ts";
import { findAmount } from "../amounts.ts";
import { read, type Read } from "../sources.ts";
import { DICE, diceOf, elementsIn, feetIn, NUMBER, numberIn, sentencesOf, within } from "../words.ts";
import { stockCalled, wholeSpell } from "./stock.ts";

/** What a spell's words say that it does. */
export interface Does {
  readonly effects: Effect[];
  readonly essences: string[];
  readonly words: string;
  readonly guess?: string;
  readonly hostile?: boolean;
  /** The effects are those of the spell of that name in every edition, and not the text's own. */
  readonly usual?: true;
  readonly branch?: Branch;
  readonly area?: AreaOfEffect;
  readonly targets?: string;
  readonly mostHealth?: number;
  readonly resistible?: Spell["resistible"];
  /** How long it lasts, if its duration does not say. */
  readonly lasts?: number | "permanent";
  readonly growth?: { readonly dice: string; readonly every: number; readonly until?: number };
}

interface Described {
  readonly name: string;
  readonly text: string;
  readonly area?: string;
  readonly range?: string;
  readonly duration?: string;
}

const REACH = 2500;
const AMOUNT = String.raw`(?:${DICE}|\b\d{1,2} ?(?:-|to) ?\d{1,3}(?: ?\+ ?\d\b)?)`;
const POINTS = String.raw`(?: \([^()]{1,12}\))?(?: (?:hit )?points?| hp)?(?: \([^()]{1,12}\))?`;
const HARMS = new RegExp(
  `(${AMOUNT})${POINTS}(?: of)?(?: \\w+)? damage|\\bdamage (?:of|is|equal to) (${AMOUNT})|\\b(?:inflict|deal)\\w* (${AMOUNT})`,
  "i",
);
const HEALS = new RegExp(
  `\\b(?:heal|cure|curing|restor|regain|recover)\\w* (?:\\w+ ){0,4}?(${AMOUNT})(?= ?\\(| (?:hit )?points?| hp| damage)|(${AMOUNT})${POINTS}(?: of)?(?: [\\w']+){0,14}? (?:healing|healed|cured|restored)\\b`,
  "i",
);
const PER_LEVEL = String.raw`(?:/ ?|\bper |\bfor (?:each|every) )(?:(${NUMBER}) )?(?:\w+'?s? ){0,2}?levels?\b`;

const SIDED = new RegExp(`\\b(${NUMBER}) (${NUMBER})-sided dic?e(?: \\(\\d*d\\d+\\))?(?= (?:for each|per) )`, "gi");

/** Those about the spell itself, which end where its reverse begins. */
function ownSentences(text: string): string[] {
  const all = sentencesOf(
    text
      .slice(0, REACH)
      .replace(SIDED, (_, count: string, sides: string) => `${numberIn(count)}d${numberIn(sides)} damage`),
  );
  const reverse = all.findIndex((sentence, at) => at > 0 && /\brevers(?:e|ed|ible)\b/i.test(sentence));
  return reverse < 0 ? all : all.slice(0, reverse);
}

/** The dice at a level, and what more levels add: `1d6 a level`, `2d6 plus 1 a level`, or another missile every few. */
function amountAt(
  level: number,
  written: string,
  after: string,
  all: string,
): Pick<Does, "growth"> & { dice?: string } {
  const amount = findAmount(written);
  const one = diceOf(amount);
  if (!amount || one === undefined) return {};
  const most = /\bmaximum (?:\w+ ){0,2}?(?:(\d{1,2})d\d+(?: ?\+ ?(\d+))?|\+(\d+))/i.exec(all);
  const times = (count: number) => diceOf({ ...amount, dice: amount.dice * count, plus: amount.plus * count });
  const added = new RegExp(`^[^.]{0,40}?(?:\\+|\\bplus) ?(\\d)(?: (?:hit )?points?| hp)? ?${PER_LEVEL}`, "i").exec(
    after,
  );
  if (added) {
    const [each, every] = [Number(added[1]), within(1, 100, numberIn(added[2]))];
    const until = Math.floor((Number(most?.[2] ?? most?.[3]) / each) * every) || undefined;
    const plus = amount.plus + each * Math.floor(Math.min(level, until ?? level) / every);
    return {
      dice: diceOf({ ...amount, plus }),
      growth: { dice: String(each), every, ...(until && { until: within(1, 2000, until) }) },
    };
  }
  const scaled = new RegExp(`^[^.,;]{0,40}?${PER_LEVEL}`, "i").exec(after);
  if (scaled) {
    const every = within(1, 100, numberIn(scaled[1]));
    const until = Math.floor((Number(most?.[1]) / amount.dice) * every) || undefined;
    const count = Math.max(1, Math.floor(Math.min(level, until ?? level) / every));
    return { dice: times(count), growth: { dice: one, every, ...(until && { until: within(1, 2000, until) }) } };
  }
  const missiles = new RegExp(
    `\\bevery (${NUMBER}) (?:\\w+ ){0,2}levels\\b[^.]*\\b(?:additional|extra|another|more) (?:\\w+ )?(?:missile|bolt|dart)`,
    "i",
  ).exec(all);
  const [, more, levels] =
    new RegExp(`\\b(${NUMBER}) (?:additional|extra|more) missiles?\\b[^.]*\\bevery (${NUMBER}) levels`, "i").exec(
      all,
    ) ?? [];
  const volley = more === undefined ? undefined : times(within(1, 10, numberIn(more)));
  if (volley !== undefined) return { dice: one, growth: { dice: volley, every: within(1, 100, numberIn(levels)) } };
  return missiles ? { dice: one, growth: { dice: one, every: within(1, 100, numberIn(missiles[1])) } } : { dice: one };
}

const coneIn = (text: string) =>
  feetIn(text, "# ?-?(?:long|cone|(?:in )?length|away)") ?? feetIn(text, "(?:length|distance) of #");

function areaIn(text: string): AreaOfEffect | undefined {
  if (/\bcon(?:e|ical)\b|\bfan\b|\bwedge\b/i.test(text)) return { shape: "cone", feet: coneIn(text) ?? 30 };
  const [radius, across] = [
    feetIn(text, "#[ -]?r(?:adius|\\.|\\b)") ?? feetIn(text, "radius of #"),
    feetIn(text, "#[ -]?(?:in )?(?:diameter|cube|square|sphere)"),
  ];
  const long = /\b(?:line|bolt|stroke|path)\b/i.test(text) ? feetIn(text, "# ?-?(?:long|line|in length)") : undefined;
  if (long !== undefined) return { shape: "line", feet: long };
  const feet = radius ?? (across && Math.ceil(across / 2));
  return feet === undefined ? undefined : { shape: "circle", feet };
}

/** The health of the greatest creature that it takes. */
function limitIn(text: string): number | undefined {
  const dice = String.raw`(\d{1,2})(?: ?\+ ?(\d))?`;
  const spared = new RegExp(
    `${dice} (?:or more (?:hit dice|HD)|(?:hit dice|HD) or more)[^.]{0,40}\\b(?:not affected|unaffected|immune)`,
    "i",
  ).exec(text);
  const taken = new RegExp(
    `${dice} (?:or (?:fewer|less) (?:hit dice|HD)|(?:hit dice|HD) or (?:fewer|less))|(?:up to|no more than) ${dice} (?:hit dice|HD) each`,
    "i",
  ).exec(text);
  const healthOf = (count = "1", plus = "0") =>
    convertCreature({ thac0: 20, armorClass: 10, hitDice: Number(count), hitDicePlus: Number(plus) }).health;
  if (spared) return healthOf(spared[1], spared[2]) - 1;
  return taken ? healthOf(taken[1] ?? taken[3], taken[2] ?? taken[4] ?? "1") : undefined;
}

const CONDITIONS: readonly (readonly [string, RegExp, string[]])[] = [
  [ASLEEP, /\b(?:falls?|puts?|sends?)\b[^.]{0,60}\b(?:asleep|to sleep|slumber)\b/i, ["mind", "sleep"]],
  [PARALYSED, /\b(?:be|is|are|becomes?) paraly[sz]ed\b|\bparaly[sz]es\b/i, []],
  [PETRIFIED, /\b(?:be|is|are) (?:petrified|turned (?:in)?to stone)\b/i, []],
  [STUNNED, /\b(?:or be|is|are) stunned\b|\bstuns\b/i, []],
  [BLINDED, /\b(?:or be|is|are) (?:blinded|struck blind)\b|\bblinds\b/i, []],
  [DEAFENED, /\b(?:or be|is|are) deafened\b|\bdeafens\b/i, []],
  [FRIGHTENED, /\bflees? in (?:panic|terror|fear)\b/i, ["mind"]],
];

const BRANCH_BY_NAME: readonly (readonly [RegExp, Branch])[] = [
  [/\b(?:detect|find|locate|read|speak with|commune|clair\w+|seeing|eye|know|esp|augury|divination)\b/i, "divination"],
  [/\b(?:illus\w+|phantasm\w*|image|hallucinat\w+|ventriloquism|invisibility)\b/i, "illusion"],
  [/\b(?:conjure|summon\w*|create|wall|plague)\b/i, "conjuration"],
  [/\b(?:raise dead|reincarnat\w+|regenerate|resurrection|cure|purify)\b/i, "healing"],
  [/\b(?:dead|death|undead)\b/i, "necromancy"],
  [/\b(?:charm|geas|quest|confusion|feeblemind|command|suggestion)\b/i, "possession"],
];

function byDice(
  { name, area = "", range = "", duration = "" }: Described,
  sentences: readonly string[],
  level: number,
): Does | undefined {
  const all = sentences.join(" ");
  const plain = sentences.filter(
    (sentence) =>
      !/^(?:if|should|otherwise)\b|\b(?:additional|extra|more than|reduc\w+ (?:any |the )?damage s)/i.test(
        sentence.slice(0, sentence.search(/\d/)),
      ) && !/additional damage/i.test(sentence),
  );
  const find = (pattern: RegExp) => {
    const words = plain.find((sentence) => pattern.test(sentence));
    const match = pattern.exec(words ?? "");
    const written = match?.slice(1).find(Boolean);
    if (words === undefined || !match || written === undefined) return undefined;
    // In `1d4+1 a level` the plus belongs to the dice, and in `1d8 + 1 point a level` it grows.
    const own =
      /\+ ?\d$/.test(written) &&
      /^ ?(?:\/|(?:hit )?points? per|hp per|per)/i.test(words.slice(words.indexOf(written) + written.length)) &&
      / \+/.test(written)
        ? written.replace(/ ?\+.*/, "")
        : written;
    const { dice, growth } = amountAt(level, own, words.slice(words.indexOf(own, match.index) + own.length), all);
    return dice === undefined ? undefined : { words, dice, growth };
  };
  const healing = find(HEALS);
  if (healing && !/\ball but\b/i.test(healing.words))
    return { ...healing, effects: [{ kind: "heal", healing: healing.dice }], essences: ["healing"], branch: "healing" };
  const harming = find(HARMS);
  const shape = areaIn(area) ?? (/creature|target|person/i.test(area) ? undefined : areaIn(all));
  // A wall of fire or a dancing blade hurts whoever meets it later, which is for the Storyteller to say.
  const lingers =
    !stockCalled(name) && /\d|^perm|^conc/i.test(duration.replace(/^1 (?:round|segment|rd)\.?$|\(.*/i, ""));
  const isAside =
    /^spec/i.test(duration) && !stockCalled(name) && !sentences.slice(0, 3).includes(harming?.words ?? "");
  if (
    !harming ||
    lingers ||
    isAside ||
    (/^(?:self|0|personal)/i.test(range) && !shape) ||
    /teleport|dimension|reincarn/i.test(name)
  )
    return undefined;
  const essences = [name, harming.words, sentences[0] ?? ""].flatMap(elementsIn).slice(0, 1);
  return {
    ...harming,
    effects: [{ kind: "harm", damage: harming.dice, through: /missile/i.test(name) ? "any" : "metal" }],
    essences,
    hostile: true,
    branch: "sorcery",
    area: shape,
    targets: shape && (shape.feet >= 15 ? "2D4" : "1D4"),
    guess:
      shape?.shape === "cone" && coneIn(`${area} ${all}`) === undefined
        ? `its cone has no length, so it was taken as ${shape.feet} feet.`
        : undefined,
  };
}

function byCondition(sentences: readonly string[]): Does | undefined {
  const opening = sentences
    .slice(0, 4)
    .filter((sentence) => !/^(?:if|should)\b|\b(?:not|immune|cannot|cures?|removes?|protect\w*)\b/i.test(sentence));
  for (const [condition, saying, essences] of CONDITIONS) {
    const words = opening.find((sentence) => saying.test(sentence));
    if (words === undefined) continue;
    const [effects, lasts] = [
      [{ kind: "condition", condition }] as Effect[],
      condition === PETRIFIED ? ("permanent" as const) : HOUR / 6,
    ];
    return {
      effects,
      essences,
      words,
      lasts,
      hostile: true,
      guess: `its words were taken to leave its target ${condition.toLowerCase()}.`,
    };
  }
  return undefined;
}

/** The plus that it gives to attacks, damage or Armor Class. */
export function bonusesIn(text: string) {
  const plusTo = (what: string) =>
    Number(
      new RegExp(`\\+(\\d)(?: bonus)? (?:to|on) (?:(?!\\+|sav)[\\w']+,? ){0,4}?(?:${what})\\b`, "i").exec(text)?.[1] ??
        0,
    );
  return [
    { to: "attack", value: 5 * plusTo("attacks?|hit") },
    { to: "damage", value: plusTo("damage") },
    { to: "armor", value: plusTo("armou?r class|AC") },
  ].filter(({ value }) => value > 0) as { to: "attack" | "damage" | "armor"; value: number }[];
}

/** Dice in the text come first, then a name that every edition has, and then words for a condition. */
export function readEffects(described: Described, level: number): Does {
  const { name, area = "" } = described;
  const sentences = ownSentences(described.text);
  const all = sentences.join(" ");
  const stock = stockCalled(name);
  const kind = stock?.effects[0]?.kind;
  const rolled =
    !stock || kind === "harm" || (kind === "heal" && stock.name !== "Heal")
      ? byDice(described, sentences, level)
      : undefined;
  if (rolled) {
    const shape =
      stock?.area && rolled.area?.shape !== stock.area.shape
        ? stock.area
        : stock && !stock.area
          ? undefined
          : rolled.area;
    return {
      ...rolled,
      area: shape,
      targets: shape && (rolled.targets ?? stock?.targets),
      resistible: stock?.resistible,
    };
  }
  if (!stock) {
    const found = byCondition(sentences);
    const shape = areaIn(area);
    if (found) return { ...found, mostHealth: limitIn(all), area: shape, targets: shape && "1D4" };
    const branch = BRANCH_BY_NAME.find(([words]) => words.test(name))?.[1];
    return { effects: [{ kind: "narrate" }], essences: [], words: "", branch };
  }
  const whole = wholeSpell(stock);
  const hostile = isHostile(whole);
  const bonuses = bonusesIn(all);
  const effects = stock.effects.map((effect): Effect => {
    if (effect.kind === "light")
      return { ...effect, feet: Math.min(1000, areaIn(`${area} ${all}`)?.feet ?? effect.feet) };
    if (effect.kind !== "change") return effect;
    return { ...effect, by: bonuses.find(({ to }) => to === effect.number)?.value ?? effect.by };
  });
  const near = feetIn(all, "within # of");
  const isSleep = stock.mostHealth !== undefined;
  const shape = stock.area
    ? (areaIn(`${name} ${area}`) ?? stock.area)
    : isSleep && near && !new RegExp(`${DICE} (?:hit dice|HD|creatures)`, "i").test(all)
      ? ({ shape: "circle", feet: near } as const)
      : undefined;
  return {
    effects,
    hostile,
    essences: whole.essences,
    branch: stock.branch,
    words: name,
    usual: true,
    resistible: stock.resistible,
    area: shape,
    targets: stock.targets,
    lasts: whole.duration === "instant" ? undefined : whole.duration,
    mostHealth: isSleep || stock.name === "Charm Person" ? (limitIn(all) ?? stock.mostHealth) : undefined,
    guess:
      kind === "harm" || (kind === "heal" && stock.name !== "Heal")
        ? `its dice were not found, so it has the usual ones for ${stock.name}.`
        : /evil/i.test(name)
          ? "it was taken to hold against every foe."
          : undefined,
  };
}

/** Where there is no label for it, the saving throw is in the text. */
export function saveIn(
  text: string,
  { hostile, resistible, effects }: Pick<Does, "hostile" | "resistible" | "effects">,
): Read<Spell["resistible"]> {
  const words = ownSentences(text).find((sentence) =>
    /\bsav(?:es?|ing throws?)\b(?! that| for)|\bsave for half/i.test(sentence),
  );
  if (!hostile && effects.every(({ kind }) => kind !== "narrate")) return read("no", "");
  if (words === undefined) return read(resistible ?? "no", "");
  if (/\bno sav|\bnot (?:\w+ ){0,3}sav|\bwithout (?:a )?sav/i.test(words))
    return read(/\bbut\b/.test(words) ? (resistible ?? "no") : "no", words);
  if (!hostile) return read(/resist|negate|avoid|must save/i.test(words) ? "yes" : "no", words);
  return read(/\bhalf|1\/2/i.test(words) && effects.some(({ kind }) => kind === "harm") ? "half" : "yes", words);
}
