import { keepInAccount } from './accounts.js';
import { followLeaders } from './leaderboard.js';
import { SpiderGame } from './spider-solitaire.js';

const { reader, token } = await (await fetch('/reader')).json();
const headers = { 'X-CSRF-Token': token };
const [signIn, signOut] = document.forms;
const status = document.querySelector('[role=status]');

// The game joins the page only now, so that it never opens with the wrong player's record.
const game = document.importNode(document.querySelector('template').content, true).firstElementChild;
game.player = reader;
document.querySelector('main').append(game);
const account = keepInAccount(game, { url: '/record', headers });
followLeaders(game, headers);

game.addEventListener('spider-storage-error', ({ detail }) => {
  if (detail.status === 401 || detail.status === 403) location.reload();
  else if (detail.status !== undefined)
    status.textContent = 'Your games are not reaching your account just now.';
});

async function clearWarning() {
  if (status.textContent && (await account.sync())) status.textContent = '';
}
addEventListener('online', clearWarning);
game.addEventListener('spider-win', clearWarning);

[signIn.hidden, signOut.hidden] = [!!reader, !reader];
document.querySelector('#reader').textContent = reader;

signOut.addEventListener('submit', async (event) => {
  event.preventDefault();
  // Games that have not reached the account stay in this browser, until the reader is back.
  if (await account.sync()) await SpiderGame.forget(reader);
  signOut.submit();
});
