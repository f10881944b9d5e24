import type { Keyed } from "../../../src/kit/keyed.ts";
import type { Point } from "../../../src/kit/maps/plan.ts";
import type { Part } from "../../../src/kit/tally.ts";
import type { Abilities } from "../rules/abilities.ts";
import type { Distortion, Pace } from "../rules/casting.ts";
import type { CurseName } from "../rules/curses.ts";
import type { Branch, Magic } from "../rules/magic.ts";
import type { holyMarks } from "../rules/power.ts";
import type { BonusTarget, Effect } from "./effect.ts";
import type { KnownSpell, Spell } from "./spell.ts";

// What magic leaves on sheets, in things and in places.

export interface SpellCast extends Pace {
  readonly caster: string;
  readonly spell: KnownSpell;
  /** Nearest first. */
  readonly targets: readonly string[];
  /** Its area is on a map, and takes all of the `targets`. It is aimed `at` a square, or `on` someone. */
  readonly fills?: { readonly at?: Point; readonly on?: string };
  /** The Storyteller's, for this round of a fight. */
  readonly adjustment?: Part;
  /** The target's belonging that takes a charge, or is disenchanted. */
  readonly weapon?: string;
  /** The caster's belonging that takes the spell in, as a recharge. */
  readonly into?: string;
  /** A servant or a friend of the priest's god. */
  readonly through?: string;
  /** The name of what stood in for the spell's material. */
  readonly substitute?: string;
  /** What casts it with no roll and no mana, in words: an item, or someone hired. */
  readonly by?: string;
  /** It has already gone wrong, at the bench or in the laboratory. */
  readonly accident?: true;
  /** How the item that casts it always gets it wrong. */
  readonly flaw?: Distortion;
}

/** A spell in force, on the sheet of whoever it is on. */
export interface Lasting {
  readonly id: string;
  readonly spell: KnownSpell;
  readonly caster: string;
  /** Without one it is permanent. */
  readonly until?: number;
  readonly sustained?: boolean;
  /** Made permanent by enchantment, and so beyond dispelling. */
  readonly enchanted?: boolean;
  /** Only the Storyteller knows of it, and its caster cannot end it. */
  readonly miscast?: boolean;
  /** It comes and goes, so many seconds at a time. */
  readonly erratic?: number;
  /** Cast by someone outside the party, who keeps its name and its length to themselves. */
  readonly foreign?: boolean;
  /** The holder tried to keep it off, and when they last did. */
  readonly resisted?: number;
  /** The weapon that holds its charge. */
  readonly weapon?: string;
  readonly summoned?: readonly string[];
  /** The start of the next year in which it may flicker, when it next will, and when it comes back. */
  readonly stirs?: number;
  readonly flickers?: number;
  readonly returns?: number;
  /** Its holder stands where there is no mana. */
  readonly dormant?: boolean;
}

export interface Curse {
  readonly kind: CurseName;
  readonly form?: string;
  /** How many times over. */
  readonly strength: number;
  readonly known: boolean;
  /** The points that it has taken off abilities. */
  readonly sapped?: Partial<Abilities>;
  /** Its victim stands where there is no magic. */
  readonly asleep?: boolean;
}

/** Someone that a priest can pray to. */
export interface Patron {
  readonly name: string;
  readonly kind: "deity" | "servant" | "friend";
  readonly prime: readonly string[];
  readonly secondary: readonly string[];
}

export interface Faith {
  /** Their own god comes first. */
  readonly patrons: readonly Patron[];
  /** After a lapse, the highest level that is granted until they atone. */
  readonly grants?: number;
}

export interface Place {
  readonly bonus: number;
  /** It helps only spells of this essence. */
  readonly essence?: string;
  readonly holy?: { readonly deity: string; readonly marks: readonly (typeof holyMarks)[number][] };
  /** In `thin` mana a spell costs double, and in `dead` none can be cast. */
  readonly mana: "usual" | "thin" | "dead";
  /** For the Storyteller. */
  readonly notes: string;
}

export interface TimeOfPower {
  readonly name: string;
  readonly bonus: number;
  /** The midnight that begins its day. */
  readonly day: number;
  /** Players know of it before it comes. */
  readonly foretold: boolean;
}

/** Mana held in an item, for one power or several. */
export interface Store {
  readonly id: string;
  readonly charges: number;
  readonly capacity: number;
  readonly manaPerCharge: number;
  readonly rechargeable: boolean;
  /** The days in which one use comes back, and the seconds so far towards the next. */
  readonly replenish?: { readonly days: number; readonly banked: number };
  /** What it draws mana from, and the uses that one of those gives. */
  readonly regenerates?: { readonly from: string; readonly uses: number };
  /** The time up to which its refilling has been counted, while it is not full. */
  readonly counted?: number;
  /** For a shared store: the spells cast into it towards the next use. */
  readonly offered: readonly string[];
}

export const chargesFor = ({ manaPerCharge }: Pick<Store, "manaPerCharge">, { level }: Spell): number =>
  Math.ceil(level / manaPerCharge);

/** What a magic item does. Until it is known, only the Storyteller sees it, and only the Storyteller ever sees its flaw. */
export type Power = {
  readonly id: string;
  readonly name: string;
  readonly known: boolean;
  /** It is written on the item, for any magic user to read. */
  readonly runes?: boolean;
  /** In words, for the Storyteller to play. */
  readonly flaw?: string;
  /** A flaw that the rules apply: it always comes out as this miscast would. */
  readonly distortion?: Distortion;
} & (
  | {
      readonly kind: "always-on";
      readonly to: BonusTarget;
      readonly value: number;
      readonly which?: string;
      readonly switch?: "on" | "off";
    }
  /** Without a word it answers to thought or touch, and without a store it never runs out. */
  | { readonly kind: "on-command"; readonly word?: string; readonly spell: Spell; readonly store?: string }
);

export interface Book {
  readonly kind: "journal" | "manual" | "fragment" | "ancient-work";
  readonly magic: Magic;
  readonly branches: readonly Branch[];
  /** Its author's skill in each branch, by which its experience is shared. Without it, evenly. */
  readonly spread?: Readonly<Partial<Record<Branch, number>>>;
  readonly experience: number;
  /** By a scribe who knew no magic. */
  readonly copy: boolean;
  readonly fake?: "obvious" | "plausible" | "masterly";
  readonly trap: boolean;
  /** It is known to be a fake. */
  readonly exposed: boolean;
  /** Who has looked it over, and the days that each has read. */
  readonly examined: readonly string[];
  readonly read: Keyed<number>;
  /** It has come in a player's file, which could not hold its secrets. They are rolled as it arrives. */
  readonly unrolled?: true;
}

export interface MagicTraits {
  readonly powers?: readonly Power[];
  readonly stores?: readonly Store[];
  /** A potion or a scroll, which its one use ends. */
  readonly consumed?: "potion" | "scroll";
  /** Takes no more enchantment until it is disenchanted. */
  readonly ruined?: boolean;
  readonly wards?: readonly ("eternal" | "indestructible" | "trapped")[];
  /** The people or the group that alone can use it. */
  readonly onlyFor?: string;
  /** When it will next flicker, and while it is out, when it comes back. */
  readonly flickers?: number;
  readonly returns?: number;
  readonly manaDead?: boolean;
  readonly book?: Book;
}

/** What a casting adds to an item. A store's `lots` of 2D10 mana are rolled then, and it holds `most` at most. */
export type Gift = MagicTraits & { readonly lots?: number; readonly most?: number; readonly level?: number };

/** One casting at the bench. It takes a day for each level. */
export interface Step {
  readonly name: string;
  readonly days: number;
  /** A rite has none, and cannot fail. */
  readonly spell?: KnownSpell;
  readonly bonuses: readonly { readonly label: string; readonly value: number }[];
  /** For a potion or a scroll, the craft that must succeed too. */
  readonly craft?: string;
  readonly gives?: Gift;
  /** For an enhancement: what the next power gives if this fails. */
  readonly otherwise?: Gift;
  readonly isPower?: boolean;
}

export type Work =
  | { readonly kind: "research"; readonly spell: KnownSpell; readonly needed: number }
  | {
      readonly kind: "enchant";
      /** Without one, a potion or a scroll is made under the project's title. */
      readonly belonging?: string;
      readonly steps: readonly Step[];
      readonly step: number;
      /** The seconds since the last day's work. */
      readonly idle: number;
      readonly uncontrolled: boolean;
    }
  | { readonly kind: "read"; readonly belonging: string; readonly book: Book }
  | { readonly kind: "chant"; readonly casting: SpellCast };

/** Work that takes a magic user's whole days, in place of their routine. */
export type Project = Work & {
  readonly id: string;
  readonly title: string;
  readonly days: number;
  /** The day up to which all that falls due has been done. */
  readonly settled: number;
  readonly active: boolean;
  /** It takes its turn as soon as nothing else is active. */
  readonly queued?: boolean;
};

/** A spell from the forge that waits for the Storyteller's word. */
export interface Proposal {
  readonly id: string;
  readonly spell: KnownSpell;
  readonly comment?: string;
}

export interface MagicSheet {
  readonly spells: readonly KnownSpell[];
  readonly manaSpent: Readonly<Record<Magic, number>>;
  /** The mana used since the last sleep, by skill. */
  readonly used: Keyed<number>;
  /** Has cast a spell, and so can learn magic without a teacher. */
  readonly awakened: boolean;
  /** A creature's own, apart from any skill. */
  readonly magicDefense?: number;
  /** What bulk and weight each take off a spell with gestures. */
  readonly load: { readonly bulk: number; readonly weight: number };
  /** They stand where there is no mana, so that their items do nothing. */
  readonly manaDead?: boolean;
  readonly lasting: readonly Lasting[];
  readonly curses: readonly Curse[];
  readonly faith?: Faith;
  /** The peoples and groups that the Storyteller counts them among. */
  readonly kin?: readonly string[];
  /** The casters whose imprints they would know again. */
  readonly imprints: readonly string[];
  readonly proposals: readonly Proposal[];
  readonly projects: readonly Project[];
}

export const noMagic: MagicSheet = {
  spells: [],
  manaSpent: { wizard: 0, priest: 0, bard: 0 },
  used: {},
  awakened: false,
  load: { bulk: 0, weight: 0 },
  lasting: [],
  curses: [],
  imprints: [],
  proposals: [],
  projects: [],
};

export const effectsOfKind = <Kind extends Effect["kind"]>({ effects }: Pick<Spell, "effects">, kind: Kind) =>
  effects.filter((effect): effect is Effect & { kind: Kind } => effect.kind === kind);

export const isWorking = ({ returns, dormant }: Lasting): boolean => returns === undefined && !dormant;
