import type { Adventure } from "../../documents/adventures/format.ts";
import { named } from "../../kit/phrase.ts";

export const FALLEN = "The party has fallen";
export const LEFT = "Daylight";
export const CLEARED = "Every room is seen";

/** For a booklet that has none of its own. */
const usual = [
  { name: FALLEN, text: "Nobody is left standing, and the place is quiet again.", won: false },
  { name: LEFT, text: "You come out into the air, with what you could carry. The rest will keep.", won: true },
  {
    name: CLEARED,
    text: "There is no door left that you have not been through. You come out into the air.",
    won: true,
  },
];

export const endingsOf = ({ endings }: Adventure): Adventure["endings"] => [
  ...endings,
  ...usual.filter(({ name }) => !named(endings, name)),
];
