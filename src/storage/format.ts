/** Every stored record and backup file carries this as `version`. */
export const FORMAT_VERSION = 1;

export type Unreadable = 'damaged' | 'newer';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Copies the fields that `template` has, if each has the template's type. Numbers must be counts. */
export function readLike<Shape extends object>(template: Shape, value: unknown): Shape | undefined {
  if (!isFields(value)) return undefined;
  const copy: Fields = {};
  for (const [name, example] of Object.entries(template)) {
    const field = (copy[name] = value[name]);
    if (typeof field !== typeof example) return undefined;
    if (typeof field === 'number' && !(Number.isSafeInteger(field) && field >= 0)) return undefined;
  }
  return copy as Shape;
}

export const isCurrent = (record: unknown): record is Fields =>
  isFields(record) && record.version === FORMAT_VERSION;

export const isNewer = (record: unknown): boolean =>
  isFields(record) && typeof record.version === 'number' && record.version > FORMAT_VERSION;
