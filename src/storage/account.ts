import { type Backup, backupOf, backupWith, exportJson } from './backup.js';
import { BROWSER } from './browser.js';
import type { Entry } from './entries.js';
import { FORMAT_VERSION, hashText, isFields, isNewer, parseJson } from './format.js';
import { pageOf } from './game-records.js';
import { groupBy, highestFirst, largest } from './lists.js';
import { gameIdOf, isFinished, type Play, skimPlay } from './play.js';
import { readEntries } from './read-backup.js';
import type { Store } from './store.js';

/** A new device may be sent years of games. They are checked and merged this many at a time, so that play stays smooth. */
const GAMES_AT_A_TIME = 25;

/** An entry as an account keeps it: a backup with nothing else in it, under a short key. */
export interface AccountEntry {
  readonly key: string;
  readonly text: string;
  readonly kind: keyof Backup;
  readonly entry: Entry;
}

/** The game's side of keeping one player's record in their account. `src/accounts/` makes the requests. */
export class Account {
  #timesForgotten: number;
  #isRead = false;

  constructor(
    private readonly store: Store,
    private readonly merge: (backup: Backup) => unknown,
  ) {
    this.#timesForgotten = store.timesForgotten;
  }

  get player(): string {
    return this.store.player;
  }

  get isForgotten(): boolean {
    return this.#timesForgotten !== this.store.timesForgotten;
  }

  /** Whether the account has all of the record. If storage has not answered, there may be more than memory holds. */
  get isAllSent(): boolean {
    return this.#isRead && !!this.unsent().next().done;
  }

  /** Reads the record afresh. Gives the number of the last write to the account that it has taken in. */
  async refresh(): Promise<number> {
    this.#isRead = await this.store.sync(backupOf);
    return this.store.get(BROWSER)?.accountRead ?? 0;
  }

  /** The entries whose latest version the account may lack. */
  *unsent(): Generator<AccountEntry> {
    for (const [kind, entries] of Object.entries(backupOf(this.store)) as [keyof Backup, Entry[]][]) {
      for (const entry of entries) {
        if (entry.sent === entry.version) continue;
        const text = exportJson({ version: FORMAT_VERSION, [kind]: [entry] });
        yield { key: hashText(kind + entry.id), text, kind, entry };
      }
    }
  }

  async markSent(sent: readonly AccountEntry[]): Promise<void> {
    const backup = asSent((kind) => sent.filter((one) => one.kind === kind).map(({ entry }) => entry));
    if (!this.isForgotten) this.store.edit({ type: 'merge', backup });
    await this.store.saved();
  }

  /** Merges what the account has sent, up to its write numbered `last`. A damaged text is passed over. */
  async receive(texts: readonly string[], last: number): Promise<void> {
    const received = texts.map(parseJson).filter(isFields);
    const plays = received.flatMap(({ plays }) =>
      Array.isArray(plays) ? (plays.map(skimPlay)[0] ?? []) : [],
    );
    const pieces = [
      ...received.filter(({ plays }) => !plays),
      ...inPieces(plays).map((plays) => ({ plays })),
    ];
    for (const piece of pieces) {
      const backup = readEntries(piece, this.store);
      if (this.isForgotten) return;
      if (!('problem' in backup)) this.merge(asSent((kind) => backup[kind]));
      await this.store.saved();
    }
    // What a later release has written is read again, until this script is of that release too.
    if (this.isForgotten || received.some(isNewer) || last === this.store.get(BROWSER)?.accountRead) return;
    this.store.edit({ type: 'browser', changes: { accountRead: last } });
    await this.store.saved();
  }
}

const asSent = (entriesOf: (kind: keyof Backup) => readonly Entry[]): Backup =>
  backupWith((kind) => entriesOf(kind).map((entry) => ({ ...entry, sent: entry.version })));

/** Games under way come first, so that the latest is soon on the table. Finished games come page by page. */
function inPieces(plays: readonly Play[]): Play[][] {
  const games = [...groupBy(plays, gameIdOf)];
  const open = games.filter(([, plays]) => !plays.some(isFinished));
  const finished = games.filter(([, plays]) => plays.some(isFinished));
  const ordered = [
    ...open.sort(highestFirst(([, plays]) => [largest(plays, ({ playedAt }) => playedAt)])),
    ...[...groupBy(finished, ([id]) => pageOf(id)).values()].flat(),
  ];
  const pieces: Play[][] = [];
  for (let first = 0; first < ordered.length; first += GAMES_AT_A_TIME)
    pieces.push(ordered.slice(first, first + GAMES_AT_A_TIME).flatMap(([, plays]) => plays));
  return pieces;
}
