/** What an item is sorted by: the first figure, then the next where those are equal, and so on. */
export type Rank<Item> = (item: Item) => readonly (number | boolean | string)[];

/** A comparison for `sort` that puts the highest rank first. */
export const highestFirst =
  <Item>(rank: Rank<Item>) =>
  (a: Item, b: Item): number => {
    const [ours, theirs] = [rank(a), rank(b)];
    const index = ours.findIndex((figure, index) => figure !== theirs[index]);
    return index < 0 ? 0 : ours[index]! > theirs[index]! ? -1 : 1;
  };

/** Of equals, the first. */
export const highest = <Item>(items: readonly Item[], rank: Rank<Item>): Item | undefined =>
  items[1] ? [...items].sort(highestFirst(rank))[0] : items[0];

export function groupBy<Item, Name>(items: Iterable<Item>, nameOf: (item: Item) => Name): Map<Name, Item[]> {
  const groups = new Map<Name, Item[]>();
  for (const item of items) {
    const name = nameOf(item);
    if (!groups.get(name)?.push(item)) groups.set(name, [item]);
  }
  return groups;
}

/** `Math.max(0, ...figures)` for a list that may be too long to spread. */
export const largest = <Item>(items: readonly Item[], figureOf: (item: Item) => number): number =>
  items.reduce((most, item) => Math.max(most, figureOf(item)), 0);

/** Works a function out once for each value. Stored values never change in place, so the answer stays true. */
export function cached<Value extends object, Answer>(
  work: (value: Value) => Answer,
): (value: Value) => Answer {
  const answers = new WeakMap<Value, Answer>();
  return (value) => answers.get(value) ?? answers.set(value, work(value)).get(value)!;
}
