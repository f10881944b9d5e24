/** Things by id. Ids come from clients, so read with `lookUp`: "constructor" must find nothing. */
export type Keyed<Value> = Readonly<Record<string, Value>>;

export const lookUp = <Value>(keyed: Keyed<Value>, id: string | undefined): Value | undefined =>
  id !== undefined && Object.hasOwn(keyed, id) ? keyed[id] : undefined;

export const without = <Value>(keyed: Keyed<Value>, id: string): Keyed<Value> =>
  Object.fromEntries(Object.entries(keyed).filter(([key]) => key !== id));

/** With no value, the id is taken out. */
export const put = <Value>(keyed: Keyed<Value>, id: string, value: Value | undefined): Keyed<Value> =>
  value === undefined ? without(keyed, id) : { ...keyed, [id]: value };

export function updated<Value>(keyed: Keyed<Value>, id: string, update: (value: Value) => Value): Keyed<Value> {
  const value = lookUp(keyed, id);
  return value === undefined ? keyed : { ...keyed, [id]: update(value) };
}

/** Puts an item in the place of the one that matches, or else at the end. */
export const placed = <Item>(items: readonly Item[], item: Item, matches: (other: Item) => boolean): readonly Item[] =>
  items.some(matches) ? items.map((other) => (matches(other) ? item : other)) : [...items, item];
