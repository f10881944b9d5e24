import { clamp } from "../../kit/arithmetic.ts";
import { bareName } from "../../kit/pictures/names.ts";
import type { CharacterView } from "../../kit/view.ts";

/** `Goblin` for `Goblin 7`, and for `Goblin C`, which has yet to be seen. */
const bandOf = ({ id, name, side }: CharacterView): string => (side === "party" ? id : `${side}/${bareName(name)}`);

const byNumber = new Intl.Collator("en", { numeric: true });

/** In their order of coming, but with each band together and by number. They are numbered as they are noticed. */
export function inBands(characters: readonly CharacterView[]): CharacterView[] {
  const bands = [...new Set(characters.map(bandOf))];
  return characters.toSorted(
    (a, b) => bands.indexOf(bandOf(a)) - bands.indexOf(bandOf(b)) || byNumber.compare(a.name, b.name),
  );
}

export type Band = readonly [CharacterView, ...CharacterView[]];

/** Each with a key. Anyone who is in no band is one by themselves. */
export function bandsOf(characters: readonly CharacterView[]): [string, Band][] {
  const bands = new Map<string, Band>();
  for (const each of characters) {
    const band = bands.get(bandOf(each));
    bands.set(bandOf(each), band ? [...band, each] : [each]);
  }
  return [...bands];
}

/** From 0 to 1. A player has only a foe's looks to go by. */
export function healthLeft({ down, status, details }: CharacterView): number {
  const health = details?.meters[0];
  if (down) return 0;
  if (health) return health.full > 0 ? clamp(health.value / health.full, 0, 1) : 0;
  return status === "badly hurt" ? 0.25 : status === "hurt" ? 0.5 : 1;
}

/** `6 asleep` */
export function marksOf(band: readonly CharacterView[]): string[] {
  const marks = band.flatMap(({ conditions }) => conditions.map(({ name }) => name.toLowerCase()));
  return [...new Set(marks)].map((mark) => `${marks.filter((each) => each === mark).length} ${mark}`);
}
