import { capitalise } from "../../../../src/kit/phrase.ts";
import { type CreaturePower, MOST_CREATURE_POWERS } from "../../powers/schema.ts";
import type { NamedAttack } from "../attacks.ts";
import type { ConvertedPower } from "../conversion.ts";
import type { Entry } from "../entries.ts";
import { stemsOf } from "../names.ts";
import type { Remarks } from "../remarks.ts";
import { clipped, isNil, splitOutsideBrackets } from "../text.ts";
import { sentencesOf } from "../words.ts";
import { atRange } from "./actions.ts";
import { onBlows } from "./blows.ts";
import { flight, onItself } from "./defences.ts";
import { type Evidence, type Finding, noted } from "./evidence.ts";

const LONGEST_STATISTIC = 400;
const MOST_SENTENCES = 120;

/** What the game has no rule for, but a Storyteller would want to be reminded of. */
const REMINDERS: readonly (readonly [string, RegExp])[] = [
  ["Surprise", /\bsurpris\w+\b[^.]{0,50}\b\d(?:-| in )\d/i],
  ["Takes less damage", /\b(?:takes?|suffers?|does|do) only (?:half|1\/2)|\b(?:half|1\/2) damage from/i],
  ["Extra damage", /\b(?:additional|extra) \d*d\d+ (?:points|damage)(?![^.]*\bround)/i],
  ["Weakness", /\b(?:takes?|suffers?|deals?|does) double damage (?:when|from|to (?:it|them|an? ))/i],
  ["Hug", /\bhug\b/i],
  ["Spells", /\b(?:can|may|able to) cast\b/i],
];
const NO_POWER =
  /^(?:special|see |var(?:ies|iable)|standard|combat|habitat|ecology|description|treasure|note|table|source|society|appearance|tactics|xp\b|str\b|dex\b|range\b)/i;

const NO_RIDER =
  /weapon|^(?:per|nil|none|for|each|all|bite|claw|fist|beak|talon|spell|thrown|arrow|spear|dagger|more|type|attack|bonus)|sword|bow\b/i;

interface Known {
  readonly hitDice: number;
  readonly attacks: readonly NamedAttack[];
  readonly flies: boolean;
}

export function readPowers(entry: Entry, known: Known, { warnings }: Remarks): ConvertedPower[] {
  const { values, about = "", kin = "" } = entry;
  const joined = (...parts: (string | undefined)[]) =>
    parts.flatMap((part) => (part ? [part.slice(0, LONGEST_STATISTIC)] : [])).join("; ");
  const evidence: Evidence = {
    ...known,
    name: entry.name ?? "",
    offence: joined(values.attacks, values.damage, values.specialAttacks, values.special),
    defence: joined(values.specialDefenses, values.armorClass),
    prose: [...sentencesOf(about), ...sentencesOf(kin)].slice(0, MOST_SENTENCES),
  };
  const found = [...onBlows, ...atRange, ...onItself].flatMap((read) => read(evidence) ?? []);
  if (known.flies) found.push(flight(values.movement ?? ""));
  for (const note of notesIn(entry, evidence))
    if (
      !found.some(({ covers }) =>
        covers.test(
          note.words.length < 80 && note.words !== evidence.offence
            ? `${note.power.name} ${note.words}`
            : note.power.name,
        ),
      )
    )
      found.push(note);
  // Whatever calls for a saving throw is a power, although it may not be understood.
  const saving = sentencesOf(about).find(
    (sentence) =>
      /\bsav\w+ (?:throw )?(?:vs|versus|against)\b/i.test(sentence) &&
      !/\bbonus|\+\d/.test(sentence) &&
      !found.some(({ power, words, covers }) => power.effects && (words.includes(sentence) || covers.test(sentence))),
  );
  const isSpecial =
    /\b(?:special|see below)\b/i.test(evidence.offence) && found.every(({ power }) => power.trigger === "always");
  if (saving !== undefined || isSpecial) found.push(noted("Special attack", saving ?? evidence.offence, /special/i));

  warnings.push(...found.flatMap(({ guess }) => guess ?? []));
  const byName = new Map(found.map((finding) => [finding.power.name.toLowerCase(), finding]));
  return [...byName.values()].slice(0, MOST_CREATURE_POWERS).map(converted);
}

/** Each special attack and defence, and each paragraph that opens with an ability's name. */
function notesIn({ values, about = "" }: Entry, evidence: Evidence): Finding[] {
  const stated = [values.specialAttacks, values.specialDefenses, values.special]
    .flatMap((value) => splitOutsideBrackets(value ?? "", /[,;]/g))
    .filter((words) => !isNil(words) && /\p{L}{3}/u.test(words))
    .map((words) => [words.replace(/ ?[(:].*/, ""), words] as const);
  const labelled = [...about.matchAll(/^ ?(\p{Lu}[\p{L}' -]{2,28}): (\p{Lu}[^\n\t]{15,})/gmu)].map(
    ([, name = "", words = ""]) => [name, words] as const,
  );
  const reminders = REMINDERS.flatMap(([name, saying]) => {
    const words = [...evidence.prose, evidence.offence, evidence.defence].find((each) => saying.test(each));
    return words === undefined ? [] : [[name, words] as const];
  });
  // What follows a plus or an `or` among the attacks, as in `1 bite + heat`.
  const riders = [
    ...`${values.attacks ?? ""}; ${values.damage ?? ""}`.matchAll(
      /(?:\+|\bor|; (?=[a-z]+$)) ?(?:\d (?:points? )?)?([a-z]{3,}(?: (?!or\b|on\b|if\b)[a-z]{3,})?)/gi,
    ),
  ]
    .map(([, name = ""]) => [name, evidence.offence] as const)
    .filter(
      ([name]) =>
        !NO_RIDER.test(name) &&
        !evidence.attacks.some((attack) => attack.name.toLowerCase().startsWith(name.slice(0, 4).toLowerCase())),
    );
  const own = stemsOf(evidence.name);
  return [...stated, ...labelled, ...riders, ...reminders]
    .filter(([name]) => name.trim() !== "" && !NO_POWER.test(name) && !stemsOf(name).some((stem) => own.includes(stem)))
    .map(([name, words]) =>
      noted(capitalise(clipped(name, 80)), words, new RegExp(`^${/^\p{L}{1,6}/u.exec(name)?.[0] ?? "$"}`, "iu")),
    );
}

function converted({ power, words }: Finding): ConvertedPower {
  const usual: Omit<CreaturePower, "name" | "trigger" | "text"> = {
    defence: "none",
    duration: "instant",
    essences: [],
    effects: [{ kind: "narrate" }],
  };
  return {
    name: power.name,
    automatic: power.effects !== undefined,
    entry: { ...usual, ...power, text: clipped(words, 1000) },
  };
}
