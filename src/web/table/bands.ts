import type { CharacterView } from "../../kit/view.ts";

/** `Goblin` for `Goblin 7`, and for `Goblin C`, which has yet to be seen. */
const bandOf = ({ id, name, side }: CharacterView): string =>
  side === "party" ? id : `${side}/${name.replace(/ (\d+|[A-Z]{1,2})$/, "")}`;

const byNumber = new Intl.Collator("en", { numeric: true });

/** In their order of coming, but with each band together and by number. They are numbered as they are noticed. */
export function inBands(characters: readonly CharacterView[]): CharacterView[] {
  const bands = [...new Set(characters.map(bandOf))];
  return characters.toSorted(
    (a, b) => bands.indexOf(bandOf(a)) - bands.indexOf(bandOf(b)) || byNumber.compare(a.name, b.name),
  );
}
