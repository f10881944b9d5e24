import { capitalise } from "../../../../src/kit/phrase.ts";
import { MINUTE } from "../../../../src/kit/time.ts";
import { CHARMED, FRIGHTENED, PETRIFIED, POISONED } from "../../character/conditions.ts";
import { findAmount } from "../amounts.ts";
import { secondsIn } from "../spells/measures.ts";
import { DICE, diceIn, diceOf, elementsIn, feetIn, usesADay, within } from "../words.ts";
import { PETRIFIES } from "./blows.ts";
import { type Evidence, type Finding, noted, sentenceSaying, states, wordsFor } from "./evidence.ts";

// The powers that reach further than a blow.

const BREATH = /\bbreath/i;
const BREATHES =
  /\bbreath weapon|\bbreath(?:es?|ing)? (?:out |forth )?(?:an? |of )?(?:[\w']+ ){0,3}(?:fire|flames?|frost|cold|lightning|acid|gas|steam|cone|cloud)\b|\b(?:fiery|icy|fire|frost|poison\w*) breath|^breath\b|\bbreath (?:can|does|deals|inflicts|causes)\b/i;

function breathDamage(words: readonly string[], { hitDice, offence }: Evidence): string | undefined {
  const beside = new RegExp(
    `(?<!/)${DICE}(?= (?:[a-z]+ ){1,2}(?:cone|line|cloud)| (?:[a-z]+ )?breath)|(?<=breath(?:e|es| weapon)?(?: [a-z]+){0,3}:? \\(?)${DICE}`,
    "i",
  );
  const told = words.find((sentence) =>
    new RegExp(`${DICE}[^.]{0,30}\\b(?:damage|points|hp)\\b|damage[^.]{0,15}${DICE}`, "i").test(sentence),
  );
  const ranged = /\b\d+-\d+(?= (?:hit )?points)/.exec(words.join(" "))?.[0];
  const amount = findAmount(diceIn(told ?? "") ?? ranged ?? "");
  const dice = Math.max(1, Math.floor(hitDice));
  if (amount)
    return diceOf(/\b(?:per|each) (?:hit di|HD)/i.test(told ?? "") ? { ...amount, dice: amount.dice * dice } : amount);
  if (words.some((sentence) => /equal to [^.]{0,30}(?:hit points|hp)/i.test(sentence))) return `${dice}D8`;
  const last =
    /\bor (?:\d )?breath$/i.test(offence.split(";")[0] ?? "") && /\bor (\d+d\d+)$/i.exec(offence.split(";")[1] ?? "");
  return diceIn(beside.exec(offence)?.[0] ?? (last ? last[0] : ""));
}

function breath(evidence: Evidence): Finding | undefined {
  const { offence, prose, hitDice } = evidence;
  const stated = BREATH.test(offence);
  if (!stated && sentenceSaying(evidence, BREATHES) === undefined) return undefined;
  const sentences = prose.filter((sentence) =>
    BREATH.test(sentence.replace(/\b(?:holds? \w+|(?:vs\.?|versus) (?:dragon )?)\s?breath/gi, "")),
  );
  // A table of ages names the breath in one row, and gives its lengths in the next.
  const row = prose.findIndex((sentence) => /^breath(?: weapon)?\b(?! of)/i.test(sentence));
  const lengths = (/^length\b/i.test(prose[row + 1] ?? "") && prose[row + 1]?.match(/\d+/g)) || [];
  const all = [...(stated ? [offence] : []), ...sentences].join(" ");
  const telling = (row >= 0 && /cone|line|cloud/i.test(prose[row] ?? "") ? prose[row] : undefined) ?? all;
  const words = sentences.slice(0, 2).join(" ") || offence;
  const [element] = [telling, ...prose.filter((each) => /\bimmune to/i.test(each))].flatMap(elementsIn);
  const damage = breathDamage(sentences, evidence);
  const petrifies = damage === undefined && PETRIFIES.test(all);
  if (damage === undefined && !petrifies) return noted("Breath weapon", words, BREATH);

  const shape =
    /\b(?:cone|line|cloud)\b/i.exec(telling)?.[0].toLowerCase() === "line" || element === "lightning" ? "line" : "cone";
  const feet =
    Number(lengths[Math.floor((lengths.length - 1) / 2)]) ||
    (feetIn(all, "# ?-?(?:long|cone|line|cloud|in length)") ?? feetIn(all, "(?:range|length|up to)(?: of)? #"));
  const uses = /as many times[^.]*hit dice|times per day equal to[^.]*hit dice/i.test(all)
    ? within(1, 1000, hitDice)
    : (usesADay(all) ?? 3);
  const does: Omit<Finding["power"], "name" | "trigger"> =
    damage === undefined
      ? { defence: "constitution", duration: "permanent", effects: [{ kind: "condition", condition: PETRIFIED }] }
      : {
          defence: "dodge",
          half: true,
          essences: element ? [element] : [],
          effects: [{ kind: "harm", damage, through: "metal" }],
        };
  const name = petrifies ? "Petrifying breath" : element ? `${capitalise(element)} breath` : "Breath weapon";
  return {
    power: { name, trigger: "action", area: { shape, feet: within(1, 10_000, feet ?? 30) }, uses, rest: 1, ...does },
    words,
    covers: BREATH,
    guess:
      feet === undefined
        ? "its breath has no length, so it was taken as 30 feet."
        : /\bcloud\b/i.test(telling) && !/\bcone\b/i.test(telling)
          ? "its cloud of breath was taken as a cone."
          : element || petrifies
            ? undefined
            : "its breath is of no known element.",
  };
}

function charm(evidence: Evidence): Finding | undefined {
  const words = wordsFor(
    evidence,
    /\bcharm/i,
    /\b(?:song|sings?|singing|gaze)\b.*\bcharm|\bcan charm\b.*\b(?:gaze|song)\b/i,
  );
  if (words === undefined) return undefined;
  const [name, trigger] = /\bgaze/i.test(words)
    ? (["Charming gaze", "gaze"] as const)
    : ([/\bs[oi]ng/i.test(words) ? "Charming song" : "Charm", "action"] as const);
  return {
    power: {
      name,
      trigger,
      range: trigger === "gaze" ? 30 : 60,
      uses: 3,
      defence: "power",
      duration: 10 * MINUTE,
      essences: ["mind"],
      effects: [{ kind: "condition", condition: CHARMED }],
    },
    words,
    covers: /charm|song/i,
  };
}

function fear(evidence: Evidence): Finding | undefined {
  const covers = /\b(?:fear|terror|panic)\b/i;
  const words = wordsFor(
    evidence,
    covers,
    /\bsav\w+\b.*\bor (?:flee|run away|panic|(?:be|become) \w+ (?:with|by) (?:fear|terror|dread))/i,
  );
  if (words === undefined) return undefined;
  return {
    power: {
      name: "Fear",
      trigger: "aura",
      range: 30,
      defence: "power",
      duration: secondsIn(words) ?? MINUTE,
      essences: ["mind"],
      effects: [{ kind: "condition", condition: FRIGHTENED }],
    },
    words,
    covers,
  };
}

function stench(evidence: Evidence): Finding | undefined {
  const covers = /\b(?:stench|stink|odou?r|nause\w+)\b/i;
  const words = wordsFor(
    evidence,
    covers,
    /\b(?:stench|stink)\b.*\bsav(?:e|ing)\b|\b(?:odou?r|smell)\b.*\b(?:sicken|nause)/i,
  );
  if (words === undefined) return undefined;
  return {
    power: {
      name: "Stench",
      trigger: "aura",
      range: 10,
      defence: "constitution",
      duration: secondsIn(words) ?? MINUTE,
      essences: ["poison"],
      effects: [{ kind: "condition", condition: POISONED }],
    },
    words,
    covers,
  };
}

function missiles(evidence: Evidence): Finding | undefined {
  const covers = /\b(?:rocks?|boulders?|spikes?)\b/i;
  const { offence } = evidence;
  if (!states(evidence, covers) || evidence.attacks.some(({ name }) => covers.test(name))) return undefined;
  const told =
    sentenceSaying(evidence, /\b(?:throw|hurl|fling|launch)\w*\b.*\b(?:rocks?|stones|boulders?|spikes?)\b/i) ?? "";
  const named = new RegExp(
    `(?:rock|boulder|spike)s?(?: for)? \\(?(${DICE}|\\d+-\\d+)(?!')|(${DICE})(?: per)? (?:rock|boulder|spike)\\b|;[^;]*\\bor (${DICE})`,
    "i",
  ).exec(offence);
  const damage = diceOf(findAmount(named?.[1] ?? named?.[2] ?? named?.[3] ?? "")) ?? diceIn(told);
  const name = /spike/i.test(offence) ? "Spikes" : "Hurled rocks";
  if (damage === undefined) return noted(name, told || offence, covers);
  const range = feetIn(offence, "# range") ?? feetIn(told, "(?:up to|range of) #") ?? 180;
  return {
    power: { name, trigger: "action", range, uses: 4, defence: "dodge", effects: [{ kind: "harm", damage }] },
    words: told || offence,
    covers,
  };
}

export const atRange = [breath, charm, fear, stench, missiles];
