import { expect } from '@open-wc/testing';
import { lineAlong, WINS } from '../support/games.js';
import { click, mount, mouseDown, mouseUp, moveMouse, pointOn, press, record } from '../support/mount.js';
import { runOf, tableOf } from '../support/tables.js';

const TEN_CARDS = '2H 2H 2H 2H 2H 2H 2H 2H 2H 2H';
const MOVING = '--spider-motion: 60ms';
const choices = (style) =>
  mount({ style, table: tableOf('KD | 8S 7S', '9H', '9S', '', { rest: '2D', stock: [TEN_CARDS] }) });

describe('dragging', () => {
  it('lights every column that can take the run, and drops it on one', async () => {
    const seat = await choices(MOVING);
    await seat.expectInPlace();
    await seat.carry(seat.card(0, 2), 1);
    expect(seat.columnsMarked('target')).to.eql([1, 2, 3]);
    await mouseUp();
    expect(seat.cards(0)).to.equal('KD');
    expect(seat.cards(1)).to.equal('9H 8S 7S');
    expect(seat.columnsMarked('target')).to.eql([]);
    await seat.expectInPlace();
  });

  it('drops on the legal column that the card overlaps, though it overlaps another more', async () => {
    const seat = await choices();
    const [x, y] = pointOn(seat.column(4));
    await seat.drag(seat.card(0, 2), [x - 25, y]);
    expect(seat.cards(3)).to.equal('8S 7S');
  });

  it('is no move when the card is put back mostly over its own column', async () => {
    const seat = await choices();
    const [x, y] = pointOn(seat.card(0, 2));
    await seat.carry(seat.card(0, 2), [x, y + 200]);
    await moveMouse([x + 16, y]);
    await mouseUp();
    expect(seat.game.state.moveCount).to.equal(0);
    await seat.expectInPlace();
  });

  it('flies home at no cost from a column that cannot take it, and says why', async () => {
    const seat = await choices(MOVING);
    await seat.expectInPlace();
    await seat.drag(seat.card(0, 2), 6);
    expect(seat.game.state.score).to.equal(500);
    expect(seat.caption).to.equal('This 8 needs a 9.');
    await seat.expectInPlace();
  });

  it('shows why 9♠ under 8♥ will not move', async () => {
    const seat = await mount({ table: tableOf('TS 9S 8H', 'TD') });
    await seat.drag(seat.card(0, 2), 1);
    expect(seat.caption).to.include('one suit');
    expect(seat.all('[data-fault]')).to.eql([seat.card(0, 2), seat.card(0, 1)]);
    expect(seat.game.state.moveCount).to.equal(0);
  });

  for (const key of ['Escape', ' ', 'h']) {
    it(`is cancelled by the key "${key}", which does nothing else`, async () => {
      const seat = await mount();
      await seat.carry(seat.card(8), 3);
      await press(key);
      await mouseUp();
      expect(seat.game.state.moveCount).to.equal(0);
      expect(seat.caption).to.equal(undefined);
      await seat.expectInPlace();
    });
  }

  it('ends when a script changes the table, or the game changes size', async () => {
    const seat = await mount({ style: MOVING });
    for (const disturb of [() => seat.game.dealStock(), () => (seat.game.style.width = '400px')]) {
      await seat.expectInPlace();
      await seat.carry(seat.card(8), 3);
      disturb();
      await seat.settled();
      expect(seat.find('[data-dragged]')).to.not.be.ok;
      await mouseUp();
      expect(seat.game.state.moveCount).to.equal(1);
      await seat.expectInPlace();
    }
  });

  it('works after undo has brought a run back and turned a card down', async () => {
    const seat = await mount({
      style: MOVING,
      table: tableOf(`4H | ${runOf('S', 'K', '2')}`, '9H AS', '', '4D'),
    });
    await seat.drag(seat.card(1), 0);
    expect(seat.cards(0)).to.equal('4H');
    expect(seat.all('.runs spider-card[rank=K]').length).to.equal(1);
    await seat.choose('Undo');
    await seat.expectInPlace();
    expect(seat.game.state.columns[0].hidden).to.equal(1);
    expect(seat.all('.runs spider-card').length).to.equal(0);
    await seat.drag(seat.card(0, 2), 3);
    expect(seat.cards(3)).to.equal('4D 3S 2S');
  });
});

describe('tapping', () => {
  it('sends a card, with those on it, to the best place', async () => {
    const seat = await choices();
    await click(seat.card(0, 2));
    expect(seat.cards(2)).to.equal('9S 8S 7S');
  });

  it('marks where the card went when there is no motion to follow', async () => {
    const seat = await choices();
    await click(seat.card(0, 2));
    expect(seat.all('[data-landed]')).to.eql([seat.card(2, 2), seat.card(2, 1)]);
  });

  it('shakes a card that cannot move, and says so', async () => {
    const seat = await mount({ style: '--spider-motion: 5s', table: tableOf({ rest: '5S' }) });
    await click(seat.card(0));
    expect(seat.caption).to.equal('This 5 needs a 6.');
    expect(seat.card(0).getAnimations().length).to.equal(1);
  });

  it('is still a tap when the press slips but stays on its card', async () => {
    const seat = await choices();
    const [x, y] = pointOn(seat.card(0, 2));
    // Time stands still, so that a slow driver cannot make the press a long one.
    for (const type of ['pointerdown', 'pointerup']) {
      const freeze = (event) => Object.defineProperty(event, 'timeStamp', { value: 5000 });
      seat.game.addEventListener(type, freeze, { capture: true });
    }
    await mouseDown([x, y]);
    await moveMouse([x + 10, y + 2]);
    await mouseUp();
    expect(seat.cards(2)).to.equal('9S 8S 7S');
    await seat.expectInPlace();
  });

  it('sends lit cards where the hint says, whichever of them is tapped', async () => {
    const seat = await mount({
      table: tableOf('KD | 8S 7S', '9H', 'KD 9S', { rest: 'KC', stock: [TEN_CARDS] }),
    });
    const { to } = await seat.game.hint();
    await click(seat.card(0, 1));
    expect(seat.cards(to)).to.match(/8S 7S$/);
  });

  it('picks up the card that a screen reader clicks, and leaves its focus on a button', async () => {
    const seat = await choices();
    const activate = (element) =>
      element.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    activate(seat.card(0, 2));
    expect(seat.columnsMarked('held')).to.eql([0]);
    activate(seat.column(3));
    expect(seat.cards(3)).to.equal('8S 7S');

    const hint = seat.button('Hint');
    hint.focus();
    // Chromium sends these first, and Firefox does not.
    for (const type of ['pointerdown', 'pointerup'])
      hint.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: 'mouse' }));
    activate(hint);
    expect(seat.focused).to.equal(hint);
  });

  it('is cancelled by sliding off before letting go', async () => {
    const seat = await choices();
    const [x, y] = pointOn(seat.card(0, 2));
    await mouseDown([x, y]);
    await moveMouse([x, y + 150]);
    await mouseUp();
    expect(seat.game.state.moveCount).to.equal(0);
  });

  it('takes a card and then a column, if the player prefers', async () => {
    const seat = await choices();
    seat.controller.profile.changeSettings({ chooseColumn: true });
    await click(seat.card(0, 1));
    expect(seat.game.state.moveCount).to.equal(0);
    expect(seat.columnsMarked('target')).to.eql([3]);
    expect(seat.caption).to.equal('Picked up 7♠\ufe0e. Choose a column.');
    await click(seat.column(3));
    expect(seat.cards(0)).to.equal('8S');
    expect(seat.cards(3)).to.equal('7S');
  });

  it('refuses a deal over an empty column: shown, spoken, marked, and free', async () => {
    const seat = await choices();
    await seat.choose('Stock');
    expect([seat.notices[0], seat.spoken]).to.eql(Array(2).fill('Fill column 4 before you deal.'));
    expect(seat.columnsMarked('fault')).to.eql([3]);
    expect(seat.game.state.score).to.equal(500);
  });

  it('offers to show a way to fill the empty column, which ends in the deal', async () => {
    const seat = await mount({
      table: tableOf('', '2D | QS 9S 4H', { rest: 'KC', stock: [runOf('D', 'K', '4')] }),
    });
    await seat.choose('Stock', 'Show me');
    await seat.settled();
    const moves = seat.controller.snapshot.advice.steps.flatMap(({ moves }) => moves);
    for (const move of moves) expect(seat.controller.run('move', move)).to.equal(true);
    expect([moves.at(-1).type, seat.game.state.hints, seat.notices]).to.eql(['deal', 1, []]);
  });
});

describe('the eighth run', () => {
  const { from, to, count } = WINS[1].moves.at(-1);
  const WAYS = {
    drag: (seat) => seat.drag(seat.card(from, count), to),
    tap: (seat) => click(seat.card(from, count)),
    key(seat) {
      seat.focusTable();
      return press(String(from + 1), String(to + 1));
    },
  };
  for (const [way, finish] of Object.entries(WAYS)) {
    it(`wins exactly once by ${way}`, async () => {
      const seat = await mount({ line: lineAlong(1, -1) });
      await seat.settled();
      const wins = record('spider-win');
      await finish(seat);
      expect(wins.length).to.equal(1);
      expect(seat.find('.victory h2').textContent).to.equal('You won!');
      expect(seat.spoken).to.include('You won!');
    });
  }
});
