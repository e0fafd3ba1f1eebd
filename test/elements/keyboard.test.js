import { expect, fixtureSync } from '@open-wc/testing';
import { click, mount, press } from '../support/mount.js';
import { tableOf } from '../support/tables.js';

async function atTable(options = { table: tableOf('KD | 9S 8S 7S', '9H', '', 'TD 4C') }) {
  const seat = await mount(options);
  seat.focusTable();
  return seat;
}

/** For keys that a test driver cannot press: other layouts, held keys and chords. Says if the game took it. */
const send = (target, init) =>
  !target.dispatchEvent(
    new KeyboardEvent('keydown', { bubbles: true, composed: true, cancelable: true, ...init }),
  );

describe('the table by keyboard', () => {
  it('is one tab stop', async () => {
    const seat = await atTable();
    await press('ArrowRight', 'End', 'Home', 'ArrowUp');
    expect(seat.all('.board *').filter((element) => element.tabIndex >= 0 && element.offsetParent)).to.eql([
      seat.card(0, 2),
    ]);
    await press('Tab');
    expect(seat.focused).to.equal(seat.button('Stock'));
  });

  it('moves part of a run into an empty column, and keeps the focus on it', async () => {
    const seat = await atTable();
    await press('ArrowUp', 'Enter');
    expect(seat.spoken).to.equal('Picked up 8 of spades and 1 more. Choose a column.');
    await press('ArrowRight', 'ArrowRight', 'Enter');
    expect(seat.cards(2)).to.equal('8S 7S');
    expect(seat.focused).to.eql(seat.card(2));
    expect(seat.spoken).to.equal('Moved.');
  });

  it('has the focus again after a dialog, although the table has changed under the cursor', async () => {
    const seat = await atTable();
    await press('ArrowRight', 'ArrowRight', 'm');
    seat.game.move(0, 2, 1);
    await seat.drawn();
    expect(seat.dialogTitle).to.equal(undefined);
    expect(seat.focused).to.equal(seat.card(2));
  });

  it('moves by digits, with Down to leave cards behind', async () => {
    const seat = await atTable();
    await press('1', 'ArrowDown', 'ArrowDown', '3', '1', '2');
    expect([0, 1, 2].map(seat.cards)).to.eql(['9S', '9H 8S', '7S']);
    await press('1', '0');
    expect(seat.spoken).to.include('Moved. King of diamonds turned up.');
  });

  it('makes each column a list box, which has one option when it is empty', async () => {
    const seat = await atTable();
    expect(seat.column(0).getAttribute('aria-label')).to.equal('Column 1, 1 hidden card');
    expect([0, 2].map((index) => seat.column(index).getAttribute('role'))).to.eql(['listbox', 'listbox']);
    expect(seat.column(2).shadowRoot.querySelectorAll('[role=option]').length).to.equal(1);
  });

  it('picks up just the cards that a hint has lit', async () => {
    const seat = await atTable({
      table: tableOf('', { rest: 'KS QS', stock: ['2H 2H 2H 2H 2H 2H 2H 2H 2H 2H'] }),
    });
    const { from } = await seat.game.hint();
    await press(String((from + 1) % 10), '1');
    expect(seat.cards(0)).to.equal('QS');
  });

  it('puts cards back on Escape', async () => {
    const seat = await atTable();
    await press('Enter', 'Escape', 'ArrowRight', 'ArrowRight', 'Enter');
    expect(seat.game.state.moveCount).to.equal(0);
    expect(seat.caption).to.equal('That column has no cards to move.');
  });

  it('reads digits and letters on other layouts', async () => {
    const seat = await atTable();
    send(seat.focused, { key: '&', code: 'Digit1' });
    send(seat.focused, { key: '2', code: 'Numpad2' });
    expect(seat.cards(1)).to.equal('9H 8S 7S');
    send(seat.focused, { key: 'я', code: 'KeyZ', ctrlKey: true });
    expect(seat.cards(1)).to.equal('9H');
    send(seat.focused, { key: '?', code: 'Digit7', shiftKey: true });
    expect(seat.dialogTitle).to.equal('Keys');
  });

  it('reads out the tops, a column, where a card can go and the score', async () => {
    const seat = await atTable();
    const hear = async (key) => (await press(key), seat.spoken);
    expect(await hear('t')).to.match(/^1: 7 of spades\. 2: 9 of hearts\. 3: empty\. 4: 4 of clubs\./);
    expect(await hear('c')).to.equal('Column 1, 1 hidden card, 9 of spades, 8 of spades, 7 of spades.');
    await press('ArrowUp');
    expect(await hear('w')).to.equal('8 of spades and 1 more can go to columns 2, 3, 5, 6, 7, 8, 9, or 10.');
    expect(await hear('s')).to.equal('Score 500. Moves 0. Stock, 0 deals left. 0 runs of 8 finished.');
  });

  it('keeps the focus through a deal, undo, a dialog and a new game', async () => {
    const seat = await atTable({});
    await press('End', ' ');
    expect(seat.game.state.dealsLeft).to.equal(4);
    expect(seat.focused).to.eql(seat.card(9));
    send(seat.focused, { key: 'z', metaKey: true });
    expect(seat.game.state.dealsLeft).to.equal(5);
    expect(seat.focused).to.eql(seat.card(9));
    await press('n', 'Escape');
    expect(seat.focused).to.equal(seat.card(9));
    await press('n', 'Enter');
    expect(seat.game.state.deal === 617).to.equal(false);
    expect(seat.focused).to.eql(seat.card(9));
  });

  it('goes the way that the arrow points, right to left too', async () => {
    const seat = await atTable({ attributes: 'storage-key="none" dir="rtl"' });
    await press('ArrowLeft');
    expect(seat.focused).to.equal(seat.card(1));
    expect(seat.column(1).offsetLeft).to.be.below(seat.column(0).offsetLeft);
  });
});

describe('shortcuts', () => {
  it('deal once for a held Space, and do not scroll', async () => {
    const seat = await atTable({});
    expect([false, true, true].map((repeat) => send(seat.focused, { key: ' ', repeat }))).to.eql([
      true,
      true,
      true,
    ]);
    expect(seat.game.state.dealsLeft).to.equal(4);
  });

  it('let Space press a focused button, but deal after one is clicked', async () => {
    const seat = await atTable({});
    await press(' ');
    seat.button('Undo').focus();
    await press(' ');
    expect(seat.game.state.dealsLeft).to.equal(5);
    await seat.choose('Redo');
    await press(' ');
    expect(seat.game.state.dealsLeft).to.equal(3);
  });

  it('show a hint at its source and destination', async () => {
    const seat = await atTable({ table: tableOf('8S | 7S', '8H', { rest: 'KD' }) });
    await press('h');
    await seat.settled();
    expect(seat.caption).to.be.ok;
    expect(seat.spoken).to.equal('7 of spades to column 2: turns up a card in column 1.');
    expect(seat.columnsMarked('hint')).to.eql([0, 1]);
  });

  it("leave the browser's chords alone", async () => {
    const seat = await atTable({});
    const chords = [
      { key: 'n', ctrlKey: true },
      { key: 'h', metaKey: true },
      { key: '1', code: 'Digit1', ctrlKey: true },
      { key: 'ArrowLeft', altKey: true },
    ];
    expect(chords.map((chord) => send(seat.focused, chord))).to.eql([false, false, false, false]);
  });

  it('can be turned off by the page or the player, while the table still works', async () => {
    const seat = await atTable();
    for (const turnOff of [
      () => (seat.game.hotkeys = 'off'),
      () => ((seat.game.hotkeys = null), seat.controller.profile.changeSettings({ shortcuts: false })),
    ]) {
      turnOff();
      expect(['n', ' ', '1', 'ArrowUp'].map((key) => send(seat.focused, { key }))).to.eql([
        false,
        false,
        false,
        true,
      ]);
    }
  });

  it('reach the game from the page only as hotkeys says', async () => {
    const seat = await mount();
    const page = fixtureSync('<div style="height: 300vh"><input /><p>Text</p></div>');
    const dealsFrom = (target) => send(target, { key: ' ' });
    expect(dealsFrom(document.body)).to.equal(false);
    seat.game.hotkeys = 'page';
    expect(dealsFrom(document.body)).to.equal(true);
    expect(dealsFrom(page.firstChild)).to.equal(false);
    scrollTo(0, 400);
    expect(dealsFrom(document.body)).to.equal(false);
    expect(seat.game.state.dealsLeft).to.equal(4);
  });

  it('do nothing behind a dialog', async () => {
    const seat = await mount();
    await seat.choose('Menu', 'More', 'Game number');
    await click(seat.find('dialog input'));
    await press('1', '2', 'h');
    expect(seat.find('dialog input').value).to.equal('12h');
    expect(seat.columnsMarked('held')).to.eql([]);
  });
});

describe('a notice that a search brings up just after a move', () => {
  it("is spoken, and leaves the move's words to be read", async () => {
    const seat = await mount();
    const columns = [...'KQJT98765'].map((rank, index) => `${index + 1}: ${rank}S`);
    seat.game.importGame([...columns, '10: AS | 4S 3S 2S', 'runs: S S S S S S S'].join('\n'));
    await seat.settled();
    seat.game.move(9, 8);
    await seat.settled();
    expect(seat.spoken).to.match(/Ace of spades turned up\. Every card is face up/);
  });
});
