import { BROWSER, browserId } from './browser.js';
import { Scope, transact } from './database.js';
import { apply, type Edit, isNoted, readNoted } from './edits.js';
import { wasForgotten } from './forget.js';
import { FORMAT_VERSION, isCurrent, isNewer, randomId, readEach, type Unreadable } from './format.js';
import { fingerprintOld, readOldRecords, takeIn } from './old-formats/records.js';
import { Draft, type Family, type Key, type Known, LoadingDraft, type Readable } from './records.js';

const NOTES = 'note:';

/** A tab, and the record that it has been working on. */
export interface TabIdentity {
  readonly player: string;
  readonly tabId: string;
  /** The `id` of the browser's record when the tab last wrote to it. */
  readonly browser: string | undefined;
}

/**
 * Notes a tab's edits down with no read before it. A page that is leaving has time for that, but not for
 * an exchange. Whichever tab next finds the note applies it.
 */
export const noteDown = ({ player, tabId, browser }: TabIdentity, edits: readonly Edit[]): Promise<void> =>
  transact((store) =>
    Scope.ofPlayer(store, player).put(NOTES + tabId, {
      version: FORMAT_VERSION,
      browser,
      edits: edits.filter(isNoted),
    }),
  );

export interface ExchangeRequest extends TabIdentity {
  /**
   * Asked once the transaction has begun, so that it takes the latest edits too. It is told whether the record
   * has been deleted since the tab's last write. Without it, nothing is written.
   */
  readonly edits: ((isDeleted: boolean) => readonly Edit[]) | undefined;
  /** Nothing has been written yet for the games that are now on the page. */
  readonly isFirst: boolean;
  /** Gets the records that the tab wants to have fresh. */
  readonly read: (records: Readable) => void;
  /** A record whose revision is still this need not be checked again. */
  readonly known: ReadonlyMap<string, Known>;
}

/** Applies a tab's edits to what is stored, and reads what it wants to know, in one transaction. */
export const exchange = (request: ExchangeRequest): Promise<Exchange> =>
  transact((store) => new Exchange(store, request).run(), request.edits ? 'readwrite' : 'readonly');

class Exchange {
  /** Every record that was read or written, as it now stands. They include the whole of `families`. */
  readonly records = new Map<string, Known>();
  readonly families: Family<object>[] = [];
  readonly unreadable = new Set<Unreadable>();
  /** Storage held something that the tab did not know. */
  isNews = false;
  hasWritten = false;
  /** The record that the tab knew has been forgotten, so nothing was done. */
  isForgotten = false;
  #scope: Scope;

  constructor(
    private readonly store: IDBObjectStore,
    private readonly request: ExchangeRequest,
  ) {
    this.#scope = Scope.ofPlayer(store, request.player);
  }

  async run(): Promise<this> {
    const { store, request } = this;
    const guess = new LoadingDraft(new Map());
    guess.get(BROWSER);
    request.read(guess);
    // Older formats knew only the guest. They are looked at when a game starts up.
    const looksAtOld = !request.player && request.isFirst;
    const [notes, fingerprint] = await Promise.all([
      this.#scope.getAll(NOTES),
      looksAtOld && fingerprintOld(new Scope(store)),
      this.#load(guess),
    ]);
    const browser = new Draft(this.records).get(BROWSER);
    const isDeleted = !!request.browser && request.browser !== browser?.id;
    this.isForgotten = isDeleted && (await wasForgotten(store, request.browser));
    if (this.isForgotten) {
      this.#put(NOTES + request.tabId, undefined);
      return this;
    }
    const noted = await this.#takeNotes(notes, browser?.id);
    const isOldNew = fingerprint && fingerprint !== browser?.oldRecords;
    const old = isOldNew && (await readOldRecords(new Scope(store), fingerprint));
    if (old && old.isDamaged && !browser) this.unreadable.add('damaged');
    const edits = [...noted, ...(request.edits?.(isDeleted) ?? [])];
    this.isNews ||= noted.length > 0 || !browser || !!old;
    // What an edit reads depends on what it finds, so the work is repeated until it has found everything.
    for (;;) {
      const draft = new LoadingDraft(this.records, this.families);
      browserId(draft);
      if (old) takeIn(draft, old);
      for (const edit of edits) apply(draft, edit);
      request.read(draft);
      if (draft.unknown.size + draft.unknownFamilies.size) await this.#load(draft);
      else {
        for (const { key, value } of draft.written.values()) this.#write(key, value);
        return this;
      }
    }
  }

  /** The edits that other tabs have noted down for this record. This tab's own are among its edits. */
  async #takeNotes(notes: Map<string, unknown>, browser: string | undefined): Promise<Edit[]> {
    const edits: Edit[] = [];
    for (const [name, note] of notes) {
      this.#put(name, undefined);
      if (name === NOTES + this.request.tabId) continue;
      const writtenFor = isCurrent(note) && note.browser !== browser && note.browser;
      if (typeof writtenFor === 'string' && (await wasForgotten(this.store, writtenFor))) continue;
      edits.push(
        ...((isCurrent(note) && readEach(note.edits, readNoted)) || this.#setAside(name, note) || []),
      );
    }
    return edits;
  }

  /** Families come first, since they may hold the rest. */
  async #load({ unknown, unknownFamilies }: LoadingDraft): Promise<void> {
    const families = [...unknownFamilies];
    const loadFamily = async (family: Family<object>): Promise<void> => {
      for (const [name, found] of await this.#scope.getAll(family.name))
        if (!this.records.has(name)) this.#take({ ...family, name }, found);
      this.families.push(family);
    };
    const keys = [...unknown.values()].filter(
      ({ name }) => !families.some((family) => name.startsWith(family.name)),
    );
    await Promise.all([
      ...families.map(loadFamily),
      ...keys.map(async (key) => this.#take(key, await this.#scope.get(key.name))),
    ]);
  }

  #take(key: Family<object>, found: unknown): void {
    const known = this.request.known.get(key.name);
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
    this.unreadable.add(isNewer(found) ? 'newer' : 'damaged');
  }

  #write(key: Key<object>, value: object | undefined): void {
    const found = value && {
      ...this.records.get(key.name)?.found,
      ...(key.write?.(value) ?? value),
      version: FORMAT_VERSION,
      revision: randomId(),
    };
    this.#put(key.name, found);
    this.records.set(key.name, found ? { found, value } : {});
    this.hasWritten = !!this.request.edits;
  }

  #put(name: string, value: unknown): void {
    if (this.request.edits) this.#scope.put(name, value);
  }
}
