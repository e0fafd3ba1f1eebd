import { randomId, readLike } from './format.js';
import type { Key, Records } from './records.js';

const BROWSER_DEFAULTS = {
  /** Names this browser's entries. It also tells this database from one that has been made in its place. */
  id: '',
  /** A hash of the records in older formats, as they were when they were last taken in. */
  oldRecords: '',
  /** The player has answered whether to add the guest's games that were played up to this time. */
  guestAnsweredTo: 0,
  /** The number of the last write to the player's account that has been taken in. */
  accountRead: 0,
};

export type Browser = Readonly<typeof BROWSER_DEFAULTS>;

/** What is kept about this browser's copy of a player's record. It is in no backup. */
export const BROWSER: Key<Browser> = {
  name: 'browser',
  read: (fields) => readLike(BROWSER_DEFAULTS, fields),
};

export function browserId(records: Records): string {
  if (!records.get(BROWSER)) records.set(BROWSER, { ...BROWSER_DEFAULTS, id: randomId() });
  return records.get(BROWSER)!.id;
}

export function changeBrowser(records: Records, changes: Partial<Browser>): void {
  const id = browserId(records);
  records.set(BROWSER, { ...records.get(BROWSER)!, id, ...changes });
}
