import { capitalise, listed, named } from "../../../src/kit/phrase.ts";
import type { Part } from "../../../src/kit/tally.ts";

/** Too weak to leave bed. The host game says what else it stops. */
export const BEDRIDDEN = "Bedridden";

type Roll = "spell" | "dodge";

/** How much harder each roll is, or that it cannot be made. */
type Hindrance = { readonly name: string } & Partial<Readonly<Record<Roll, number | "barred">>>;

// A simple spell needs only the will, so what holds the body troubles it less than what clouds the mind.
const hindrances: readonly Hindrance[] = [
  { name: "Asleep", spell: "barred", dodge: "barred" },
  { name: "Stunned", spell: "barred", dodge: "barred" },
  { name: "Bound", spell: 2, dodge: "barred" },
  { name: BEDRIDDEN, dodge: "barred" },
  { name: "Blinded", spell: 4, dodge: 4 },
  { name: "Burning", spell: 4 },
  { name: "Choking", spell: 4 },
  { name: "Slowed", spell: 2, dodge: 4 },
  { name: "Exhausted", spell: 2, dodge: 2 },
  { name: "Maimed", spell: 2, dodge: 2 },
  { name: "Poisoned", spell: 2, dodge: 2 },
  { name: "Frightened", spell: 2 },
  { name: "Deafened", spell: 1 },
  { name: "Prone", dodge: 4 },
];

interface Sufferer {
  readonly conditions: readonly { readonly name: string }[];
}

const upon = ({ conditions }: Sufferer) => hindrances.filter(({ name }) => named(conditions, name));

export const penaltiesTo = (roll: Roll, sufferer: Sufferer): Part[] =>
  upon(sufferer).flatMap(({ name, [roll]: harder }) =>
    typeof harder === "number" ? [{ label: name, value: -harder }] : [],
  );

/** The condition that rules the roll out, as it reads in a sentence. */
export const barredFrom = (roll: Roll, sufferer: Sufferer): string | undefined =>
  upon(sufferer)
    .find((each) => each[roll] === "barred")
    ?.name.toLowerCase();

const words = (verb: string, harder: Hindrance[Roll]) =>
  harder === undefined ? [] : [harder === "barred" ? `cannot ${verb}` : `${verb}s at −${harder}`];

export const conditions = hindrances.map(({ name, spell, dodge }) => ({
  name,
  effect: `${capitalise(listed([...words("cast", spell), ...words("dodge", dodge)]))} in Anaams.`,
}));
