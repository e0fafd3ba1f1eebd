import { keepInAccount, type KeptInAccount } from '../accounts/index.js';

/*
 * Runs on a page that was made for a signed-in reader. The page names nobody, in case a cache keeps it, so this
 * asks the site who the reader is, and only then puts each game in its placeholder.
 */

interface Reader {
  /** Empty for a visitor who is signed out. */
  player: string;
  nonce?: string;
  url?: string;
}

const TRIES = 3;
const RETRY_MS = 1000;
const SIGNED_OUT = [401, 403];

const placeholders = [...document.querySelectorAll<HTMLElement>('spider-game-placeholder')];
const address = placeholders[0]?.dataset.reader ?? '';
const games = placeholders.map((placeholder) => {
  const game = document.createElement('spider-game');
  for (const { name, value } of placeholder.attributes)
    if (name !== 'data-reader') game.setAttribute(name, value);
  return game;
});
let reader: Reader | undefined;
let kept: KeptInAccount | undefined;

async function askWho(tries = TRIES): Promise<Reader | undefined> {
  try {
    const reply = await fetch(address, { cache: 'no-store' });
    if (reply.ok) return (await reply.json()) as Reader;
  } catch {
    // No answer is as good as a refusal.
  }
  if (tries === 1) return undefined;
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return askWho(tries - 1);
}

/** After a refusal, the reader may be someone else, or the same one with a nonce that has expired. */
async function followReader(): Promise<void> {
  const next = await askWho();
  if (!next || (next.player === reader?.player && next.nonce === reader.nonce)) return;
  reader = next;
  kept?.stop();
  for (const game of games) game.setAttribute('player', next.player);
  // The games on a page share one record, so one of them speaks for all.
  const game = games.find((game) => game.getAttribute('storage-key')?.toLowerCase() !== 'none');
  kept =
    game && next.url
      ? keepInAccount(game, { url: next.url, headers: { 'X-WP-Nonce': next.nonce! } })
      : undefined;
}

for (const game of games) {
  game.addEventListener('spider-storage-error', (event) => {
    if (SIGNED_OUT.includes(event.detail.status ?? 0)) void followReader();
  });
}

if (address) {
  void followReader().then(() =>
    placeholders.forEach((placeholder, index) => {
      games[index]!.append(...placeholder.childNodes);
      placeholder.replaceWith(games[index]!);
    }),
  );
}
