import { listed } from "../../../../src/kit/phrase.ts";
import { FLYING, INVISIBLE, UNDEAD } from "../../character/conditions.ts";
import { WEAPONS } from "../../powers/nature.ts";
import { DICE, diceIn, elementsIn, NUMBER, numberIn } from "../words.ts";
import { type Evidence, type Finding, noted, sentenceSaying } from "./evidence.ts";

// What a creature is, and what does nothing to it.

const always = (name: string, condition: string, words: string, covers: RegExp): Finding => ({
  power: { name, trigger: "always", effects: [{ kind: "condition", condition }] },
  words,
  covers,
});

export const flight = (words: string): Finding => always("Flight", FLYING, words, /\bfl(?:y|ies|ight|ying)\b/i);

/** Whether the name is that of one of a kind: `Skeleton, Giant` and `Cave trolls` are, and `Troll Slayer` is not. */
const isOfKind = (name: string, kind: string) => new RegExp(`\\b(?:${kind})s?(?:$|,| \\()`, "i").test(name);

/** Its statistics, and the sentences in which it is the subject of some words, and not its victims. */
function saidOfItself({ name, offence, defence, prose }: Evidence, saying: RegExp): string[] {
  const stems = (name.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map((word) => word.slice(0, 4));
  const isSubject = (before: string) =>
    /^(?:[^:]{0,30}:)?\W*$|\b(?:they|it|he|she|these|this|the (?:creature|monster|beast))\b/.test(before) ||
    stems.some((stem) => before.includes(stem));
  const own = prose.filter((sentence) => {
    const at = sentence.search(saying);
    const before = sentence.slice(0, at).toLowerCase();
    return (
      at >= 0 && isSubject(before) && !/\bnot (?:\w+ )?$|\b(?:victims?|characters?|anyone|elves|if)\b/.test(before)
    );
  });
  return [...`${defence};${offence}`.split(";").filter((part) => saying.test(part)), ...own];
}

function undeath(evidence: Evidence): Finding | undefined {
  const [words] = saidOfItself(
    evidence,
    /\b(?:are|is) (?:(?!to |by |against |on |with |not |of |from |for |as |than |like )[\w-]+,? ){0,3}undead\b|^ ?undead(?::|$)|\b(?:like|as with) (?:all|other) undead/i,
  );
  const named = isOfKind(
    evidence.name,
    "skeleton|zombie|ghoul|ghast|wight|wraith|mummy|mummie|spectre|specter|vampire|ghost|lich",
  );
  return words === undefined && !named ? undefined : always("Undead", UNDEAD, words ?? evidence.name, /undead/i);
}

const ONLY_BY =
  /\bonly (?:be )?(?:hit|harmed|injured|damaged|hurt|struck|wounded) (?:by|with)|\b(?:hit|harmed|injured|damaged|hurt|struck|wounded) only (?:by|with)|\bimmun\w+ to (?:all )?(?:normal|non-?magical|mundane|ordinary) (?:weapon|attack|damage)|(?:\bsilver|\bmagic\w*|\+\d)[\w +]{0,30}\b(?:to (?:be )?(?:hit|harm)|needed|required)\b(?<!\+\d (?:bonus )?to hit)|\((?:m|s)\)/i;

function proofAgainstWeapons(evidence: Evidence): Finding | undefined {
  const all = saidOfItself(evidence, ONLY_BY).filter((words) =>
    /\((?:m|s)\)|weapon|silver|magic|fire|cold/i.test(words),
  );
  const words = all.find((each) => each.length > 20) ?? all[0];
  if (words === undefined) return undefined;
  const clause = words.slice(words.search(ONLY_BY)).split(/;|, (?:and|but|while) /)[0] ?? "";
  const silver = /silver|\(s\)/i.test(`${clause} ${all[0] ?? ""}`);
  const elements = /^immun/i.test(clause) ? [] : elementsIn(clause);
  const magic = silver || elements.length === 0 || /magic|\+\d/i.test(clause);
  const weapons = [...(silver ? ["silver"] : []), ...(magic ? ["magic"] : [])];
  return {
    power: {
      name: `Hurt only by ${listed(magic ? weapons : elements, "or")}`,
      trigger: "always",
      effects: [{ kind: "immune", to: [WEAPONS], unless: [...weapons, ...elements] }],
    },
    words,
    covers: /weapon|silver|mundane|to hit/i,
  };
}

const IMMUNE =
  /\b(?:immun(?:e|ity) to|unaffected by|not affected by|not subject to|unharmed by|impervious to|no damage from)\b/i;

function immunities(evidence: Evidence): Finding | undefined {
  const said = saidOfItself(evidence, IMMUNE);
  const to = said.flatMap((words) => {
    const [clause = ""] = words
      .slice(words.search(IMMUNE))
      .split(/[;(]|\b(?:but|except|can|cannot|may|takes?|suffers?|half|and (?:are|is|can|have|has))\b/i);
    const proofs = elementsIn(clause.replace(/\b(?:normal|non-?magical|ordinary|their|its|own)\b.*/i, ""));
    return [
      ...proofs,
      ...(/\b(?:sleep|charm|mind)/i.test(clause) ? ["mind"] : []),
      ...(/disease/i.test(clause) ? ["disease"] : []),
    ];
  });
  const unique = [...new Set(to)];
  if (unique.length === 0) return undefined;
  const name = `Immune to ${listed(unique.map((each) => (each === "mind" ? "mind magic" : each)))}`;
  return {
    power: { name, trigger: "always", effects: [{ kind: "immune", to: unique, unless: [] }] },
    words: said.join(" "),
    covers: /immun|unaffected/i,
  };
}

function regeneration(evidence: Evidence): Finding | undefined {
  const covers = /regenerat/i;
  const stated = [evidence.defence, evidence.offence].find((each) => covers.test(each));
  const isTroll = isOfKind(evidence.name, "troll");
  const told = sentenceSaying(evidence, covers);
  if (stated === undefined && told === undefined && !isTroll) return undefined;
  const rate = new RegExp(
    `(${DICE}|\\b(?:${NUMBER})) ?(?:hp|(?:hit )?points?)?(?: of damage)? ?(?:/|per |each |every |a )(?:melee )?(?:round|rd)`,
    "i",
  );
  const all = [stated ?? "", ...evidence.prose.filter((sentence) => /regenerat|\bheal|\bregain/i.test(sentence))];
  const words = all.find((each) => rate.test(each));
  if (words === undefined && stated === undefined && !isTroll) return noted("Regeneration", told ?? "", covers);
  const amount = rate.exec(words ?? "")?.[1] ?? (isTroll ? "3" : "1");
  const burns = elementsIn(evidence.prose.filter((each) => covers.test(each)).join(" ") + (stated ?? ""));
  const unless = isTroll ? ["fire", "acid"] : burns.filter((each) => each === "fire" || each === "acid");
  const healing = diceIn(amount) ?? String(numberIn(amount));
  return {
    power: { name: "Regeneration", trigger: "round", unless, effects: [{ kind: "heal", healing }] },
    words: words ?? stated ?? evidence.name,
    covers,
    guess: words === undefined ? `its regeneration has no rate, so it was taken as ${healing} a round.` : undefined,
  };
}

function invisibility(evidence: Evidence): Finding | undefined {
  const covers = /invisib/i;
  const [told] = saidOfItself(evidence, /\b(?:naturally|always|normally|permanently) invisible|\binvisible at will/i);
  const words =
    told ?? [evidence.defence, evidence.name].find((each) => /(?<!(?:detects?|sees?|near|nearly) )invisib/i.test(each));
  return words === undefined ? undefined : always("Invisibility", INVISIBLE, words, covers);
}

export const onItself = [undeath, proofAgainstWeapons, immunities, regeneration, invisibility];
