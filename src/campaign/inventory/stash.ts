import type { Hoard } from "../../kit/character.ts";
import type { Keyed } from "../../kit/keyed.ts";

const nothing: Hoard = { belongings: [], purse: 0 };

export const hoardOf = (play: { characters: Keyed<Hoard>; hoards: Keyed<Hoard> }, holder: string): Hoard =>
  play.characters[holder] ?? play.hoards[holder] ?? nothing;
