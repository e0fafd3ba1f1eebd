import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageOf } from '../support/pages.js';
import { serve } from '../support/server.js';
import { listenTo } from './orca.js';

/** One run is left: three moves, a deal, and nine moves more. */
const TABLE = [
  '1: KS',
  '2: QS | JS',
  ...[3, 4, 5, 6, 7, 8, 9, 10].map((column) => `${column}:`),
  'stock: TS 9S 8S 7S 6S 5S 4S 3S 2S AS',
  'runs: S S S S S S S',
];

const timesIn = (speech, pattern) => speech.match(pattern)?.length ?? 0;

test('Orca speaks a game, from opening the page to the win', async (t) => {
  const server = await serve();
  t.after(server.stop);
  server.pages.set('/game.html', {
    body: pageOf(`<spider-game storage-key="none" deal="1"></spider-game><script type="module">
      const game = document.querySelector('spider-game');
      await customElements.whenDefined('spider-game');
      await game.ready;
      game.importGame(${JSON.stringify(TABLE.join('\n'))});
    </script>`),
  });
  const orca = await listenTo(`${server.origin}/game.html`);
  t.after(orca.stop);
  async function press(key, ...patterns) {
    const speech = await orca.press(key, ...patterns);
    t.diagnostic(`${key}: ${speech}`);
    return speech;
  }

  t.diagnostic(await orca.hear(/Spider Solitaire/, /heading level 2/, /Tab to the table/, /switch \| off/));
  await press('h', /heading level 2/);
  await orca.caretAt(/^heading/);
  await press('Tab', /King of spades/, /Focus mode/);
  await press('End', /Column 10, empty/);
  await press('2', /Picked up Jack of spades/);
  const move = await press('3', /Moved\. Queen of spades turned up/, /Column 3/, /Jack of spades/);
  assert.equal(timesIn(move, /Jack of spades/g), 1);
  await press('h', /to column \d+:/);
  await press('p', /Preview: /);

  await press('m', /How to play/, /Browse mode/);
  await press('Tab', /Daily deals/);
  await press('Tab', /Practice/);
  await press('Return', /1 of 10: Try to .* Par is \d+ moves/, /Focus mode/);
  await press('h', /Try .* to column/);
  await press('Escape', /your own layout, 1 move/);

  async function gather(column, said = /Moved/) {
    await press(column, /Picked up/);
    await press('1', said);
  }
  for (const column of '23') await gather(column);
  await press('d', /Dealt 1: 10 of spades, 2: 9 of spades/);
  for (const column of '23456789') await gather(column);

  await press('m', /How to play/, /Browse mode/);
  for (const item of [/Daily deals/, /Practice/, /Restart/]) await press('Tab', item);
  await press('Return', /Go back to the start\?/, /Cancel/);
  await press('Escape', /of spades/, /Focus mode/);
  await gather('0', /A run of spades is finished\. You won!/);

  await press('r', /Move 0 of 13/);
  await press('Right', /Move 1 of 13/);
  await press('m', /How to play/);
  await press('Escape', /Move 1 of 13/, /Focus mode/);
  await press('Right', /Move 2 of 13/);

  await press('m', /How to play/, /Browse mode/);
  await press('Return', /How to play/);
  await press('Tab', /Learn to play/);
  await press('Tab', /Learn to win more/);
  await press('Return', /1 of 6: The 7 and 6 are of two suits/);
});
