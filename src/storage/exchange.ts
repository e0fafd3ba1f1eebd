import { readOne, readRange, transact } from './database.js';
import { apply, type Edit, readSave } from './edits.js';
import {
  isCurrent,
  isNewerThan,
  PREFIX,
  randomId,
  readEach,
  RECORD_VERSION,
  type Unreadable,
} from './format.js';
import { TOTALS } from './format-2.js';
import { LEDGER } from './ledger.js';
import { migrate } from './migration.js';
import { FORMAT_1_KEYS } from './migration-1.js';
import { Draft, type Family, type Known, type Readable } from './records.js';

const NOTES = `${PREFIX}note:`;

/**
 * Notes a tab's saves down with no read before it. A page that is leaving has time for that, but not for
 * an exchange. Whichever tab next finds the note applies it.
 */
export const noteDown = (visit: string, edits: readonly Edit[]): Promise<unknown> =>
  transact((store) =>
    store.put({ version: RECORD_VERSION, saves: edits.filter(({ type }) => type === 'save') }, NOTES + visit),
  );

export interface Errand {
  readonly visit: string;
  /** Asked once the transaction has found the ledger, so that it takes the latest edits too. Without it, nothing is written. */
  readonly edits: ((ledgerId: string | undefined) => readonly Edit[]) | undefined;
  /** Gets the records that the tab wants to have fresh. */
  readonly read: (records: Readable) => void;
  /** A record whose revision is still this need not be checked again. */
  readonly known: ReadonlyMap<string, Known>;
}

/** Applies a tab's edits to what is stored, and reads what it wants to know, in one transaction. */
export const exchange = (errand: Errand): Promise<Exchange> =>
  transact((store) => new Exchange(store, errand).run(), errand.edits ? 'readwrite' : 'readonly');

class Exchange {
  /** Every record that was read or written, as it now stands. They include the whole of `families`. */
  readonly records = new Map<string, Known>();
  readonly families: Family<object>[] = [];
  readonly unreadable = new Set<Unreadable>();
  /** Storage held something that the tab did not know. */
  isNews = false;
  hasWritten = false;

  constructor(
    private readonly store: IDBObjectStore,
    private readonly errand: Errand,
  ) {}

  async run(): Promise<this> {
    const { store, errand } = this;
    const guess = new Draft(new Map());
    for (const key of [LEDGER, TOTALS]) guess.get<object>(key);
    errand.read(guess);
    const [notes] = await Promise.all([readRange(store, { from: NOTES }), this.#load(guess)]);
    const ledger = new Draft(this.records).get(LEDGER);
    const format1 = ledger ? new Map<string, unknown>() : await readRange(store, FORMAT_1_KEYS);
    const noted = this.#takeNotes(notes);
    const edits = [...noted, ...(errand.edits?.(ledger?.id) ?? [])];
    const ledgerId = randomId();
    this.isNews ||= noted.length > 0 || !ledger;
    // What an edit reads depends on what it finds, so the work is repeated until it has found everything.
    for (;;) {
      const draft = new Draft(this.records, this.families);
      const isDamaged = migrate(draft, format1, ledgerId);
      for (const edit of edits) apply(draft, edit);
      errand.read(draft);
      if (draft.unknown.size + draft.unknownFamilies.size) await this.#load(draft);
      else {
        if (isDamaged) this.unreadable.add('damaged');
        for (const [name, value] of draft.written) this.#write(name, value);
        return this;
      }
    }
  }

  /** The saves that other tabs have noted down. This tab's own are among its edits. */
  #takeNotes(notes: Map<string, unknown>): Edit[] {
    return [...notes].flatMap(([name, note]) => {
      this.#put(name, undefined);
      if (name === NOTES + this.errand.visit) return [];
      return (isCurrent(note) && readEach(note.saves, readSave)) || this.#setAside(name, note) || [];
    });
  }

  /** Families come first, since they may hold the rest. */
  async #load({ unknown, unknownFamilies }: Draft): Promise<void> {
    const families = [...unknownFamilies];
    const loadFamily = async (family: Family<object>): Promise<void> => {
      const members = await readRange(this.store, { from: family.name });
      for (const [name, found] of members)
        if (!this.records.has(name)) this.#take({ ...family, name }, found);
      this.families.push(family);
    };
    const keys = [...unknown.values()].filter(
      ({ name }) => !families.some((family) => name.startsWith(family.name)),
    );
    await Promise.all([
      ...families.map(loadFamily),
      ...keys.map(async (key) => this.#take(key, await readOne(this.store, key.name))),
    ]);
  }

  #take(key: Family<object>, found: unknown): void {
    const known = this.errand.known.get(key.name);
    const isKnown = isCurrent(found) && !!found.revision && found.revision === known?.found?.revision;
    if (isKnown && (key.skims || !known.isSkimmed)) return void this.records.set(key.name, known);
    const value = isCurrent(found) && key.read(found);
    this.isNews ||= !isKnown && (found ?? known?.value) !== undefined;
    this.records.set(key.name, value ? { found, value, isSkimmed: key.skims } : {});
    if (!value && found !== undefined) this.#setAside(key.name, found);
  }

  /** A record that cannot be read is kept, and counts as missing. */
  #setAside(name: string, found: unknown): undefined {
    this.#put(`aside:${name}:${randomId()}`, found);
    this.#put(name, undefined);
    this.isNews = true;
    this.unreadable.add(isNewerThan(RECORD_VERSION, found) ? 'newer' : 'damaged');
  }

  #write(name: string, value: object | undefined): void {
    const found = value && {
      ...this.records.get(name)?.found,
      ...value,
      version: RECORD_VERSION,
      revision: randomId(),
    };
    this.#put(name, found);
    this.records.set(name, found ? { found, value } : {});
    this.hasWritten = !!this.errand.edits;
  }

  #put(name: string, value: unknown): void {
    if (!this.errand.edits) return;
    if (value === undefined) this.store.delete(name);
    else this.store.put(value, name);
  }
}
