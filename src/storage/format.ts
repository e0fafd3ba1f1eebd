/** Every stored record and every backup carries this as `version`. */
export const FORMAT_VERSION = 4;

export type Unreadable = 'damaged' | 'newer';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Copies the fields that `defaults` has. One that is missing takes its default, so a field that is added
 * later needs no new version. One of another type spoils the whole. Numbers must be counts.
 */
export function readLike<Shape extends object>(
  defaults: Shape,
  value: unknown,
  keepsOthers = false,
): Shape | undefined {
  if (!isFields(value)) return undefined;
  const copy = { ...defaults } as Fields;
  for (const name in value) {
    const field = value[name];
    if (field == null) continue;
    if (Object.hasOwn(defaults, name)) {
      if (typeof field !== typeof copy[name]) return undefined;
      if (typeof field === 'number' && !(Number.isInteger(field) && field >= 0)) return undefined;
    } else if (!keepsOthers || name in copy) continue;
    copy[name] = field;
  }
  return copy as Shape;
}

/** Reads every item of a list, or none. */
export function readEach<Item>(list: unknown, read: (item: unknown) => Item | undefined): Item[] | undefined {
  if (!Array.isArray(list)) return undefined;
  const items = list.map(read);
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** Gives nothing for text that is not JSON. */
export function parseJson(text: unknown): unknown {
  try {
    return JSON.parse(text as string);
  } catch {
    return undefined;
  }
}

export const isCurrent = (record: unknown): record is Fields =>
  isFields(record) && record.version === FORMAT_VERSION;

export const isNewer = (value: unknown): boolean =>
  isFields(value) && typeof value.version === 'number' && value.version > FORMAT_VERSION;

/** For values that were built with their fields in the same order. */
export const isSame = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/** A short name for a text: two 32-bit FNV-style hashes with different multipliers. */
export function hashText(text: string): string {
  let [low, high] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(index), 0x5bd1e995) ^ (high >>> 15);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
