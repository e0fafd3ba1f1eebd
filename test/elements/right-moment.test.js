import { expect, nextFrame } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { shownAt } from '../../src/elements/panels/button-row.ts';
import { parseGame } from '../../src/engine/game-text.ts';
import { GAMES, WINS } from '../support/games.js';
import { gameMarkup, mount, mountMarkup, passTime, pointOn } from '../support/mount.js';
import { stub } from '../support/stubs.js';
import { DEAL } from '../support/tables.js';
import { playAll, win } from '../support/tabs.js';

/* A press or a command that comes at the wrong moment does nothing, or says first what it will do. */

const gameWith = (attributes, options) =>
  mount({ attributes: `storage-key="none" ${attributes}`, ...options });
const scriptOf = ({ game, controller }) => ({
  play: (move) => controller.game.play(move),
  solve: () => game.solve(),
});
const clickAt = (position) => sendMouse({ type: 'click', position });
const question = (seat) => seat.find('#question')?.textContent;

async function stuckIn(attributes) {
  const { suits, deal, moves } = parseGame(GAMES.stuck);
  const seat = await gameWith(`suits="${suits}" deal="${deal}" ${attributes}`);
  playAll(scriptOf(seat), moves);
  await seat.settled();
  return seat;
}

describe('a button', () => {
  it('takes no press while its panel is still unseen', async () => {
    const seat = await gameWith('deal="1"', { style: '--spider-motion: 60s' });
    playAll(scriptOf(seat), WINS[1].moves);
    await nextFrame();
    const [x, y] = pointOn(seat.button('Play again'));
    await clickAt([x - 60, y]);
    expect(seat.game.state.status).to.equal('won');
    for (const animation of seat.root.getAnimations()) animation.cancel();
    await seat.choose('Play again');
    expect(seat.game.state.moveCount).to.equal(0);
  });

  it('that has just come up under the last press does not take the next, until it has been on show', async () => {
    const seat = await gameWith('deal="1"');
    await seat.choose('Learn to play');
    const spot = pointOn(seat.button('Show me'));
    // The test sets the time of each press, so that how long it really takes makes no difference.
    let time = 0;
    const setTime = (event) => Object.defineProperty(event, 'timeStamp', { value: time });
    for (const type of ['pointerdown', 'pointerup', 'click']) seat.game.addEventListener(type, setTime, true);
    await clickAt(spot);
    expect(seat.controller.activities.list).to.have.length(3);
    await seat.settled();
    const stop = seat.button('Stop');
    const [x, y] = pointOn(stop);
    stop.style.translate = `${spot[0] - x}px ${spot[1] - y}px`;
    expect(seat.root.elementFromPoint(...spot)).to.equal(stop);
    time = shownAt.get(stop) + 500;
    await clickAt(spot);
    expect(seat.controller.activities.list).to.have.length(3);
    time += 500;
    await clickAt(spot);
    expect(seat.controller.activities.list).to.have.length(2);
  });
});

describe('a page that leaves features out', () => {
  it('has no game but the dailies, by way of a review either', async () => {
    const seat = await gameWith('deal="daily" without="new"');
    await win(scriptOf(seat));
    await seat.choose('Review');
    expect(seat.controller.snapshot.step.moveCount).to.equal(0);
    expect(seat.hasButton('Play on')).to.equal(undefined);
  });

  it('gives no advice by a review of a stuck game that can still count', async () => {
    expect((await stuckIn('without="hint solver"')).hasButton('Review')).to.equal(undefined);
  });

  it('lets a wrong move be taken back in a puzzle, with no Undo in the game', async () => {
    const seat = await gameWith('without="undo"');
    await seat.choose('Menu', 'Practice');
    await seat.settled();
    const puzzle = seat.controller.activities.top;
    seat.controller.run('move', puzzle.goal.solution.steps[0].moves[0]);
    await seat.choose('Undo');
    expect(puzzle.moves).to.eql([]);
    await seat.choose('Close');
    expect(seat.hasButton('Undo')).to.equal(undefined);
  });

  it('closes a dialog that it takes away, and refuses a game that was being held back', async () => {
    const seat = await gameWith('deal="1"');
    await seat.choose('New');
    seat.game.without = 'new';
    expect(seat.dialogTitle).to.equal(undefined);
    seat.game.without = '';
    seat.game.addEventListener('spider-before-start', ({ detail }) =>
      detail.waitFor(new Promise(() => undefined)),
    );
    await seat.choose('New', '4 suits');
    seat.game.without = 'new';
    passTime(60_000);
    expect(seat.game.state).to.include({ suits: 1, deal: 1 });
  });

  it('keeps a review open when it takes practice away', async () => {
    const seat = await stuckIn('');
    await seat.choose('Review');
    seat.game.without = 'practice';
    expect(seat.find('.review').hidden).to.equal(false);
  });
});

describe('a review says first', () => {
  it('that playing on from a counted loss makes a copy', async () => {
    const seat = await gameWith('deal="1"');
    playAll(scriptOf(seat), WINS[1].moves.slice(0, 5));
    await seat.game.newGame({ deal: 2 });
    scriptOf(seat).play(DEAL);
    await seat.choose('Menu', 'Your games');
    await seat.settled();
    await seat.choose('Review: 1 suit, game 1,');
    await seat.settled();
    await seat.choose('Play on');
    expect(question(seat)).to.include('a copy that does not count');
    await seat.choose('Play on');
    expect(seat.game.state.deal).to.equal(1);
  });

  it('that seeing the solver’s line makes a stuck game assisted', async () => {
    const seat = await stuckIn('');
    await seat.choose('Review');
    await seat.settled();
    const review = seat.controller.activities.top;
    for (let left = review.moments.length; review.moment?.kind !== 'last-chance' && left--;)
      await seat.choose('Next');
    await seat.choose('Show the next move');
    expect([question(seat).includes('sets no records'), seat.game.state.assisted]).to.eql([true, false]);
    await seat.choose('Show me');
    expect(seat.game.state.assisted).to.equal(true);
  });
});

describe('sound', () => {
  async function withSound() {
    const seat = await gameWith('deal="1"');
    seat.controller.profile.changeSettings({ sounds: true });
    return seat;
  }

  it('is silence where the browser has no audio', async () => {
    stub(window, 'AudioContext', () => undefined);
    const seat = await withSound();
    await seat.choose('Stock');
    expect(seat.game.state.moveCount).to.equal(1);
    await seat.expectInPlace();
  });

  it('is dropped if the browser lets it start only later', async () => {
    const waiting = new Set();
    stub(AudioContext.prototype, 'state', () => 'suspended');
    for (const [method, change] of [
      ['start', 'add'],
      ['stop', 'delete'],
    ])
      stub(
        AudioBufferSourceNode.prototype,
        method,
        () =>
          function () {
            waiting[change](this);
          },
      );
    const seat = await withSound();
    for (const move of WINS[1].moves.slice(0, 10)) {
      passTime(1000);
      scriptOf(seat).play(move);
    }
    expect(waiting.size).to.equal(1);
  });
});

describe('the clock', () => {
  it('rests in a panel of no height', async () => {
    const seat = await mountMarkup(`<div style="overflow: hidden">${gameMarkup()}</div>`);
    const isRunning = async (height) => {
      seat.game.parentElement.style.height = height;
      await seat.settled();
      return seat.controller.snapshot.clock.runningSince !== undefined;
    };
    seat.game.dealStock();
    expect([await isRunning(''), await isRunning('0'), await isRunning('')]).to.eql([true, false, true]);
  });
});
