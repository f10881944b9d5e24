import { capitalise } from "../../../src/kit/phrase.ts";
import { spellOut } from "../../../src/kit/tally.ts";
import { armorRating, type Doer, movementOf } from "../character/ratings.ts";
import { attackKinds, ratingText } from "../rules/actions.ts";

/** The numbers that cost nothing to use, each with its working. */
export const passiveRatings = (doer: Doer) => [
  { name: "Movement", value: `${movementOf(doer).total} m`, working: spellOut(movementOf(doer)) },
  ...attackKinds.map((kind) => {
    const rating = armorRating(doer, kind);
    return { name: `${capitalise(kind)} armor`, value: String(rating.total), working: ratingText(rating) };
  }),
];
