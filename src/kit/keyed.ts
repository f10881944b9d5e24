/** Things by id. Ids come from clients, so read with `lookUp`: "constructor" must find nothing. */
export type Keyed<Value> = Readonly<Record<string, Value>>;

export const lookUp = <Value>(keyed: Keyed<Value>, id: string | undefined): Value | undefined =>
  id !== undefined && Object.hasOwn(keyed, id) ? keyed[id] : undefined;

const none = Object.freeze({});

/** An empty one is always the same object, so that what comes and goes within a command changes no view. */
export function without<Value>(keyed: Keyed<Value>, id: string): Keyed<Value> {
  if (!Object.hasOwn(keyed, id)) return keyed;
  const { [id]: _, ...rest } = keyed;
  return Object.keys(rest).length > 0 ? rest : none;
}

/** With no value, the id is taken out. */
export const put = <Value>(keyed: Keyed<Value>, id: string, value: Value | undefined): Keyed<Value> =>
  value === undefined ? without(keyed, id) : { ...keyed, [id]: value };

export function updated<Value>(keyed: Keyed<Value>, id: string, update: (value: Value) => Value): Keyed<Value> {
  const value = lookUp(keyed, id);
  if (value === undefined) return keyed;
  // A plain copy is many times faster than one with a computed key in it.
  const copy: Record<string, Value> = { ...keyed };
  copy[id] = update(value);
  return copy;
}

/** Puts an item in the place of the one that matches, or else at the end. */
export const placed = <Item>(items: readonly Item[], item: Item, matches: (other: Item) => boolean): readonly Item[] =>
  items.some(matches) ? items.map((other) => (matches(other) ? item : other)) : [...items, item];
