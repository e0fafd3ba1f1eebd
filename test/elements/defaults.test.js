import { expect } from '@open-wc/testing';
import { listedGrade } from '../../src/engine/grades.ts';
import { cardMove } from '../../src/engine/moves.ts';
import { lineAlong, WINS } from '../support/games.js';
import { click, mount, passTime, press } from '../support/mount.js';
import { stub } from '../support/stubs.js';
import { playAll } from '../support/tabs.js';

const showsNumbers = (seat) => getComputedStyle(seat.find('.heads span')).visibility === 'visible';
const labels = (seat, selector) => seat.all(selector).map(({ textContent }) => textContent.trim());

describe('the table', () => {
  it('numbers its columns only while a hint or a key names one', async () => {
    const seat = await mount();
    expect(showsNumbers(seat)).to.equal(false);
    await seat.game.hint();
    expect(showsNumbers(seat)).to.equal(true);
    seat.game.dealStock();
    expect(showsNumbers(seat)).to.equal(false);
    seat.focusTable();
    await press('3');
    expect(showsNumbers(seat)).to.equal(true);
    await click(seat.find('.status'));
    expect(showsNumbers(seat)).to.equal(false);
  });

  it('deals for D, and opens New for F2', async () => {
    const seat = await mount();
    seat.focusTable();
    await press('d', 'F2');
    expect(seat.game.state.dealsLeft).to.equal(4);
    expect(seat.dialogTitle).to.equal('New game');
  });
});

describe('the menu and the settings', () => {
  it('show seven and six, and the rest on request, with the focus on the first of those', async () => {
    const seat = await mount({ line: lineAlong(2, 20) });
    await seat.choose('Menu');
    expect(labels(seat, '.item').join()).to.equal(
      'How to play,Daily deals,Practice,Restart,Statistics,Settings,Your games,More',
    );
    await seat.choose('More');
    expect(seat.focused.textContent.trim()).to.equal('Review');
    await seat.choose('Settings');
    expect(seat.all('.setting')).to.have.length(6);
  });

  it('say nothing of keys on a touch screen, until one is pressed', async () => {
    stub(
      window,
      'matchMedia',
      (match) => (query) => (query === '(pointer: coarse)' ? { matches: true } : match(query)),
    );
    const seat = await mount();
    await seat.choose('Menu', 'More');
    expect(seat.hasButton('Keys')).to.equal(undefined);
    await seat.choose('Settings', 'More');
    expect(seat.find('dialog').textContent).to.not.include('Keyboard');
    await press('Escape');
    await seat.choose('Menu', 'More');
    expect(seat.hasButton('Keys')).to.be.ok;
  });
});

describe('a win', () => {
  async function win(style) {
    const seat = await mount({ style, line: lineAlong(2, -1) });
    playAll(seat.controller.game, WINS[2].moves.slice(-1));
    return { seat, fireworks: () => seat.find('.stage').getAnimations({ subtree: true }) };
  }

  it('sets off the player’s cards, a run at a time, for under 20 s at any speed, or until a press', async () => {
    const { seat, fireworks } = await win('--spider-motion: 2s');
    const timings = fireworks().map(({ effect }) => effect.getComputedTiming());
    expect(Math.max(...timings.map(({ endTime }) => endTime))).to.be.within(8000, 20_000);
    const bursts = seat.all('.stage .sparks').map((ring) => ring.getAnimations()[0].effect.getTiming().delay);
    expect(bursts).to.have.length(8);
    for (let index = 1; index < 8; index++) expect(bursts[index] - bursts[index - 1]).to.be.above(1000 / 3);
    expect(seat.all('.stage [suit=hearts]')).to.have.length(52);
    await click(seat.find('.stage'));
    expect(fireworks()).to.eql([]);
  });

  it('is still where there is no motion', async () => {
    const { seat, fireworks } = await win('');
    expect(fireworks()).to.eql([]);
    expect(seat.all('.stage spider-card')).to.have.length(104);
  });

  it('is called a best only if it beats every other win', async () => {
    const seat = await mount();
    const { deal, moves } = WINS[1];
    const bestsOf = async (line, seconds) => {
      await seat.game.newGame({ suits: 1, deal });
      playAll(seat.controller.game, line.slice(0, 1));
      passTime(seconds * 1000);
      playAll(seat.controller.game, line.slice(1));
      await seat.settled();
      expect(seat.game.state.status).to.equal('won');
      return labels(seat, '.victory .honours span').filter((text) => text.endsWith(' yet'));
    };
    const thereAndBack = [cardMove(1, 4, 1), cardMove(4, 1, 1)];
    const longer = [...moves.slice(0, 6), ...thereAndBack, ...moves.slice(6)];
    expect(await bestsOf(longer, 20)).to.eql([]);
    expect(await bestsOf(moves, 10)).to.eql(['Your best score yet', 'Your quickest win yet']);
    expect(await bestsOf(moves, 10)).to.eql([]);
    expect(await bestsOf(moves, 5)).to.eql(['Your quickest win yet']);
  });

  it('is followed by a game of the same level and grade in one tap', async () => {
    const seat = await mount();
    await seat.game.newGame({ suits: 1, grade: 'fair' });
    const { deal } = seat.game.state;
    playAll(seat.controller.game, (await seat.game.solve()).moves);
    await seat.choose('Play again');
    expect(seat.game.state).to.include({ suits: 1, moveCount: 0 });
    expect(listedGrade(1, deal)).to.equal('fair');
    expect(listedGrade(1, seat.game.state.deal)).to.equal('fair');
  });
});

describe('sound', () => {
  it('is off until the speaker is pressed, and the device rests between sounds', async () => {
    const seat = await mount();
    const started = [];
    let rests = 0;
    stub(
      AudioBufferSourceNode.prototype,
      'start',
      () =>
        function () {
          started.push(this);
        },
    );
    stub(AudioContext.prototype, 'suspend', () => async () => rests++);
    seat.game.dealStock();
    expect(started).to.eql([]);
    await seat.choose('Sounds');
    expect(seat.button('Sounds').getAttribute('aria-checked')).to.equal('true');
    seat.game.dealStock();
    expect(started).to.have.length(2);
    expect(started.map((source) => source.dispatchEvent(new Event('ended')) && rests)).to.eql([0, 1]);
    await seat.choose('Sounds');
    seat.game.dealStock();
    expect(started).to.have.length(2);
  });
});
