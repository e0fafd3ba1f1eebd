import { expect } from '@open-wc/testing';
import { review } from '../../src/coach/review.ts';
import { dealTable } from '../../src/engine/deals.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES, lineAlong } from '../support/games.js';
import { click, mount, passTime, press, record } from '../support/mount.js';

const activityOf = ({ controller }) => controller.activities.top;
const solutionOf = (seat) => activityOf(seat).goal.solution.steps.flatMap(({ moves }) => moves);

describe('a first visit', () => {
  it('states the goal with no dialog and no speech, until it is closed', async () => {
    const seat = await mount();
    await seat.settled();
    expect(seat.notices).to.eql(['Build eight runs from King down to Ace, each in one suit.']);
    expect([seat.dialogTitle, seat.spoken]).to.eql([undefined, '']);
    await seat.choose('Close');
    await seat.game.newGame();
    expect(seat.notices).to.eql([]);
  });

  const ways = {
    clicks: {
      move: (seat, { type, from, count }) =>
        click(type === 'deal' ? seat.find('.stock') : seat.card(from, count)),
      next: (seat) => click(seat.find('.notice .primary')),
    },
    keys: {
      move: (_, { type, from, to }) =>
        type === 'deal' ? press('d') : press(String(from + 1), String(to + 1)),
      next: () => press('Enter'),
    },
  };
  for (const [way, { move, next }] of Object.entries(ways)) {
    it(`has a lesson that is taken by ${way}, and leaves the game as it was`, async () => {
      const seat = await mount();
      await seat.settled();
      const before = seat.game.state;
      const events = record('spider-change', 'spider-run', 'spider-hint');
      await seat.choose('Learn to play');
      for (const index of Array(6).keys()) {
        expect(seat.spoken).to.include(`${index + 1} of 6:`);
        expect(seat.all('.columns spider-column:not([hidden])')).to.have.length(3);
        for (const each of solutionOf(seat)) await move(seat, each);
        expect(activityOf(seat).verdict, `lesson ${index + 1}`).to.equal('reached');
        await next(seat);
      }
      expect(activityOf(seat)).to.equal(seat.controller.playing);
      expect(seat.game.state).to.eql(before);
      expect([events, seat.notices]).to.eql([[], []]);
      await seat.expectInPlace();
    });
  }

  it('has a lesson that refuses the wrong card, and goes on where it was left', async () => {
    const seat = await mount();
    await seat.choose('Learn to play');
    while (!seat.notices[0].includes('takes any card')) {
      for (const move of solutionOf(seat)) await ways.keys.move(seat, move);
      await ways.keys.next();
    }
    await click(seat.card(2));
    expect(seat.caption).to.include('there is a better one here');
    await seat.choose('Close', 'Learn to play');
    expect(seat.notices[0]).to.include('4 of 6');
  });

  it('has a second lesson, which a first win offers and a second does not', async () => {
    const seat = await mount();
    const win = async (deal) => {
      await seat.game.newGame({ suits: 1, deal });
      for (const move of solve(dealTable(1, deal)).moves) seat.controller.game.play(move);
      await seat.settled();
      return !!seat.hasButton('Learn to win more');
    };
    expect([await win(1), await win(2)]).to.eql([true, false]);
    await seat.choose('Menu', 'How to play', 'Learn to win more');
    for (const index of Array(6).keys()) {
      for (const each of solutionOf(seat)) await ways.clicks.move(seat, each);
      expect(activityOf(seat).verdict, `table ${index + 1}`).to.equal('reached');
      await ways.clicks.next(seat);
    }
    expect(seat.controller.snapshot.settings.secondLesson).to.equal(6);
  });

  it('has a lesson whose cards keep their size as its words grow', async () => {
    const seat = await mount();
    seat.game.style.cssText = 'width: 500px; height: 480px';
    await seat.choose('Learn to play');
    const sizes = () => [seat.find('.columns').offsetHeight, seat.card(0).offsetWidth];
    const [room, width] = sizes();
    seat.focusTable();
    await press('d');
    expect(sizes()[0]).to.be.below(room);
    expect(sizes()[1]).to.equal(width);
  });

  it('has a lesson that Escape leaves, and whose keys name no missing column', async () => {
    const seat = await mount({ line: lineAlong(2, 20) });
    await seat.choose('Menu', 'How to play', 'Learn to play');
    seat.focusTable();
    await press('9', 'End', 'h');
    await seat.settled();
    expect(seat.columnsMarked('hint')).to.eql([0, 2]);
    await press('Escape');
    expect(activityOf(seat)).to.equal(seat.controller.playing);
    await seat.expectInPlace();
  });
});

describe('a puzzle', () => {
  it('has a goal and a par, refuses a deal, and is solved by dragging', async () => {
    const seat = await mount();
    await seat.choose('Menu', 'Practice');
    await seat.settled();
    const moves = solutionOf(seat);
    expect(seat.notices[0]).to.match(new RegExp(`^1 of 10: Try to .+\\. Par is ${moves.length} moves\\.$`));
    expect(getComputedStyle(seat.find('.stock')).visibility).to.equal('hidden');
    seat.focusTable();
    await press('d');
    expect(seat.caption).to.equal('There is no dealing in a puzzle.');
    for (const { from, to, count } of moves) await seat.drag(seat.card(from, count), to);
    expect(seat.notices[0]).to.include(`Solved in ${moves.length} moves. Par is ${moves.length}.`);
    expect(seat.notices[0]).to.match(/Rating 10\d\d \(\+\d+\)/);
    await seat.choose('Close');
    expect(seat.game.state.moveCount).to.equal(0);
    await seat.expectInPlace();
  });
});

describe('a review', () => {
  it('goes round its moments with Next, and no mark on its chart hides another', async () => {
    const seat = await mount({ line: 'spider1/2/8/3/xxx' });
    seat.focusTable();
    await press('r');
    await seat.settled();
    const seen = [];
    for (let count = 0; count < 4; count++) {
      expect(seat.find('.comment b').textContent).to.equal('Mistake. ');
      seen.push(activityOf(seat).at);
      await seat.choose('Next');
    }
    expect([new Set(seen).size, seen[3]]).to.eql([3, seen[0]]);
    const marks = seat.all('.timeline [data-moment]').map((mark) => mark.getBoundingClientRect());
    expect(marks.slice(1).filter(({ left }, index) => left < marks[index].right - 3)).to.eql([]);
  });

  it('opens on its worst mistake, names it, and steps through the better line', async () => {
    const seat = await mount({ line: GAMES.careless });
    await seat.choose('Review');
    await seat.settled();
    expect(seat.find('.comment span').textContent).to.match(
      /^You dealt, but the card under the \S+ could still have been turned up\..* fell from \d+% to \d+%\. Before you deal/,
    );
    expect(seat.find('.review header').textContent).to.match(/Accuracy: \d\d of 100/);
    expect([seat.all('[data-goal][face-down]').length, seat.all('[data-played]')]).to.eql([1, []]);
    const { at } = activityOf(seat);

    await seat.choose('Show me', 'One move back');
    passTime(10_000);
    expect(seat.controller.snapshot.step.moveCount).to.equal(at);
    await seat.choose('One move on');
    expect(seat.spoken).to.include('Preview:');
    expect(seat.controller.snapshot.step.moveCount).to.equal(at + 1);
    expect(seat.game.exportGame()).to.equal(GAMES.careless);
  });
});

describe('Statistics', () => {
  it('gives the accuracy of the games that had no hint', async () => {
    const seat = await mount();
    for (const deal of [1, 2, 3]) {
      await seat.game.newGame({ suits: 2, deal });
      if (deal === 2) await seat.game.hint();
      seat.game.dealStock();
    }
    await seat.choose('Menu', 'Statistics');
    await seat.settled();
    const { accuracy } = review(dealTable(2, 1), [{ type: 'deal' }]);
    expect(seat.find('.sheet').textContent).to.include(
      `Accuracy: ${accuracy} of 100How well you chose in your last game`,
    );
  });
});
