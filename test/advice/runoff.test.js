import { expect } from '@open-wc/testing';
import { FULL, HASTY } from '../../src/advice/effort.ts';
import { lookAhead, movesOf } from '../../src/advice/look-ahead.ts';
import { searchRunoff } from '../../src/advice/runoff.ts';
import { weightsFor } from '../../src/advice/weights.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { sightOf } from '../../src/engine/table.ts';
import { move, tableOf } from '../support/tables.js';

describe('the runoff', () => {
  // Either Seven turns a card by covering the only Eight. There is no stock, and hardly another move.
  const sight = sightOf(tableOf('2D | 7S', '2D | 7H', '8S', { rest: 'KC AC' }));
  const lines = runToEnd(lookAhead(sight, { weights: weightsFor(4), effort: HASTY }));
  const [inSuit, offSuit] = [move(0, 2, 1), move(1, 2, 1)].map((wanted) =>
    lines.find((line) => JSON.stringify(movesOf(line)) === JSON.stringify([wanted])),
  );
  const choicesAt = (logOdds, ...some) => some.map((line) => ({ line, logOdds, merit: 0 }));
  const runoffOf = (choices, settings) =>
    runToEnd(searchRunoff(sight, choices, { ...FULL.runoffs.late, ...settings }));

  it('finds that a turn is hopeless, whatever the first opinion was', () => {
    const [best] = runoffOf(choicesAt(2, offSuit, inSuit));
    expect(best.logOdds).to.be.below(-1);
  });

  it('gives the same winner, whichever line came first', () => {
    const [one] = runoffOf(choicesAt(0, offSuit, inSuit));
    const [other] = runoffOf(choicesAt(0, inSuit, offSuit));
    expect(one.line).to.equal(other.line);
  });

  it('is skipped where the game is decided, or there is only one turn to weigh', () => {
    for (const choices of [
      choicesAt(7, offSuit, inSuit),
      choicesAt(-7, offSuit, inSuit),
      choicesAt(0, inSuit, inSuit),
    ])
      expect(runoffOf(choices)).to.equal(choices);
    const choices = choicesAt(0, offSuit, inSuit);
    expect(runoffOf(choices, { lines: 1 })).to.equal(choices);
  });
});
