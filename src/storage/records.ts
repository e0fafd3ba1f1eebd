import type { Fields } from './format.js';

/** A record's key in the database, and the way to check what is found there. */
export interface Key<Value extends object> {
  readonly name: string;
  read(fields: Fields): Value | undefined;
}

/** What the rules of keeping work on, whether it is memory or a transaction. */
export interface Records {
  get<Value extends object>(key: Key<Value>): Value | undefined;
  /** `undefined` deletes the record. */
  set<Value extends object>(key: Key<Value>, value: Value | undefined): void;
}

/** A record as the database held it. `found` keeps the fields of later releases, which `value` leaves out. */
export interface Known {
  readonly found?: Fields;
  readonly value?: object | undefined;
}

/** Changes laid over the records that are known. A record that is not known reads as missing, and is noted. */
export class Draft implements Records {
  readonly written = new Map<string, object | undefined>();
  readonly unknown = new Map<string, Key<object>>();

  constructor(private readonly known: ReadonlyMap<string, Known>) {}

  get<Value extends object>(key: Key<Value>): Value | undefined {
    const { name } = key;
    if (!this.known.has(name)) this.unknown.set(name, key);
    return (this.written.has(name) ? this.written.get(name) : this.known.get(name)?.value) as
      Value | undefined;
  }

  set<Value extends object>(key: Key<Value>, value: Value | undefined): void {
    if (value !== this.get(key)) this.written.set(key.name, value);
  }
}
