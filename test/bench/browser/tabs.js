import { setTimeout as sleep } from 'node:timers/promises';
import { DESKTOP, pageOf, winningLineOf } from '../../support/pages.js';
import { randomFrom } from '../../support/random.js';

const ROUNDS = 40;
const WATCH = `<script>addEventListener('spider-win', ({ detail }) => console.debug('win', detail.state.deal))</script>`;

/** Plays on along the line, undoes, looks for other tabs' play or reloads, until this tab sees the game won. */
async function playAtRandom(tab, line, deal, random) {
  for (;;) {
    await sleep(random(20));
    const state = await tab.state();
    if (state.deal !== deal || state.status === 'won') return;
    const choice = random(40);
    if (!choice) await tab.reload();
    else if (choice < 8) await tab.run((game) => game.undo());
    else if (choice < 16) await tab.run(() => dispatchEvent(new Event('focus')));
    else {
      await tab.run(
        (game, [line, deal, length]) => {
          const { moveCount } = game.state;
          if (game.state.deal !== deal) return;
          for (const move of line.slice(moveCount, moveCount + length))
            move === 'deal' ? game.dealStock() : game.move(...move);
        },
        [line, deal, 1 + random(40)],
      );
    }
  }
}

export async function tabs(venue) {
  const url = venue.publish(pageOf(`${WATCH}<spider-game></spider-game>`));
  const context = await venue.browser.newContext({ ...DESKTOP, reducedMotion: 'reduce' });
  const announced = [];
  context.on('console', (message) => message.type() === 'debug' && announced.push(message.text()));
  const tabs = [];
  while (tabs.length < 4) tabs.push(await venue.visit(url, DESKTOP, context));
  const random = randomFrom(1);
  for (let deal = 1; deal <= ROUNDS; deal++) {
    await tabs[deal % 4].run((game, deal) => game.newGame({ deal }).then(() => game.saved), deal);
    for (const tab of tabs) await tab.reload();
    const line = winningLineOf(1, deal);
    await Promise.all(tabs.map((tab) => playAtRandom(tab, line, deal, random)));
    await Promise.all(tabs.map((tab) => tab.saved()));
  }
  const { played, won, lost } = await tabs[0].statistics(1);
  const games = new Set(announced).size;
  return [
    [
      'four tabs play each game at random',
      `${games} games announced won (${announced.length} events); ${played} played, ${won} won, ${lost} lost`,
      'each counted once',
    ],
  ];
}

export async function leaving(venue) {
  const next = venue.publish(pageOf('<spider-game></spider-game>'));
  const url = venue.publish(
    pageOf(
      `<spider-game></spider-game><script>addEventListener('spider-win', () => (location.href = '${next}'))</script>`,
    ),
  );
  const visit = await venue.visit(url);
  const line = winningLineOf(1, 1);
  for (let round = 0; round < 100; round++) {
    await visit.goto(url);
    await visit.run((game) => game.newGame({ deal: 1 }));
    await visit.play(line.slice(0, -1));
    await visit.saved();
    await Promise.all([visit.page.waitForURL(next), visit.play(line.slice(-1))]);
  }
  await visit.reload();
  return [
    [
      'a win whose handler leaves the page is kept',
      `${(await visit.statistics(1)).won} of 100`,
      '100 of 100',
    ],
  ];
}
