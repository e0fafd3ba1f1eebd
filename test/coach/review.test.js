import { expect } from '@open-wc/testing';
import { hints } from '../../src/advice/hints.ts';
import { judgeAttempt } from '../../src/coach/goals.ts';
import { chanceOf } from '../../src/coach/chance.ts';
import { review, searchReview } from '../../src/coach/review.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { play } from '../../src/engine/moves.ts';
import { runToEnd } from '../../src/engine/search.ts';
import { isWon } from '../../src/engine/table.ts';
import { after, DEAL, move, runOf, tableOf } from '../support/tables.js';
import { hintedMoves, withUnseenReversed } from './games.js';

describe('the review of a game that deals past good moves', () => {
  const table = dealTable(2, 2);
  const moves = [DEAL, DEAL, DEAL, DEAL];
  const reports = [];
  const tableAt = (step) => after(table, moves.slice(0, step));
  let findings;

  before(() => {
    moves.push(...hintedMoves(after(table, moves)).slice(0, 6));
    findings = runToEnd(searchReview(table, moves, (soFar) => reports.push(soFar)));
  });

  it('gives the chance after every number of moves', () => {
    const chances = Array.from({ length: moves.length + 1 }, (_, step) => chanceOf(tableAt(step)));
    expect(findings.chances).to.deep.equal(chances);
  });

  it('blames three of the deals, worst first', () => {
    const drops = findings.mistakes.map(({ drop }) => drop);
    expect(findings.mistakes.map(({ from, to }) => moves.slice(from, to))).to.deep.equal([
      [DEAL],
      [DEAL],
      [DEAL],
    ]);
    expect(drops).to.deep.equal([...drops].sort((a, b) => b - a));
  });

  it('names the first hint as what was better', () => {
    for (const { from, better } of findings.mistakes) expect(better).to.deep.equal(hints(tableAt(from))[0]);
  });

  it('names each fault, and has the deal that cost too little among the slips', () => {
    expect(findings.mistakes.map(({ fault }) => fault)).to.eql(Array(3).fill('dealt-early'));
    expect(findings.slips[0]).to.include({ from: 0, to: 1, fault: 'dealt-early' });
  });

  it('does not call what followed a mistake luck', () => {
    const steps = findings.luck.map(({ step }) => step);
    for (const { to } of findings.mistakes) expect(steps).not.to.include(to);
  });

  it('reports both ends of the chart first, then one mistake at a time', () => {
    expect(reports[0].chances[0]).to.equal(findings.chances[0]);
    expect(reports[0].chances.at(-1)).to.equal(findings.chances.at(-1));
    expect(reports.slice(0, 4).map(({ mistakes }) => mistakes.length)).to.deep.equal([0, 1, 2, 3]);
    expect(reports.at(-1)).to.deep.equal(findings);
  });

  it('is the same when the cards that were never seen change places', () => {
    const mistakes = findings.mistakes.map(({ from, to, better, fault }) => ({ from, to, better, fault }));
    expect(review(withUnseenReversed(table, moves), moves)).to.deep.equal({
      chances: findings.chances,
      mistakes,
      slips: findings.slips,
    });
  });

  it('passes the better line when it is tried, and fails the mistake', () => {
    for (const mistake of findings.mistakes) {
      const judge = (tried) => runToEnd(judgeAttempt(tableAt(mistake.from), tried, mistake));
      expect(judge(mistake.better.moves)).to.equal('reached');
      expect(judge(moves.slice(mistake.from, mistake.to))).to.equal('missed');
    }
  });
});

describe('the review of a game played by the hints', () => {
  const table = dealTable(4, 1);
  const moves = [];
  const reports = [];
  let findings;

  before(() => {
    for (let now = table, hint; (hint = hints(now)[0]); now = after(now, hint.moves))
      moves.push(...hint.moves);
    findings = runToEnd(searchReview(table, moves, (soFar) => reports.push(soFar)));
  });

  it('finds no mistake', () => {
    expect(findings.mistakes).to.deep.equal([]);
  });

  it('ends in the result', () => {
    expect(findings.chances.at(-1)).to.equal(+isWon(after(table, moves)));
  });

  it('starts with a coarse chart, and fills it in', () => {
    expect(reports[0].chances).to.include(undefined);
    expect(findings.chances).not.to.include(undefined);
  });

  it('puts luck only where new cards showed', () => {
    expect(findings.luck).to.have.length.within(1, 4);
    for (const { step, by } of findings.luck) {
      const played = play(after(table, moves.slice(0, step - 1)), moves[step - 1]);
      const shown = played.move.type === 'deal' ? 'deal' : played.turned.length && 'card';
      expect(by).to.equal(shown);
    }
  });
});

describe('review', () => {
  const table = dealTable(1, 1);

  it('gives one chance for no moves', () => {
    expect(review(table, [])).to.deep.equal({ chances: [chanceOf(table)], mistakes: [], slips: [] });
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

describe('an attempt at the better line', () => {
  const rest = '2C | KC AC';
  const judge = (table, tried, better) => runToEnd(judgeAttempt(table, tried, { better, drop: 0.2 }));

  describe('that turns a card', () => {
    const table = tableOf('2D | 9H 4S', 'KD 5H', 'KD TC', 'KD 4D', { rest });
    const better = { moves: [move(0, 1, 1), move(0, 2, 1)], reason: 'turns-card' };

    it('is unfinished until new cards would show', () => {
      expect(judge(table, [], better)).to.equal('unfinished');
      expect(judge(table, [move(0, 1, 1)], better)).to.equal('unfinished');
      expect(judge(table, better.moves, better)).to.equal('reached');
    });

    it('fails at once when it leaves the game stuck', () => {
      expect(judge(table, [move(3, 1, 1)], better)).to.equal('missed');
    });
  });

  it('passes on reaching a goal that shows no card', () => {
    const table = tableOf('9S 4H', 'KD 5H', 'KD TS', { rest: 'KC', stock: [runOf('D', 'K', '4')] });
    const better = { moves: [move(0, 1, 1), move(0, 2, 1)], reason: 'empties-column' };
    expect(judge(table, [move(0, 1, 1)], better)).to.equal('unfinished');
    expect(judge(table, better.moves, better)).to.equal('reached');
  });

  it('is judged the same whatever card turns', () => {
    const table = dealTable(4, 7);
    const [better, ...others] = hints(table);
    const judgeAll = (opening) =>
      [...others, { moves: [DEAL] }].map(({ moves }) => judge(opening, moves, better));
    expect(judgeAll(table)).to.include('missed');
    expect(judgeAll(withUnseenReversed(table))).to.deep.equal(judgeAll(table));
  });
});
