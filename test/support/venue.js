import { readFileSync } from 'node:fs';
import { after, afterEach } from 'node:test';
import { FULL_WINDOW, openVenue, pageOf } from './pages.js';

/** The browser and server of one test file. */
export const venue = await openVenue();

export const gamePage = (attributes) => venue.publish(pageOf(`<spider-game ${attributes}></spider-game>`));

afterEach(venue.leave);
after(venue.close);

/** The same page with the script of an earlier release, by the format that it stored. */
export function oldGamePage(format, attributes) {
  const script = `release-${format}.js`;
  const body = readFileSync(new URL(`../fixtures/release-${format}/spider-solitaire.js`, import.meta.url));
  venue.server.pages.set(`/${script}`, { body });
  const head = `<script type="module" src="${script}"></script>${FULL_WINDOW}`;
  return venue.publish(pageOf(`<spider-game ${attributes}></spider-game>`, head));
}

const ABORT_MIGRATION = `<script>
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    return key.includes(':finished:') ? this.transaction.abort() : put.call(this, value, key);
  };
</script>`;

/** A page on which a migration's transaction is cut short, as it writes its first finished games. */
export const pageThatAbortsMigration = (attributes) =>
  venue.publish(pageOf(`${ABORT_MIGRATION}<spider-game ${attributes}></spider-game>`));
