import { expect } from '@open-wc/testing';
import { Preview } from '../../src/controller/preview.ts';
import { click, mount, moveMouse, passTime, pointOn, press, record } from '../support/mount.js';
import { tableOf } from '../support/tables.js';

const plain = (text) => text.replaceAll('\ufe0e', '').replaceAll('\xa0', ' ');
const namesOf = (cards) =>
  cards.map((card) => (card.faceDown ? '?' : card.rank + card.suit[0].toUpperCase()));

/** The one way to turn a card is to carry 8♠ 7♥ to the 9♣, and then the King to the empty column. */
const MIXED = () => tableOf('2D | KC 8S 7H', 'KH 9C', '', { rest: 'AC' });

async function mountWithStackMoves(table) {
  const seat = await mount({ table });
  seat.controller.profile.changeSettings({ shuffles: true });
  return seat;
}

describe('a mixed stack, with the setting on', () => {
  const table = () => tableOf('2D | KC 8S 7H', 'KH 9C', 'KD 8D', { rest: 'AC' });
  const ways = {
    drag: (seat) => seat.drag(seat.card(0, 2), 1),
    tap: (seat) => click(seat.card(0, 2)),
    async key(seat) {
      seat.focusTable();
      await press('1', '2');
    },
  };
  for (const [way, carry] of Object.entries(ways)) {
    it(`moves in one ${way}, at a point for each move`, async () => {
      const seat = await mountWithStackMoves(table());
      const changes = record('spider-change');
      await carry(seat);
      expect(seat.cards(1)).to.equal('KH 9C 8S 7H');
      expect(seat.game.state).to.include({ moveCount: 3, score: 497 });
      expect(changes).to.have.length(1);
      await seat.expectInPlace();
    });
  }

  it('goes back with one Undo and on with one Redo, but the same moves by hand do not', async () => {
    const seat = await mountWithStackMoves(table());
    await ways.tap(seat);
    await seat.choose('Undo');
    expect(seat.game.state).to.include({ moveCount: 0, score: 500 });
    expect(seat.spoken).to.equal('Undone: 8 of spades and 1 more back to column 1.');
    await seat.choose('Redo');
    expect(seat.game.state.moveCount).to.equal(3);
    seat.game.undo();
    for (const [from, to] of [
      [0, 2],
      [0, 1],
      [2, 1],
    ])
      seat.game.move(from, to, 1);
    seat.game.undo();
    expect(seat.game.state.moveCount).to.equal(2);
  });

  it('is never moved by a script', async () => {
    const seat = await mountWithStackMoves(table());
    expect(seat.game.move(0, 1, 2)).to.equal(false);
  });

  it('says when there is no room', async () => {
    const seat = await mountWithStackMoves(tableOf('KC 8S 7H', 'KH 9C', { rest: 'AC' }));
    await click(seat.card(0, 2));
    expect(seat.caption).to.include('more empty columns or free cards');
  });
});

describe('a hint', () => {
  const titleOf = (seat) => seat.find('.bubble b')?.textContent;

  it('leads with its move, gives one reason beside the cards, and marks its goal', async () => {
    const seat = await mount({ table: MIXED() });
    await seat.choose('Hint');
    await seat.settled();
    expect(plain(titleOf(seat))).to.equal('7♥ to an empty column, to get 8♠ 7♥ onto 9♣');
    expect(seat.find('.bubble span').textContent).to.equal('part of a line that turns up a card in column 1');
    expect(seat.spoken).to.equal('7 of hearts to column 3: part of a line that turns up a card in column 1.');
    expect(seat.all('[data-goal]')).to.eql([seat.card(0, 4)]);
    const bubble = seat.find('.board .bubble').getBoundingClientRect();
    const covered = seat.all('spider-column spider-card').filter((card) => {
      const { left, right, bottom } = card.getBoundingClientRect();
      return left < bubble.right && right > bubble.left && bottom > bubble.top;
    });
    expect(covered).to.eql([]);
  });

  for (const [shuffles, taps] of [
    [false, 4],
    [true, 2],
  ]) {
    it(`stays lit to its goal, ${taps} taps away with the setting ${shuffles ? 'on' : 'off'}`, async () => {
      const seat = await mount({ table: MIXED() });
      seat.controller.profile.changeSettings({ shuffles });
      await seat.game.hint();
      for (let tap = 0; tap < taps; tap++) await click(seat.find('[data-hint]:not([data-destination])'));
      expect(seat.cards(0)).to.equal('2D');
      expect(seat.all('[data-hint], [data-goal], .bubble')).to.eql([]);
    });
  }

  it('is previewed with no card turned and nothing played, and the table is put back', async () => {
    const seat = await mount({ table: MIXED() });
    await seat.game.hint();
    const changes = record('spider-change');
    await seat.choose('Show me');
    expect(titleOf(seat)).to.equal('Step 1 of 2');
    passTime(2000);
    expect(namesOf([...seat.column(0).children])).to.eql(['?']);
    passTime(2000);
    await seat.expectInPlace();
    expect(changes).to.eql([]);
    expect(seat.columnsMarked('hint')).to.eql([0, 2]);
  });

  for (const [way, interrupt] of Object.entries({
    press: (seat) => click(seat.card(1)),
    Escape: () => press('Escape'),
  })) {
    it(`has its preview ended by ${way}, which does nothing else`, async () => {
      const seat = await mount({ table: MIXED() });
      seat.focusTable();
      await press('p');
      await seat.settled();
      expect(seat.controller.activities.top).to.be.instanceOf(Preview);
      await interrupt(seat);
      expect(seat.controller.activities.list).to.have.length(1);
      expect(seat.game.state.moveCount).to.equal(0);
      await seat.expectInPlace();
    });
  }
});

describe('reading the table', () => {
  const table = () => tableOf('7S | 9D 6S', '7H', '7C 5S 4S 3H 9H', { rest: 'AC' });

  async function mountMarking() {
    const seat = await mount({ table: table() });
    seat.controller.profile.changeSettings({ relatives: true });
    return seat;
  }

  async function restOn(card) {
    const [x, y] = pointOn(card);
    await moveMouse([x, y + 2]);
    await moveMouse([x, y]);
    passTime(600);
  }

  it('marks what a card under the mouse could go on and what it needs, until the mouse leaves', async () => {
    const seat = await mountMarking();
    await restOn(seat.card(0));
    await seat.settled();
    expect(seat.find('[data-read]')).to.be.ok;
    expect(namesOf(seat.all('[data-host]'))).to.eql(['7H', '7C']);
    expect(namesOf(seat.all('[data-heir]'))).to.eql(['5S']);
    await moveMouse(pointOn(seat.button('Menu')));
    expect(seat.all('[data-read], [data-host], [data-heir]')).to.eql([]);
  });

  it('marks nothing until the player asks for it', async () => {
    const seat = await mount({ table: table() });
    await restOn(seat.card(0));
    expect(seat.all('[data-read], [data-host], [data-heir]')).to.eql([]);
    expect(getComputedStyle(seat.card(2), '::after').borderTopStyle).to.equal('none');
  });

  it('leaves a click on that card to move it', async () => {
    const seat = await mountMarking();
    await restOn(seat.card(0));
    await seat.settled();
    expect(seat.find('[data-read]')).to.be.ok;
    await click(seat.card(0));
    expect(seat.cards(1)).to.equal('7H 6S');
  });

  it('does the same by key, and says it', async () => {
    const seat = await mount({ table: table() });
    seat.focusTable();
    await press('w');
    expect(namesOf(seat.all('[data-host]'))).to.eql(['7H', '7C']);
    expect(seat.spoken).to.equal(
      '6 of spades can go to column 2. 7: buried in column 3. Its run needs the 5 of spades, in column 3.',
    );
  });

  it('shows where a buried run breaks, and why', async () => {
    const seat = await mountMarking();
    const seams = [...seat.column(2).children].map(
      (card) => getComputedStyle(card, '::after').borderTopStyle,
    );
    expect(seams).to.eql(['none', 'solid', 'none', 'dashed', 'solid']);
  });
});
