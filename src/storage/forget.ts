import { BROWSER } from './browser.js';
import { Scope, transact } from './database.js';
import { FORMAT_VERSION, isFields } from './format.js';

/*
 * A tab that finds its database deleted saves what it holds again. To tell forgetting from that, the id of a
 * forgotten record is kept. It is random, and says nothing of the player.
 */

const forgottenIn = (store: IDBObjectStore): Scope => new Scope(store, `v${FORMAT_VERSION}:forgotten:`);

export const wasForgotten = async (store: IDBObjectStore, id: string): Promise<boolean> =>
  !!(await forgottenIn(store).get(id));

/** Erases a player's record. The guest's is also all that older formats stored, whose keys sort before today's. */
export const erasePlayer = (player: string): Promise<void> =>
  transact(async (store) => {
    const scope = Scope.ofPlayer(store, player);
    const browser = await scope.get(BROWSER.name);
    scope.deleteAll('');
    if (!player) new Scope(store).deleteAll('', `v${FORMAT_VERSION}:`);
    if (isFields(browser)) forgottenIn(store).put(String(browser.id), true);
  });
