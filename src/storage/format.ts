/** Every stored record carries this as `version`, and has a key that starts with `PREFIX`. */
export const RECORD_VERSION = 2;
export const PREFIX = `v${RECORD_VERSION}:`;

export type Unreadable = 'damaged' | 'newer';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Copies the fields that `defaults` has. One that is missing takes its default, so a field that is added
 * later needs no new version. One of another type spoils the whole. Numbers must be counts.
 */
export function readLike<Shape extends object>(defaults: Shape, value: unknown): Shape | undefined {
  if (!isFields(value)) return undefined;
  const copy: Fields = {};
  for (const [name, example] of Object.entries(defaults as Fields)) {
    const field = (copy[name] = value[name] ?? example);
    if (typeof field !== typeof example) return undefined;
    if (typeof field === 'number' && !(Number.isSafeInteger(field) && field >= 0)) return undefined;
  }
  return copy as Shape;
}

/** Reads every item of a list, or none. */
export function readEach<Item>(list: unknown, read: (item: unknown) => Item | undefined): Item[] | undefined {
  if (!Array.isArray(list)) return undefined;
  const items = list.map(read);
  return items.every((item) => item !== undefined) ? items : undefined;
}

export const isCurrent = (record: unknown): record is Fields =>
  isFields(record) && record.version === RECORD_VERSION;

export const isNewerThan = (version: number, value: unknown): boolean =>
  isFields(value) && typeof value.version === 'number' && value.version > version;

/** For values that were built with their fields in the same order. */
export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * The one that ranks higher, by the first figure in which they differ, or else by their text. So every
 * device chooses the same, in whichever order it meets them. Of two equals it is the first.
 */
export function higher<Value>(a: Value, b: Value, rank: (value: Value) => (number | boolean)[]): Value {
  const theirs = rank(b);
  const lead = rank(a).reduce<number>(
    (lead, figure, index) => lead || Number(figure) - Number(theirs[index]),
    0,
  );
  return (lead ? lead > 0 : JSON.stringify(a) >= JSON.stringify(b)) ? a : b;
}

export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return hash;
}

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
