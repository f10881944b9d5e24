import { capitalise, oneLine } from "../../../../src/kit/phrase.ts";
import { HOUR } from "../../../../src/kit/time.ts";
import type { ItemMagic } from "../../content-schema.ts";
import type { Effect } from "../../magic/effect.ts";
import { isHostile, type Spell } from "../../magic/spell.ts";
import type { ConvertedItem } from "../conversion.ts";
import { source } from "../sources.ts";
import { bonusesIn, readEffects, saveIn } from "../spells/effects.ts";
import { STOCK, stockCalled, wholeSpell } from "../spells/stock.ts";
import { clipped } from "../text.ts";
import { DICE, diceIn, NUMBER, numberIn, sentencesOf, usesADay, within } from "../words.ts";
import { baseOf, TRINKET, VESSEL } from "./bases.ts";

/** By name, in lower case. */
type SpellBook = ReadonlyMap<string, Spell>;

/** The level of caster that an item works as. */
const CASTER = 6;
const USUAL_CHARGES = 10;
const PLUS = /(?<![\dd])(?:(?<=^|[\s,(])-|\+)([1-5])(?![\d%d])/;
const OF = new RegExp(
  `^(?:.*? )??(${VESSEL}|${TRINKET})s?(?: (?:of|with|containing)|:|,) (?:the )?(?:spells? )?(.+)`,
  "i",
);
const BEFORE = new RegExp(`^(.+) (${VESSEL}|${TRINKET})s?$`, "i");
const MUNDANE =
  /^(?:(?:fine|pure|solid|carved|polished|black|white|red|blank|old|plain) )*(?:gold|silver|copper|iron|brass|bronze|platinum|electrum|steel|lead|tin|wood|oak|ash|yew|bone|ivory|jade|stones?|glass|parchment|paper|vellum|leather|office|keys|water|wine|ale|perfume|ink|names|accounts|poetry|\d)/i;
const WONDERS =
  /^(?:protection|defen[cs]e|holding|devouring|elvenkind|displacement|speed|regeneration|wishes|three wishes|(?:ogre|giant) (?:power|strength)|climbing|spell (?:storing|turning)|water (?:walking|breathing)|feather falling|telekinesis|teleportation|blasting|striding|travell?ing|life|weakness|x-ray)/i;

/** `Wand of Fireballs (12 charges)` is a wand, of fireballs. */
function partsOf(name: string): { form: string; of: string } {
  const bare = oneLine(name.replace(/\((?:[^()]*\d[^()]*)\)|,? (?:with )?\d+ charges?.*|,? ?[+-]\d\b/gi, " "));
  const [, form, of] = OF.exec(bare) ?? [];
  const [, first, last] = BEFORE.exec(bare) ?? [];
  const inBrackets = /\(([^()]+)\)/.exec(bare)?.[1];
  return {
    form: (form ?? last ?? /^\w+/.exec(bare)?.[0] ?? "").toLowerCase(),
    of: of ?? first ?? inBrackets ?? / of (.+)/i.exec(bare)?.[1] ?? "",
  };
}

/** Whether a name alone shows that a thing is magic. */
export function isMagic(name: string): boolean {
  const { form, of } = partsOf(name);
  const isThing =
    baseOf(name) !== undefined || new RegExp(`\\b(?:${VESSEL}|${TRINKET}|arrow|bolt)s?\\b`, "i").test(name);
  if (!isThing || /\barmou?r class|\bAC -?\d.*\bHD/i.test(name)) return false;
  if (PLUS.test(name) || /\b\d+ charges?\b|\b(?:magic(?:al)?|enchanted|cursed)\b/i.test(name)) return true;
  if (of === "" || MUNDANE.test(of)) return false;
  const isKnown = WONDERS.test(of) || (stockCalled(of) !== undefined && !/^(?:light|shield|cold|web)$/i.test(of));
  const isVessel = new RegExp(`^(?:${VESSEL})$`).test(form);
  return (
    isKnown ||
    (isVessel && (/ of /i.test(name) || stockCalled(of) !== undefined || /^(?:potion|philt|elixir)/.test(form)))
  );
}

const MENTIONS = STOCK.map((stock) => {
  // An item's own words for a spell, such as `cold`, are ordinary words in a sentence.
  const called = stock.name.replace(
    /^(?:Light|Poison|Shield|Heal|Fear|Fly|Web|Sleep|Stun|Silence|Bless|Blindness|Deafness)$/,
    "(?<=spell |cause |continual )$&|$&(?= spell)",
  );
  return { stock, words: new RegExp(`\\b(?:${called})s?\\b(?:[^.,;]{0,24}?(${DICE}) (?:points of )?damage)?`, "i") };
});

/** The spells that its description says it casts, each with any dice of its own. */
function spellsNamed(text: string): Spell[] {
  const granting = sentencesOf(text).filter(
    (sentence) =>
      /\b(?:grants?|casts?|generates?|creates?|gives?|gains?|powers?|as (?:by )?the spell|functions like)\b/i.test(
        sentence,
      ) && !/\b(?:reflect|dispel(?:led|s)|immune|negat|remov(?:ed|es)|cannot|not|chance)/i.test(sentence),
  );
  return MENTIONS.flatMap(({ stock, words }) => {
    const match = words.exec(granting.slice(0, 3).join(" "));
    const damage = diceIn(match?.[1] ?? "");
    const effects = stock.effects.map((effect) =>
      effect.kind === "harm" && damage !== undefined ? { ...effect, damage } : effect,
    );
    return match ? [wholeSpell({ ...stock, effects })] : [];
  });
}

function spellsOf(of: string, form: string, text: string, book: SpellBook): { spells: Spell[]; guess?: string } {
  const own = (name: string) => book.get(name.toLowerCase());
  const stock = stockCalled(of);
  const does = readEffects({ name: stock?.name ?? of, text }, CASTER);
  const isRolled =
    does.words !== "" && !does.usual && does.effects.some(({ kind }) => kind === "harm" || kind === "heal");
  const named = spellsNamed(text).map((spell) => own(spell.name) ?? spell);
  const first = own(of) ?? (stock && wholeSpell(stock));
  const others = form === "staff" ? named.filter(({ name }) => name !== first?.name) : [];
  if (first && !isRolled) return { spells: [first, ...others] };
  if (isRolled && (first || (named.length === 0 && !/\b(?:wearer|summon|curse|touch)/i.test(`${of} ${does.words}`)))) {
    const { effects, essences, area = first?.area, branch = "sorcery" } = does;
    const range = first?.range ?? (does.hostile ? Math.max(10, area?.feet ?? 60) : "touch");
    const resistible = saveIn(text, does).value;
    const figures = { effects, essences, range, resistible, ...(area && { area, targets: "2D4" }) };
    return {
      spells: [
        wholeSpell({ name: first?.name ?? clipped(capitalise(of), 80), level: first?.level ?? 3, branch, ...figures }),
        ...others,
      ],
    };
  }
  if (named.length > 0) return { spells: named, guess: "its spells were taken from its description." };
  const listed = of
    .split(/, (?:and )?| and /)
    .flatMap((name) => own(name) ?? STOCK.filter((each) => each === stockCalled(name)).map(wholeSpell));
  return { spells: listed };
}

function strengthOf(name: string, text: string): NonNullable<ItemMagic["bonuses"]> {
  if (!/\b(?:ogre|giant) (?:power|strength)/i.test(name)) return [];
  const plus = Number(/\+(\d)/.exec(text)?.[1] ?? (/ogre/i.test(name) ? 3 : 4));
  return [
    { to: "attack", value: 5 * plus },
    { to: "damage", value: plus },
  ];
}

/** A magic item, from its name and whatever is said of it. `book` holds the spells that the same document describes, and `usual` the charges that it gives all of this kind. */
export function convertItem(written: string, text = "", book: SpellBook = new Map(), usual?: number): ConvertedItem {
  const name = capitalise(clipped(oneLine(written), 80));
  const { form, of } = partsOf(name);
  const opening = text.slice(0, 1500);
  const base = baseOf(name);
  const consumed = /^(?:potion|philt|elixir|oil|dust)/.test(form) ? "potion" : form === "scroll" ? "scroll" : undefined;
  const isWard = !consumed && /^(?:protection|defen[cs]e)$/i.test(of);
  const told = base
    ? new RegExp(
        `\\bis (?:also |treated as )?an? (?:[a-z]+ ){0,2}(\\+\\d)|^(?:an? |this )?(?:[a-z]+ ){0,2}(\\+\\d)`,
        "i",
      ).exec(opening)
    : undefined;
  const printed = Number(
    PLUS.exec(name)?.[0] ??
      told?.[1] ??
      told?.[2] ??
      (isWard ? /\+\d(?= (?:bonus|to armou?r|to AC|on))/i.exec(opening)?.[0] : undefined) ??
      0,
  );
  const isPlain = base && printed === 0 && /\b(?:magic(?:al)?|enchanted)\b/i.test(name);
  const plus = base || isWard ? printed || Number(isWard || isPlain === true) : 0;

  const bonuses = [
    ...strengthOf(name, opening),
    ...(plus === 0 && !base ? bonusesIn(sentencesOf(opening).slice(0, 2).join(" ")) : []),
  ].filter((bonus, at, all) => all.findIndex(({ to }) => to === bonus.to) === at);
  const found = isWard || bonuses.length > 0 || of === "" ? { spells: [] } : spellsOf(of, form, opening, book);
  const isCharged = /^(?:wand|staff|stave|rod)$/.test(form);
  // What the game has no rule for is still used up, and its text is shown to be played.
  const effects: Effect[] =
    bonuses.length > 0
      ? bonuses.map(({ to, value }) => ({ kind: "change", number: to, by: value }))
      : [{ kind: "narrate" }];
  const narrated = wholeSpell({
    name: clipped(capitalise(of), 80) || name,
    text: clipped(text, 2000),
    level: 1,
    branch: "enchantment",
    effects,
    ...(bonuses.length > 0 ? { duration: HOUR } : { range: "caster", targets: "0" }),
  });
  const cast =
    found.spells.length === 0 && (consumed || (isCharged && plus === 0)) ? [narrated] : found.spells.slice(0, 10);
  // A potion that charms others is not drunk to be charmed.
  const spells = cast.map(({ growth, ...spell }) =>
    consumed === "potion" && isHostile(spell) && /control|influence|charm/i.test(of) ? narrated : spell,
  );

  const counted = numberIn(
    new RegExp(`\\b(${NUMBER}) charges?\\b(?! (?:per|each|adds?))`, "i").exec(
      `${written} ${opening.replace(/\b(?:uses?|costs?|costing|expend\w*(?: of)?|drains?|takes?) \w+ charges?/gi, "")}`,
    )?.[1],
  );
  const daily = usesADay(opening);
  const charges =
    consumed || spells.length === 0
      ? undefined
      : within(0, 1000, counted) || (daily ?? (isCharged ? (usual ?? USUAL_CHARGES) : undefined));
  const magic: ItemMagic = {
    ...(plus !== 0 && { plus }),
    ...(bonuses.length > 0 && !consumed && { bonuses }),
    ...(spells.length > 0 && { spells }),
    ...(charges && { charges }),
    ...(charges && !counted && daily && { daily: true }),
    ...(consumed && { consumed }),
  };
  const doubts = [
    found.guess,
    base &&
      /\b(?:weapon|armou?r)s?\b/i.test(name) &&
      !/leather|plate|chain|scale/i.test(name) &&
      `It was taken to be ${base.like.toLowerCase()}.`,
    plus !== 0 && printed === 0 && "It has no plus, so it was taken as +1.",
    charges && !counted && !daily && !usual && `It has no count of charges, so it was given ${USUAL_CHARGES}.`,
    printed !== 0 && plus === 0 && "Its plus is for you to play.",
    /\bvs\.? |\bversus\b|\bagainst\b/i.test(name) && "Its plus against one kind of foe is for you to play.",
    text === "" &&
      (spells.includes(narrated) ? bonuses.length === 0 : Object.keys(magic).length === 0 && printed === 0) &&
      "What it does is for you to play.",
  ];
  const words = clipped(text, 5000);
  return {
    name,
    text: words,
    entry: { name, price: 0, text: words, ...(base && { like: base.like }), magic },
    sources: { name: source(name), magic: source(sentencesOf(opening)[0] ?? name, doubts.filter(Boolean).join(" ")) },
  };
}

/** One that is only named, without any count before it. Nothing, if the name is not a magic item's. */
export function namedItem(written: string): ConvertedItem | undefined {
  const name = oneLine(written.slice(0, 200))
    .replace(new RegExp(`^(?:an?|the|${NUMBER})(?: ?x)? `, "i"), "")
    .replace(/^(potion|scroll|wand|ring)s\b/i, "$1")
    .replace(/[.,;]$/, "");
  return name.split(" ").length <= 12 && isMagic(name) ? convertItem(name) : undefined;
}
