import { sameName } from "../../kit/phrase.ts";
import { nameKey } from "../../kit/spelling.ts";
import type { Adventure, Conditions, Consequence, Deed, Place } from "./format.ts";
import { type Happening, happeningsOf, isTrial } from "./walk.ts";

const indexOf = (entries: readonly { name: string; id?: string }[], name: string | undefined) =>
  name === undefined ? -1 : entries.findIndex((each) => sameName(each.name, name) || each.id === name);

/** Supposes the best of every roll, and that nothing which a condition forbids has happened. */
export class Reach {
  readonly places = new Set<number>();
  readonly endings = new Set<number>();
  private readonly marks = new Set<string>();
  private readonly things: Set<string>;
  private readonly adventure: Adventure;
  private readonly happenings: ReturnType<typeof happeningsOf>;

  /** `things` are those that a party may have without the adventure's help. */
  constructor(adventure: Adventure, things: readonly string[]) {
    this.adventure = adventure;
    this.happenings = happeningsOf(adventure);
    this.things = new Set(things.map(nameKey));
    this.places.add(indexOf(adventure.places, adventure.cover.start));
    const size = () => this.places.size + this.marks.size + this.things.size;
    for (let before = -1; before < size();) {
      before = size();
      for (const place of this.places) for (const each of this.possibleAt(place)) this.note(each);
      for (const each of this.possible(this.happenings.events.flat())) this.note(each);
    }
  }

  /** The reachable places from which no ending can be reached, the clock and defeat aside. */
  deadEnds(): number[] {
    const ways = new Map([...this.places].map((place) => [place, this.possibleAt(place)]));
    const hopeful = new Set<number>();
    const leadsOn = ({ go, end }: Consequence) => end !== undefined || hopeful.has(indexOf(this.adventure.places, go));
    for (let before = -1; before < hopeful.size;) {
      before = hopeful.size;
      for (const [place, all] of ways) if (all.some(leadsOn)) hopeful.add(place);
    }
    return [...this.places].filter((place) => place >= 0 && !hopeful.has(place));
  }

  private holds({ if: marks = [], has = [] }: Conditions): boolean {
    return marks.every((mark) => this.marks.has(nameKey(mark))) && has.every((name) => this.things.has(nameKey(name)));
  }

  private possibleAt(place: number): Consequence[] {
    const { places, people } = this.adventure;
    const here = (name: string) => indexOf(places, name) === place;
    const met = this.happenings.people.filter((_, person) => people[person]?.places.some(here));
    return this.possible([...(this.happenings.places[place] ?? []), ...met.flat()]);
  }

  private possible(happenings: readonly Happening[]): Consequence[] {
    const all = new Set(happenings);
    const found: Consequence[] = [];
    for (const { conditions, marks, consequences } of all) {
      if (!this.holds(conditions)) continue;
      if (marks !== undefined) found.push({ set: [marks] });
      for (const [, each] of consequences.filter(([, each]) => this.holds(each))) {
        found.push(each);
        const met = this.happenings.encounters[indexOf(this.adventure.encounters, each.meet)] ?? [];
        const drawn = this.happenings.tables[indexOf(this.adventure.tables, each.draw)] ?? [];
        for (const next of [...met, ...drawn]) all.add(next);
      }
    }
    return found;
  }

  private note({ set = [], give = [], go, end }: Consequence): void {
    for (const mark of set) this.marks.add(nameKey(mark));
    for (const thing of give) this.things.add(nameKey(thing));
    if (go !== undefined) this.places.add(indexOf(this.adventure.places, go));
    if (end !== undefined) this.endings.add(indexOf(this.adventure.endings, end));
  }
}

const moves = (consequences: readonly Consequence[] = []) =>
  consequences.some(({ go, end, meet }) => (go ?? end ?? meet) !== undefined);

const isSure = (deed: Deed) => !isTrial(deed) || deed.repeat === true || moves(deed.otherwise);

/** Whether every way out is behind an obstacle at which the whole party can fail for good. */
export function canTrap({ exits = [], obstacles = [], deeds = [] }: Place): boolean {
  const canFail = (name: string | undefined) => obstacles[indexOf(obstacles, name)]?.ways.some(isSure) === false;
  return (
    exits.length > 0 &&
    exits.every(({ past }) => canFail(past)) &&
    !deeds.some((deed) => isSure(deed) && moves(deed.then))
  );
}
