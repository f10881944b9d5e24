import { DAY, MINUTE } from "../../../../src/kit/time.ts";
import { BLINDED, DISEASED, HELD, PARALYSED, PETRIFIED, POISONED, SWALLOWED } from "../../character/conditions.ts";
import { ROUND_SECONDS } from "../../rules/combat.ts";
import { secondsIn } from "../spells/measures.ts";
import { DICE, diceIn, NUMBER, numberIn, within } from "../words.ts";
import { type Evidence, type Finding, sentenceSaying, states, wordsFor } from "./evidence.ts";

// The powers that come with a blow, or with a look.

/** The one attack beside which a power is written, or else the likeliest. Without one, any attack carries it. */
function carried({ attacks }: Evidence, word: RegExp, ...likely: RegExp[]) {
  const marked = attacks.filter(({ text }) => word.test(text));
  const [bearer, another] =
    marked.length > 0
      ? marked.filter(({ text }) => !/\b(?:all|each)\b/i.test(text))
      : likely.flatMap((each) => attacks.filter(({ name }) => each.test(name))).slice(0, 1);
  const attack = attacks.length > 1 && !another ? bearer?.name : undefined;
  // A touch that does no damage could never wound.
  const harmless = attacks.every(({ damage }) => damage === "0" || damage === "1");
  return { trigger: harmless ? "hit" : "wound", ...(attack !== undefined && { attack }) } as const;
}

const GAZE = { trigger: "gaze", range: 30 } as const;

function saveBonus(words: string) {
  const [, before, after] =
    /\bsav[^.]{0,40}?\bat ([+-]\d)\b|([+-]\d) (?:bonus )?(?:to|on) (?:the |their )?sav/i.exec(words) ?? [];
  return (before ?? after) === undefined ? {} : { bonus: Number(before ?? after) };
}

const eachRound = (words: string): string | undefined =>
  diceIn(new RegExp(`${DICE}(?=[a-z ]{0,25}(?:/|per |each |every |a )(?:round|rd))`, "i").exec(words)?.[0] ?? "");

function venom(evidence: Evidence): Finding | undefined {
  const covers = /poison|venom/i;
  const words = wordsFor(
    evidence,
    /\+ poison|(?:poison|venom)\w*\b(?! (?:gas|cloud|breath))/i,
    /\b(?:bit(?:e|es|ten)|stings?|stinger|stung|fangs|poisonous|venomous)\b.*\bsav\w+ (?:throw )?(?:vs\.?|versus|against) poison|\b(?:poisonous|venomous|poisoned) (?:bite|sting|fangs)|\b(?:bite|sting) is (?:poisonous|venomous)/i,
  );
  if (words === undefined) return undefined;
  const deadly = /\bor (?:die|be killed|be slain)|\b(?:deadly|fatal|lethal|death)\b/i.test(
    [words, ...evidence.prose.filter((sentence) => covers.test(sentence))].join(" "),
  );
  const harm = deadly ? { damage: "1D4", every: MINUTE } : { damage: "1D2", every: 10 * MINUTE };
  return {
    power: {
      name: deadly ? "Deadly poison" : "Poison",
      ...carried(evidence, covers, /^sting|^tail/i, /^bite/i),
      defence: "constitution",
      ...saveBonus(words),
      duration: (deadly ? 6 : 3) * harm.every + ROUND_SECONDS,
      essences: ["poison"],
      effects: [{ kind: "condition", condition: POISONED, ...harm }],
    },
    words,
    covers,
    guess: deadly ? undefined : "its poison was taken to sicken and hurt, and not to kill.",
  };
}

function paralysis(evidence: Evidence): Finding | undefined {
  const covers = /paraly/i;
  const words = wordsFor(
    evidence,
    covers,
    /\b(?:or (?:be|become|else be|suffer)|causes?|causing|inflicts?) paraly\w+\b(?! (?:with|by) (?:fear|terror|dread))|\b(?:touch|bite|sting|tentacles?|claws?) (?:\w+ )?paraly[sz]es?\b/i,
  );
  if (words === undefined) return undefined;
  const how = /\bgaze/i.test(words) ? GAZE : carried(evidence, covers);
  const effects = [{ kind: "condition", condition: PARALYSED }] as const;
  const duration = secondsIn(words) ?? 10 * MINUTE;
  return {
    power: { name: "Paralysis", ...how, defence: "constitution", ...saveBonus(words), duration, effects: [...effects] },
    words,
    covers,
  };
}

export const PETRIFIES = /petrif|\bturn\w* (?:\w+ ){0,3}(?:in)?to stone/i;

function petrification(evidence: Evidence): Finding | undefined {
  const words = wordsFor(
    evidence,
    PETRIFIES,
    /\b(?:gaze|touch\w*|bit\w+|breath|look\w*|hit|struck)\b.*(?:petrif(?:y|ies|ied)\b|\bturn\w* (?:\w+ ){0,3}(?:in)?to stone)/i,
  );
  if (words === undefined || /\bbreath/i.test(words)) return undefined;
  const byGaze = /\b(?:gaze|look\w*|eyes|stare)\b/i.test(`${words} ${evidence.offence}`);
  return {
    power: {
      name: byGaze ? "Petrifying gaze" : "Petrifying touch",
      ...(byGaze ? GAZE : carried(evidence, PETRIFIES)),
      defence: "power",
      duration: "permanent",
      effects: [{ kind: "condition", condition: PETRIFIED }],
    },
    words,
    covers: byGaze ? /petrif|stone|gaze/i : PETRIFIES,
  };
}

function draining(evidence: Evidence): Finding | undefined {
  const covers = /\b(?:energy|level|life) drain|\bdrain\w* (?:\w+ ){0,3}levels?\b|\blevels? (?:is|are) drained/i;
  const words = states(evidence, covers) ? evidence.offence : sentenceSaying(evidence, covers);
  if (words === undefined) return undefined;
  const levels = numberIn(new RegExp(`\\b(${NUMBER}) (?:life |energy |experience ){0,2}levels?`, "i").exec(words)?.[1]);
  return {
    power: {
      name: "Energy drain",
      ...carried(evidence, covers),
      defence: "power",
      essences: ["death"],
      effects: [{ kind: "drain", levels: within(1, 20, levels) }],
    },
    words,
    covers: /drain/i,
  };
}

function disease(evidence: Evidence): Finding | undefined {
  const covers = /disease|\brot\b/i;
  const words = wordsFor(
    evidence,
    covers,
    /\b(?:bit\w+|touch\w*|injured|wounded)\b.*\b(?:contract\w*|caus\w+|inflict\w*) (?:\w+ ){0,2}(?:disease|rot)\b/i,
  );
  if (words === undefined) return undefined;
  // Where only some wounds fester, the check is easier.
  const seldom = evidence.prose.some((sentence) => covers.test(sentence) && /\d ?%|\b1 in \d|1-in-\d/.test(sentence));
  return {
    power: {
      name: "Disease",
      ...carried(evidence, covers),
      defence: "constitution",
      ...(seldom && { bonus: 6 }),
      duration: seldom ? 3 * DAY : "permanent",
      essences: ["disease"],
      effects: [{ kind: "condition", condition: DISEASED }],
    },
    words,
    covers,
  };
}

function blinding(evidence: Evidence): Finding | undefined {
  const covers = /\bblind(?:s|ing|ness)\b/i;
  if (!states(evidence, covers)) return undefined;
  const words = sentenceSaying(evidence, /\bblinded\b/i) ?? evidence.offence;
  const how = /\b(?:gaze|eyes)\b/i.test(evidence.offence) ? GAZE : ({ trigger: "action", range: 10 } as const);
  const duration = secondsIn(words) ?? 10 * MINUTE;
  return {
    power: {
      name: "Blinding",
      ...how,
      defence: "power",
      duration,
      effects: [{ kind: "condition", condition: BLINDED }],
    },
    words,
    covers,
  };
}

function swallowing(evidence: Evidence): Finding | undefined {
  const covers = /swallow/i;
  const words = wordsFor(
    evidence,
    covers,
    /\bswallow\w* (?:\w+ ){0,4}whole|\b(?:is|be|been|are) swallowed\b|\bcan swallow\b/i,
  );
  if (words === undefined) return undefined;
  const damage = eachRound(`${words} ${evidence.offence}`) ?? "1D4";
  return {
    power: {
      name: "Swallow whole",
      ...carried(evidence, covers, /^bite|^jaw/i),
      rest: 6,
      defence: "dodge",
      bonus: 30,
      duration: "permanent",
      effects: [{ kind: "condition", condition: SWALLOWED, damage, every: ROUND_SECONDS }],
    },
    words,
    covers,
  };
}

function holding(evidence: Evidence): Finding | undefined {
  const covers =
    /\b(?:hold\b(?! (?:person|monster|portal))|grab|constrict|entangl|blood drain|drains? blood|attach|\+ strangl)/i;
  if (!states(evidence, covers)) return undefined;
  const words = evidence.offence;
  const damage = eachRound(words) ?? evidence.attacks.find(({ name }) => /^constrict/i.test(name))?.damage;
  return {
    power: {
      name: /blood/i.test(words) ? "Blood drain" : /constrict/i.test(words) ? "Constriction" : "Hold",
      ...carried(evidence, covers, covers),
      trigger: "hit",
      defence: "strength",
      duration: "permanent",
      effects: [{ kind: "condition", condition: HELD, ...(damage !== undefined && { damage, every: ROUND_SECONDS }) }],
    },
    words,
    covers,
  };
}

export const onBlows = [venom, paralysis, petrification, draining, disease, blinding, swallowing, holding];
