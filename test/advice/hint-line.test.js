import { expect } from '@open-wc/testing';
import { lineAfter, hintLineOf } from '../../src/advice/hint-line.ts';
import { relatedCards } from '../../src/advice/related-cards.ts';
import { cardCode } from '../../src/engine/cards.ts';
import { sightOf } from '../../src/engine/table.ts';
import { move, movesOf, runOf, tableOf } from '../support/tables.js';

const teach = (table, line, reason) => hintLineOf(sightOf(table), { moves: movesOf(line), reason });
const wholesOf = ({ steps }) => steps.map(({ whole }) => whole);

describe('a hint’s line', () => {
  const table = tableOf('KD | 4C 8S 7H', '9C', '', '5D', { rest: 'AC' });
  const line = teach(table, '0>2x1 0>1x1 2>1x1 0>3x1', 'turns-card');

  it('counts a stack move as one step', () => {
    expect(wholesOf(line)).to.eql([move(0, 1, 2), move(0, 3, 1)]);
  });

  it('keeps that count while the stack move is made by hand', () => {
    const rest = lineAfter(line, move(0, 2, 1));
    expect(wholesOf(rest)).to.eql([undefined, move(0, 3, 1)]);
    expect(rest.steps[0].moves).to.eql(movesOf('0>1x1 2>1x1'));
  });

  it('goes on after the whole stack move, and ends at any other move', () => {
    expect(wholesOf(lineAfter(line, move(0, 1, 2)))).to.eql([move(0, 3, 1)]);
    expect(lineAfter(line, move(3, 2, 1))).to.equal(undefined);
  });

  it('has as its goal the column that turns or empties, or the run that finishes', () => {
    expect(line.goal.column).to.equal(0);
    expect(teach(tableOf('9C', '', '8D'), '2>0x1', 'empties-column').goal.column).to.equal(2);
    const nearlyDone = tableOf(runOf('S', 'K', '3'), '2S 9H', 'AS');
    const { goal } = teach(nearlyDone, '1>3x1 1>0x1 2>0x1', 'finishes-run');
    expect(goal.cards.map(cardCode).join(' ')).to.equal(runOf('S', 'K', 'A'));
  });
});

describe("a card's relatives", () => {
  const table = tableOf('7S | 7D 6S 5S 4H', '7H', '7C 4S', '4S | 4D 9C');
  const { hosts, heirs } = relatedCards(sightOf(table), 0, 3);
  const names = (relatives) =>
    relatives.map(({ card, isCovered }) => cardCode(card) + (isCovered ? ' covered' : ''));

  it('are the face-up cards one higher, less the one that it lies on', () => {
    expect(names(hosts)).to.eql(['7H', '7C covered']);
  });

  it('and those that carry its run on in suit', () => {
    expect(names(heirs)).to.eql(['4S']);
  });
});

describe('a line with a detour', () => {
  it('is taught as the one legal move that it comes to', () => {
    const table = tableOf('9S 8H 7S', '8D', 'KS QD', 'KC');
    const moves = [move(0, 1, 1), move(2, 3, 1), move(1, 0, 1)];
    const { steps } = hintLineOf(sightOf(table), { moves, reason: 'tidies' });
    expect(steps.map(({ moves }) => moves)).to.eql([[move(2, 3, 1)]]);
  });
});
