import { lineOf } from '../../support/pages.js';
import { playGame, threeAhead } from '../coach/players.js';
import { source } from '../hints/self-play.js';
import { spread, visitGame } from './measuring.js';

const GAMES = 20;

function* lostGames() {
  for (let deal = 10_001; ; deal++) {
    const suits = deal % 2 ? 2 : 4;
    const { moves, won } = playGame(source.dealTable(suits, deal), threeAhead);
    if (!won)
      yield {
        suits,
        deal,
        moves: lineOf(moves),
      };
  }
}

/** In a page: opens the review, and gives the milliseconds to the chart and to the last word, and the longest frame. */
function timeReview(game) {
  const { shadowRoot } = game;
  const began = performance.now();
  game[Symbol.for('spider-game.controller')].run('review');
  return new Promise((resolve) => {
    const times = { frame: 0 };
    let last = began;
    const look = () => {
      const now = performance.now();
      times.frame = Math.max(times.frame, now - last);
      last = now;
      if (shadowRoot.querySelector('.review .area')) times.chart ??= now - began;
      const comment = shadowRoot.querySelector('.comment').textContent;
      if (times.chart && !comment.endsWith('…')) resolve({ ...times, all: now - began });
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

export async function review(venue) {
  const times = [];
  for (const { suits, deal, moves } of lostGames()) {
    const visit = await visitGame(venue, `suits="${suits}" deal="${deal}"`);
    await visit.play(moves);
    await visit.settled();
    await visit.faults();
    const count = times.push(await visit.run(timeReview));
    await venue.leave();
    if (count === GAMES) break;
  }
  const column = (name) => spread(times.map((time) => time[name]));
  return [
    ['a review: to its chart', column('chart'), '95% within 500 ms'],
    ['a review: to its last word', column('all'), '95% within 3000 ms'],
    ['a review: its longest frame', column('frame'), ''],
  ];
}
