import { expect } from '@open-wc/testing';
import { betterLineGoal } from '../../src/activities/goals/better-line.ts';
import { ReviewActivity } from '../../src/activities/review.ts';
import { FULL } from '../../src/advice/effort.ts';
import { hints } from '../../src/advice/hints.ts';
import { chanceOf } from '../../src/coach/chance.ts';
import { searchPlayout } from '../../src/coach/playout.ts';
import { chancesIn, mistakesIn, review, searchReview } from '../../src/coach/review.ts';
import { commentOn, positionInWords } from '../../src/elements/review/commentary.ts';
import { Sentences } from '../../src/elements/words/sentences.ts';
import { parseTable } from '../../src/engine-parsers.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { advance, gameFrom } from '../../src/engine/game.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { isWon } from '../../src/engine/table.ts';
import { wordingFor } from '../../src/messages/catalogue.ts';
import { after, DEAL, move } from '../support/tables.js';
import { hintedMoves, withUnseenReversed } from './games.js';

describe('the review of a game that deals past good moves', () => {
  const table = dealTable(2, 2);
  const moves = [DEAL, DEAL, DEAL, DEAL];
  let found;

  before(() => {
    moves.push(...hintedMoves(after(table, moves)).slice(0, 6));
    found = review(table, moves);
  });

  it('blames three of the deals, worst first, and has the other among the slips', () => {
    const { mistakes, slips } = found;
    const costs = mistakes.map(({ cost }) => cost);
    expect(mistakes.map(({ from, to }) => moves.slice(from, to))).to.eql([[DEAL], [DEAL], [DEAL]]);
    expect(costs).to.eql([...costs].sort((a, b) => b - a));
    expect([...mistakes, ...slips].map(({ fault }) => fault)).to.eql(Array(4).fill('dealt-early'));
  });

  it('names the first hint as what was better', () => {
    for (const { from, better } of found.mistakes)
      expect(better).to.eql(hints(after(table, moves.slice(0, from)))[0]);
  });

  it('gives a chance after every number of moves, and a poor accuracy', () => {
    expect(found.chances).to.have.length(moves.length + 1);
    expect(found.chances.at(-1)).to.equal(chanceOf(after(table, moves)));
    expect(found.accuracy).to.be.within(20, 50);
  });

  it('is the same when the cards that were never seen change places', () => {
    expect(review(withUnseenReversed(table, moves), moves)).to.eql(found);
  });

  it('passes the better line when it is tried, and fails the mistake', () => {
    for (const turn of mistakesIn(runToEnd(searchReview(table, moves)))) {
      const goal = betterLineGoal({ table: turn.table }, turn);
      const judge = (moves) => runToEnd(goal.searchVerdict({ moves }));
      expect([judge(turn.mistake.better.moves), judge(turn.moves)]).to.eql(['reached', 'missed']);
    }
  });
});

describe('the review of a game played by the hints', () => {
  const table = dealTable(4, 1);
  const reports = [];
  let end;
  let findings;

  before(() => {
    end = runToEnd(searchPlayout(table, { effort: FULL }));
    findings = runToEnd(searchReview(table, end.moves, (soFar) => reports.push(soFar)));
  });

  it('finds no mistake, and a high accuracy', () => {
    expect(mistakesIn(findings)).to.eql([]);
    expect(findings.accuracy).to.be.above(85);
  });

  it('has a whole chart from the first, which ends in the result', () => {
    for (const chances of [reports[0], findings].map(chancesIn)) {
      expect(chances).to.have.length(end.moves.length + 1);
      expect(chances.at(-1)).to.equal(Number(isWon(end.table)));
    }
  });

  it('speaks of luck with its odds, and with the chart’s own figures', () => {
    const lucky = findings.turns.filter(({ afterLuck }) => afterLuck !== undefined);
    expect(lucky).to.have.length.within(1, 2);
    for (const { from, moves, afterLuck, odds } of lucky) {
      expect(afterLuck).to.equal(chancesIn(findings)[from + moves.length]);
      expect(odds.count).to.be.within(1, odds.total - 1);
    }
  });
});

describe('a gamble from a won position', () => {
  const table = parseTable(`0: 8H 8C 7C 6S 5S 4S
    1: 6D 9C | KD QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH
    2: KC 4H | 6C
    3: QD JD TD 9D 8D
    4: 7D KH 3S 7S | KH QH JH TH 9H 3H 2H AS KC QC JC TC
    5: 5C KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AH
    6: KS QS JS TS 9S 8S 7H 6H
    7: QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC 2C AC
    8:
    9: 5D 4D 3D 2D AD 5H 4C 3C 2S AS
    runs: D`);

  it('is one mistake, with its odds, and with the same figure in the chart and the words', () => {
    const game = advance(gameFrom(table), move(2, 8, 1));
    const activity = new ReviewActivity({}, game);
    const findings = runToEnd(searchReview(table, game.moves));
    const lastChance = { step: activity.steps[0], isProvedLost: true };
    Object.assign(activity, { findings, chances: chancesIn(findings), lastChance, at: 0, topic: undefined });
    const words = new Sentences(wordingFor('en'));
    expect(activity.moments.map(({ kind }) => kind)).to.eql(['mistake']);
    expect(positionInWords(words, activity)).to.equal('Move 0 of 1: 99% to win');
    expect(commentOn(words, activity, {})).to.match(
      /fell from 99% to 7\d%\. 2 of the 8 unseen cards would then lose at once\. When all 13 cards/,
    );
    expect(findings.accuracy).to.be.below(50);
  });
});

describe('review', () => {
  const table = dealTable(1, 1);

  it('gives one chance for no moves', () => {
    expect(review(table, [])).to.deep.equal({
      chances: [chanceOf(table)],
      mistakes: [],
      slips: [],
      accuracy: 100,
    });
  });

  it('names the move that the rules refuse', () => {
    expect(() => review(table, [DEAL, move(0, 0, 1)])).to.throw(RangeError, /moves\[1\].*same-column/);
  });

  it('says what is wrong with other input', () => {
    expect(() => review(undefined, [])).to.throw(TypeError, 'table must come from');
    expect(() => review(table, 'x')).to.throw(TypeError, 'moves must be an array');
    expect(() => review(table, [null])).to.throw(TypeError, 'a move must have');
    expect(() => review(table, [move(0, 12, 1)])).to.throw(RangeError, 'to must be');
  });
});
