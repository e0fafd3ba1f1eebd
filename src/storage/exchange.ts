import { readOne, readRange, transact } from './database.js';
import { apply, type Edit, readSave } from './edits.js';
import { FORMAT_VERSION, isCurrent, isNewer, PREFIX, randomId, readEach, type Unreadable } from './format.js';
import { FORMAT_1_KEYS, migrate } from './migration.js';
import { Draft, type Key, type Known, type Records } from './records.js';

const NOTES = `${PREFIX}note:`;

/**
 * Notes a tab's saves down with no read before it. A page that is leaving has time for that, but not for
 * an exchange. Whichever tab next finds the note applies it.
 */
export const noteDown = (writer: string, edits: readonly Edit[]): Promise<unknown> =>
  transact((store) =>
    store.put(
      { version: FORMAT_VERSION, saves: edits.filter(({ type }) => type === 'save') },
      NOTES + writer,
    ),
  );

export interface Errand {
  readonly writer: string;
  /** Asked once the transaction is under way, so that it takes the latest edits too. */
  readonly edits: () => readonly Edit[];
  /** Gets the records that the tab wants to have fresh. */
  readonly read: (records: Records) => void;
  /** A record whose revision is still this need not be checked again. */
  readonly known: ReadonlyMap<string, Known>;
}

export interface Exchanged {
  /** Every record that was read or written, as it now stands. */
  readonly records: ReadonlyMap<string, Known>;
  readonly unreadable: ReadonlySet<Unreadable>;
  /** Storage held something that the tab did not know. */
  readonly isNews: boolean;
}

/** One transaction's reading and writing. */
class Exchange implements Exchanged {
  readonly records = new Map<string, Known>();
  readonly unreadable = new Set<Unreadable>();
  isNews = false;

  constructor(
    private readonly store: IDBObjectStore,
    private readonly errand: Errand,
  ) {}

  async run(): Promise<void> {
    const { store, errand } = this;
    const guess = new Draft(new Map());
    errand.read(guess);
    const [notes, old] = await Promise.all([
      readRange(store, { from: NOTES }),
      errand.known.size ? new Map<string, unknown>() : readRange(store, FORMAT_1_KEYS),
      this.#load(guess),
    ]);
    const noted = this.#takeNotes(notes);
    const edits = [...noted, ...errand.edits()];
    this.isNews ||= noted.length + old.size > 0;
    // What an edit reads depends on what it finds, so the work is repeated until it has found everything.
    for (;;) {
      const draft = new Draft(this.records);
      const isOldDamaged = migrate(draft, old);
      for (const edit of edits) apply(draft, edit);
      errand.read(draft);
      if (draft.unknown.size) await this.#load(draft);
      else {
        if (isOldDamaged) this.unreadable.add('damaged');
        return this.#write(draft);
      }
    }
  }

  /** The saves that other tabs have noted down. This tab's own are among its edits. */
  #takeNotes(notes: Map<string, unknown>): Edit[] {
    return [...notes].flatMap(([name, note]) => {
      this.store.delete(name);
      if (name === NOTES + this.errand.writer) return [];
      return (isCurrent(note) && readEach(note.saves, readSave)) || this.#setAside(name, note) || [];
    });
  }

  async #load({ unknown }: Draft): Promise<void> {
    const load = async (key: Key<object>): Promise<void> => {
      this.records.set(key.name, this.#check(key, await readOne(this.store, key.name)));
    };
    await Promise.all([...unknown.values()].map(load));
  }

  #check(key: Key<object>, found: unknown): Known {
    if (found === undefined) return {};
    if (isCurrent(found)) {
      const known = this.errand.known.get(key.name);
      if (found.revision && found.revision === known?.found?.revision) return known;
      const value = key.read(found);
      this.isNews = true;
      if (value) return { found, value };
    }
    this.#setAside(key.name, found);
    return {};
  }

  /** A record that cannot be read is kept, and counts as missing. */
  #setAside(name: string, found: unknown): undefined {
    this.store.put(found, `aside:${name}:${randomId()}`);
    this.store.delete(name);
    this.isNews = true;
    this.unreadable.add(isNewer(found) ? 'newer' : 'damaged');
  }

  #write({ written }: Draft): void {
    for (const [name, value] of written) {
      const found = value && {
        ...this.records.get(name)?.found,
        ...value,
        version: FORMAT_VERSION,
        revision: randomId(),
      };
      if (found) this.store.put(found, name);
      else this.store.delete(name);
      this.records.set(name, found ? { found, value } : {});
    }
  }
}

/** Applies a tab's edits to what is stored, and reads what it wants to know, in one transaction. */
export const exchange = (errand: Errand): Promise<Exchanged> =>
  transact(async (store) => {
    const work = new Exchange(store, errand);
    await work.run();
    return work;
  });
