import { DAY, HOUR, MINUTE } from "../../../../src/kit/time.ts";
import * as is from "../../character/conditions.ts";
import type { Effect } from "../../magic/effect.ts";
import type { Spell } from "../../magic/spell.ts";
import type { Branch } from "../../rules/magic.ts";
import { STUNNED } from "../../rules/tactics.ts";

// The spells that every edition has, in this game's terms. A book's own figures go before these.

export interface StockSpell extends Partial<Spell> {
  readonly name: string;
  readonly level: number;
  readonly branch: Branch;
  readonly effects: Effect[];
  /** Its names, as a spell's and as an item's. */
  readonly called: string;
}

const TURN = 10 * MINUTE;

const spell = (
  name: string,
  called: string,
  level: number,
  branch: Branch,
  effect: Effect,
  more: Partial<Spell> = {},
): StockSpell => ({ name, called, level, branch, effects: [effect], ...more });
const condition = (name: string): Effect => ({ kind: "condition", condition: name });
const harm = (damage: string): Effect => ({ kind: "harm", damage, through: "metal" });
const heal = (healing: string): Effect => ({ kind: "heal", healing });
const cure = (...conditions: string[]): Effect => ({ kind: "cure", conditions });
const ward = (which: string): Effect => ({ kind: "protect", against: "essence", which, level: 1 });
const blast = (essence: string, range: number, shape: "circle" | "cone" | "line", feet: number): Partial<Spell> => ({
  range,
  essences: [essence],
  resistible: "half",
  area: { shape, feet },
  targets: "2D4",
});
const binding = (range: number, duration: Spell["duration"], ...essences: string[]): Partial<Spell> => ({
  range,
  duration,
  essences,
  resistible: "yes",
});
const HEALING = { essences: ["healing"] };

export const STOCK: readonly StockSpell[] = [
  spell("Fireball", "(?:delayed blast )?fire ?balls?", 3, "sorcery", harm("6D6"), blast("fire", 150, "circle", 20)),
  spell("Lightning Bolt", "lightning(?: bolts?)?", 3, "sorcery", harm("6D6"), blast("lightning", 120, "line", 60)),
  spell("Cone of Cold", "(?:cone of )?(?:cold|frost)", 5, "sorcery", harm("6D6"), blast("cold", 40, "cone", 40)),
  spell("Ice Storm", "ice storm", 4, "sorcery", harm("5D6"), blast("cold", 120, "circle", 20)),
  spell(
    "Magic Missile",
    "magic missiles?",
    1,
    "sorcery",
    { kind: "harm", damage: "1D6+1", through: "any" },
    { range: 100, essences: ["magic"] },
  ),
  spell("Cure Light Wounds", "cure light wounds|healing|curing", 1, "healing", heal("1D8"), HEALING),
  spell(
    "Cure Serious Wounds",
    "cure serious wounds|(?:extra|greater)[- ]healing",
    4,
    "healing",
    heal("2D8+1"),
    HEALING,
  ),
  spell("Cure Critical Wounds", "cure critical wounds", 5, "healing", heal("3D8+3"), HEALING),
  spell("Heal", "heal", 6, "healing", heal("100"), {
    ...HEALING,
    effects: [heal("100"), cure(is.DISEASED, is.BLINDED)],
  }),
  spell("Cure Disease", "(?:cure|remove) disease", 3, "healing", cure(is.DISEASED), HEALING),
  spell(
    "Cure Blindness",
    "(?:cure|remove) blindness(?:(?: or |/)deafness)?",
    3,
    "healing",
    cure(is.BLINDED, is.DEAFENED),
    HEALING,
  ),
  spell(
    "Neutralize Poison",
    "(?:neutrali[sz]e|cure) poison|antidote|anti-?venom",
    4,
    "healing",
    cure(is.POISONED),
    HEALING,
  ),
  spell("Remove Fear", "remove fear|courage", 1, "healing", cure(is.FRIGHTENED), HEALING),
  spell("Remove Paralysis", "remove paralysis", 3, "healing", cure(is.PARALYSED), HEALING),
  spell("Stone to Flesh", "stone to flesh", 6, "sorcery", cure(is.PETRIFIED), { range: 60 }),
  spell("Restoration", "restoration", 6, "healing", cure(is.DRAINED), HEALING),
  spell("Sleep", "sleep(?:ing)?|slumber", 1, "possession", condition(is.ASLEEP), {
    ...binding(90, TURN, "mind", "sleep"),
    targets: "2D4",
    mostHealth: 19,
  }),
  spell(
    "Charm Person",
    "charm (?:persons?|person or mammal)|control humans?|human (?:control|influence)",
    1,
    "possession",
    condition(is.CHARMED),
    binding(60, DAY, "mind"),
  ),
  spell(
    "Charm Monster",
    "charm (?:monsters?|animals?)|mass charm|control (?:animal|dragon|giant)s?|(?:animal|dragon|giant) control",
    4,
    "possession",
    condition(is.CHARMED),
    binding(60, DAY, "mind"),
  ),
  spell(
    "Hold Person",
    "hold persons?|paraly(?:sis|[sz]ation)",
    3,
    "possession",
    condition(is.PARALYSED),
    binding(120, TURN, "mind"),
  ),
  spell(
    "Hold Monster",
    "hold (?:monsters?|animals?)",
    5,
    "possession",
    condition(is.PARALYSED),
    binding(120, TURN, "mind"),
  ),
  spell(
    "Fear",
    "(?:cause )?fear|scare|spook|panic",
    4,
    "possession",
    condition(is.FRIGHTENED),
    binding(60, 5 * MINUTE, "mind"),
  ),
  spell(
    "Poison",
    "poison",
    4,
    "necromancy",
    { kind: "condition", condition: is.POISONED, damage: "1D4", every: MINUTE },
    binding(10, 6 * MINUTE + 10, "poison"),
  ),
  spell("Stun", "power word,? stun", 7, "possession", condition(STUNNED), binding(60, MINUTE)),
  spell("Blindness", "(?:cause |power word,? )?blind(?:ness)?", 2, "sorcery", condition(is.BLINDED), binding(60, HOUR)),
  spell("Deafness", "deafness", 2, "sorcery", condition(is.DEAFENED), binding(60, HOUR)),
  spell("Silence", "silence", 2, "sorcery", condition(is.SILENCED), {
    ...binding(120, TURN),
    area: { shape: "circle", feet: 15 },
    targets: "1D4",
  }),
  spell("Web", "webs?|entangle", 2, "conjuration", condition(is.HELD), {
    ...binding(30, TURN),
    area: { shape: "circle", feet: 10 },
    targets: "1D4",
  }),
  spell(
    "Flesh to Stone",
    "flesh to stone|petrification",
    6,
    "sorcery",
    condition(is.PETRIFIED),
    binding(120, "permanent"),
  ),
  spell(
    "Polymorph Other",
    "polymorph(?: others?|ing)?",
    4,
    "sorcery",
    condition(is.POLYMORPHED),
    binding(60, "permanent"),
  ),
  spell("Invisibility", "(?:improved |mass )?invisibility", 2, "illusion", condition(is.INVISIBLE), { duration: HOUR }),
  spell("Fly", "fly|flying|flight", 3, "sorcery", condition(is.FLYING), { duration: HOUR }),
  spell("Levitate", "levitat(?:e|ion)", 2, "sorcery", condition(is.LEVITATING), { duration: HOUR }),
  spell(
    "Light",
    "(?:continual )?light|illumination",
    1,
    "sorcery",
    { kind: "light", feet: 30 },
    { duration: HOUR, essences: ["light"] },
  ),
  spell(
    "Bless",
    "bless",
    2,
    "possession",
    { kind: "change", number: "attack", by: 5 },
    { range: 50, duration: TURN, targets: "6" },
  ),
  spell(
    "Shield",
    "shield",
    1,
    "sorcery",
    { kind: "change", number: "armor", by: 3 },
    { range: "caster", duration: TURN },
  ),
  spell(
    "Protection from Evil",
    "protection from evil",
    1,
    "sorcery",
    { kind: "change", number: "armor", by: 1 },
    { duration: TURN },
  ),
  spell("Resist Fire", "resist fire|fire resistance|protection from fire", 2, "sorcery", ward("fire"), {
    duration: HOUR,
  }),
  spell("Resist Cold", "resist cold|cold resistance|warmth", 1, "sorcery", ward("cold"), { duration: HOUR }),
  spell("Dispel Magic", "dispel magic|negation", 3, "sorcery", { kind: "dispel", level: 4 }, { range: 120 }),
  spell(
    "Detect Magic",
    "detect magic|magic detection",
    1,
    "divination",
    { kind: "reveal", what: "magic" },
    { range: "caster", targets: "0" },
  ),
  spell(
    "Detect Invisible",
    "(?:detect|see) invisib(?:le|ility)|enemy detection|true seeing",
    2,
    "divination",
    { kind: "reveal", what: "hidden" },
    { range: "caster", targets: "0" },
  ),
];

const WHOLE = STOCK.map((stock) => ({
  stock,
  name: new RegExp(`^(?:${stock.called})(?:,? \\d+\\W* ?(?:ft\\.? |foot )?r(?:adius|\\.))?$`, "i"),
}));

export const stockCalled = (name: string): StockSpell | undefined =>
  WHOLE.find((each) => each.name.test(name.replace(/ ?\(.*/, "").trim()))?.stock;

/** As the game's packs have it. */
export const wholeSpell = ({
  called,
  branch,
  ...figures
}: Omit<StockSpell, "called"> & { called?: string }): Spell => ({
  text: "",
  branches: [branch],
  essences: [],
  range: "touch",
  duration: "instant",
  targets: "1",
  working: [],
  resistible: "no",
  dodgeable: "no",
  blockable: "no",
  components: "IG",
  ...figures,
});
