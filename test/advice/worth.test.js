import { expect } from '@open-wc/testing';
import { searchWorth } from '../../src/advice/worth.ts';
import { cardCode } from '../../src/engine/cards.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { legalMoves, play } from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { sightOf } from '../../src/engine/table.ts';
import { after, DEAL, move, runOf, tableOf } from '../support/tables.js';

const EVERY_CARD = 8;

const topOf = ({ columns }, column) => columns[column].cards.at(-1);
const unseenIn = ({ columns, stock }) => [...columns.flatMap(({ hidden }) => hidden), ...stock.flat()];
const codesOf = ({ draws }) => draws.map(({ cards }) => cards.map(cardCode).join(' '));
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** The worth of some moves, where `chanceIn` stands in for the search and the network. */
function worthOf(table, moves, chanceIn = () => 0, settings = {}) {
  function* judge(sight) {
    yield;
    return chanceIn(sight);
  }
  return runToEnd(searchWorth(sightOf(table), moves, { judge, perRank: 1, deals: 12, seed: 1, ...settings }));
}

describe('the worth of a turn', () => {
  const opening = dealTable(4, 1);
  const turning = legalMoves(opening).filter((some) => play(opening, some).turned.length);
  const [first] = turning;
  const other = turning.find(({ from }) => from !== first.from);
  const unseen = unseenIn(opening);
  const shareOf = (isHelpful) => unseen.filter(isHelpful).length / unseen.length;
  const isRedFive = ({ rank, suit }) => rank === 5 && 'HD'.includes(suit);
  const needing = (isHelpful) => (sight) => +isHelpful(topOf(sight, first.from));

  it('can try every unseen card, and says how many of them would help', () => {
    const { chance, draws } = worthOf(opening, [first], needing(isRedFive), { perRank: EVERY_CARD });
    const tried = draws.flatMap(({ cards, count }) => Array(count).fill(cardCode(cards[0])));
    expect(tried.sort()).to.deep.equal(unseen.map(cardCode).sort());
    expect(sumOf(draws.map((draw) => draw.count * draw.chance))).to.equal(unseen.filter(isRedFive).length);
    expect(chance).to.equal(shareOf(isRedFive));
  });

  it('weighs one card of each rank by how many of that rank are unseen', () => {
    const isLow = ({ rank }) => rank < 4;
    const { chance, draws } = worthOf(opening, [first], needing(isLow));
    expect(draws).to.have.length(13);
    expect(chance).to.equal(shareOf(isLow));
  });

  it('favours no suit, over many seeds', () => {
    const chances = Array.from(
      { length: 100 },
      (_, seed) => worthOf(opening, [first], needing(isRedFive), { seed }).chance,
    );
    expect(sumOf(chances) / chances.length).to.be.closeTo(shareOf(isRedFive), 0.002);
  });

  it('leaves out the cards of finished runs', () => {
    const table = tableOf('2S | 7S', '8H', { runs: 'S S S H' });
    const { draws } = worthOf(table, [move(0, 1, 1)], undefined, { perRank: EVERY_CARD });
    const sevens = draws.filter(({ cards }) => cards[0].rank === 7);
    expect(sevens.map(({ cards, count }) => [cardCode(cards[0]), count])).to.deep.equal([['7H', 3]]);
  });

  it('gives every line the same cards, and other cards for another seed', () => {
    const codes = codesOf(worthOf(opening, [first]));
    expect(codesOf(worthOf(opening, [other]))).to.deep.equal(codes);
    expect(codesOf(worthOf(opening, [first], undefined, { seed: 2 }))).not.to.deep.equal(codes);
  });

  it('deals different shuffles of the unseen cards, and judges the table with them on it', () => {
    const tops = [];
    const worth = worthOf(opening, [DEAL], (sight) => {
      tops.push(sight.columns.map((_, column) => cardCode(topOf(sight, column))).join(' '));
      return sight.dealsLeft / 8;
    });
    expect(worth.chance).to.equal(4 / 8);
    expect(codesOf(worth)).to.deep.equal(tops);
    expect(new Set(tops).size).to.equal(12);
    for (const { cards } of worth.draws) {
      const left = unseen.map(cardCode);
      for (const code of cards.map(cardCode))
        expect(left.splice(left.indexOf(code), 1)).to.deep.equal([code]);
    }
  });

  it('draws two cards for a move that turns two', () => {
    const table = tableOf('2D | AS', `3D | ${runOf('S', 'K', '2')}`);
    const { draws } = worthOf(
      table,
      [move(0, 1, 1)],
      (sight) => topOf(sight, 0).rank * 100 + topOf(sight, 1).rank,
    );
    for (const { cards, chance } of draws) expect(chance).to.equal(cards[0].rank * 100 + cards[1].rank);
  });

  it('ends at the first new card', () => {
    const rankTurned = (sight) => topOf(sight, first.from).rank;
    expect(worthOf(opening, [first, DEAL], rankTurned)).to.deep.equal(worthOf(opening, [first], rankTurned));
  });

  it('is the chance at the end of moves that show nothing', () => {
    const table = tableOf('KD 7S', '8H');
    const height = (sight) => sight.columns[1].cards.length / 4;
    expect(worthOf(table, [move(0, 1, 1)], height)).to.deep.equal({ chance: 0.5, draws: [] });
    expect(worthOf(table, [], height)).to.deep.equal({ chance: 0.25, draws: [] });
  });

  it('refuses a move that is against the rules', () => {
    const table = after(opening, [DEAL, DEAL, DEAL, DEAL, DEAL]);
    expect(() => worthOf(table, [DEAL])).to.throw(RangeError, 'no-stock');
  });
});
