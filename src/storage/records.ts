import type { Fields } from './format.js';

/** A record's key in the database, and the way to check what is found there. */
export interface Key<Value extends object> {
  readonly name: string;
  read(fields: Fields): Value | undefined;
  /** Without this, the value's own fields are stored. */
  write?(value: Value): Fields;
}

/** The records whose keys start with `name`. If `read` only skims them, each is checked when it is got by its key. */
export interface Family<Value extends object> extends Key<Value> {
  readonly skims?: boolean;
}

export interface Readable {
  get<Value extends object>(key: Key<Value>): Value | undefined;
  /** By the rest of their keys. */
  all<Value extends object>(family: Family<Value>): Map<string, Value>;
  /** Whether a record reads as missing only because the transaction has yet to fetch it. */
  isLoading?(key: Key<object>): boolean;
}

/** What the rules of keeping work on, whether it is memory or a transaction. */
export interface Records extends Readable {
  /** `undefined` deletes the record. */
  set<Value extends object>(key: Key<Value>, value: Value | undefined): void;
}

/** A record as the database held it. `found` keeps the fields of later releases, which `value` leaves out. */
export interface Known {
  readonly found?: Fields;
  readonly value?: object | undefined;
  readonly isSkimmed?: boolean | undefined;
}

/** Changes laid over the records that are known. What is not known reads as missing. */
export class Draft implements Records {
  readonly written = new Map<string, { key: Key<object>; value: object | undefined }>();

  constructor(protected readonly known: ReadonlyMap<string, Known>) {}

  get<Value extends object>({ name }: Key<Value>): Value | undefined {
    return (this.written.get(name) ?? this.known.get(name))?.value as Value | undefined;
  }

  all<Value extends object>(family: Family<Value>): Map<string, Value> {
    const members = new Map<string, Value>();
    for (const name of [...this.known.keys(), ...this.written.keys()]) {
      const { value } = this.written.get(name) ?? this.known.get(name)!;
      if (value && name.startsWith(family.name)) members.set(name.slice(family.name.length), value as Value);
    }
    return members;
  }

  set<Value extends object>(key: Key<Value>, value: Value | undefined): void {
    this.get(key);
    if (value === this.known.get(key.name)?.value) this.written.delete(key.name);
    else this.written.set(key.name, { key, value });
  }
}

/** A draft inside a transaction. It notes what is asked for and not known, which the transaction then fetches. */
export class LoadingDraft extends Draft {
  readonly unknown = new Map<string, Key<object>>();
  readonly unknownFamilies = new Set<Family<object>>();

  /** Every record of `families` is among the known. */
  constructor(
    known: ReadonlyMap<string, Known>,
    private readonly families: readonly Family<object>[] = [],
  ) {
    super(known);
  }

  override get<Value extends object>(key: Key<Value>): Value | undefined {
    if (this.isLoading(key)) this.unknown.set(key.name, key);
    return super.get(key);
  }

  override all<Value extends object>(family: Family<Value>): Map<string, Value> {
    if (!this.families.includes(family)) this.unknownFamilies.add(family);
    return super.all(family);
  }

  isLoading({ name }: Key<object>): boolean {
    const known = this.known.get(name);
    return known ? !!known.isSkimmed : !this.families.some((family) => name.startsWith(family.name));
  }
}
