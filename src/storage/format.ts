/** Every stored record and backup file carries this as `version`. */
export const FORMAT_VERSION = 2;

/** Each format has keys of its own, so a tab that runs an older script cannot touch this one's records. */
export const PREFIX = `v${FORMAT_VERSION}:`;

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
  isFields(record) && record.version === FORMAT_VERSION;

export const isNewer = (record: unknown): boolean =>
  isFields(record) && typeof record.version === 'number' && record.version > FORMAT_VERSION;

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
