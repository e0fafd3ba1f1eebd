import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { FEATURES } from '../../src/controller/features.ts';
import { listedGrade } from '../../src/engine/grades.ts';
import { GAMES, lineAlong, WINS } from '../support/games.js';
import { click, mount, mountMarkup, passTime, press, record } from '../support/mount.js';
import { stub } from '../support/stubs.js';

const gameWith = (attributes, options) =>
  mount({ attributes: `storage-key="none" suits="2" ${attributes}`, ...options });
const isClockRunning = ({ controller }) => controller.snapshot.clock.runningSince !== undefined;

/** All the words that a player can reach: in play, stuck and won, on the table and in each dialog. */
async function everyWord(seat) {
  const shown = () => [
    seat.find('.frame').innerText,
    ...seat.all('.tile[aria-label]').map(({ ariaLabel }) => ariaLabel),
  ];
  const words = [];
  for (const line of [lineAlong(2, 20), GAMES.stuck, lineAlong(2)]) {
    seat.game.importGame(line);
    await seat.controller.profile.refresh();
    const [menu, newGame] = seat.all('.toolbar button');
    words.push(...shown());
    if (!newGame.hidden) newGame.click();
    words.push(...shown());
    const showMore = () => seat.hasButton('More')?.click();
    menu.click();
    showMore();
    words.push(...shown());
    for (const name of ['Your games', 'Statistics', 'Settings', 'How to play', 'Keys']) {
      menu.click();
      showMore();
      seat
        .all('.item')
        .find((item) => item.textContent.startsWith(name))
        ?.click();
      showMore();
      await seat.game.saved;
      words.push(...shown());
    }
  }
  return words.join('\n');
}

describe('without', () => {
  const SIGNS = {
    new: /^(New|New game|Play again|Game number)$/m,
    undo: /^(Undo|Redo)\b/m,
    hint: /^(Hint|Show me)\b|the hints/m,
    solver: /Can I still win|whether I can win/,
    review: /Review/,
    practice: /Practi[cs]e|Learn to play/,
    daily: /Daily|Today’s/,
    share: /Share/,
    games: /Your games/,
    statistics: /Statistics/,
    backup: /Backup/,
    settings: /Settings/,
  };

  for (const feature of FEATURES) {
    it(`leaves out ${feature} wherever it shows, and no other feature`, async () => {
      const words = await everyWord(await gameWith(`without="${feature}"`));
      expect(FEATURES.filter((name) => !SIGNS[name].test(words))).to.eql([feature]);
    });
  }

  it('takes the keys away, and leaves the script its methods', async () => {
    const seat = await gameWith('deal="617" without="Undo, hint NEW review"');
    seat.focusTable();
    await press(' ', 'h', 'p', 'n', 'r');
    // WebKit's driver cannot hold a key down.
    seat.focused.dispatchEvent(new KeyboardEvent('keydown', { key: 'z', ctrlKey: true, bubbles: true }));
    expect(seat.game.state).to.include({ moveCount: 1, hints: 0 });
    expect(seat.dialogTitle).to.equal(undefined);
    expect(seat.game.undo()).to.equal(true);
    expect(await seat.game.hint()).to.include({ type: 'move' });
  });

  it('stops the solver at once, and a stored setting does not bring it back', async () => {
    const seat = await gameWith('deal="617"');
    await seat.settled();
    await seat.choose('Close', 'Menu', 'More', 'Can I still win?');
    await seat.settled();
    expect(seat.notices[0]?.startsWith('Yes')).to.be.ok;
    seat.game.without = 'solver';
    expect(seat.notices).to.eql([]);
    seat.controller.profile.changeSettings({ liveVerdict: true });
    await seat.choose('Stock');
    expect(seat.find('.verdict').hidden).to.equal(true);
    expect(seat.game.state.assisted).to.equal(false);
  });

  it('keeps the solver out of a review', async () => {
    const seat = await gameWith('without="solver"', { line: GAMES.stuck });
    await seat.choose('Review');
    await seat.settled();
    expect(seat.controller.activities.top.findings.accuracy).to.be.a('number');
    expect(seat.controller.activities.top.lastChance).to.equal(undefined);
  });

  it('warns of a word that it does not know, and keeps the others', async () => {
    const warned = [];
    stub(console, 'warn', () => (text) => warned.push(text));
    const { game } = await gameWith('without="solver hnit"');
    expect(game.without).to.equal('solver');
    expect(warned[0]).to.include('"hnit"');
  });

  it('is joined by the setting for unaided play', async () => {
    const seat = await gameWith('without="new"');
    seat.controller.profile.changeSettings({ unaided: true, score: false });
    expect(seat.find('.toolbar').innerText.trim()).to.equal('Menu');
    expect(seat.find('.status').innerText).not.to.include('Score');
  });
});

describe('grade', () => {
  it('fixes the grade of every game with no number, so New does not ask', async () => {
    const seat = await gameWith('grade="Tough"');
    expect(listedGrade(2, seat.game.state.deal)).to.equal('tough');
    await seat.choose('New');
    expect(seat.all('dialog select')).to.eql([]);
    await seat.choose('1 suit');
    expect(listedGrade(1, seat.game.state.deal)).to.equal('tough');
    await seat.game.newGame({ grade: 'fair' });
    expect(listedGrade(1, seat.game.state.deal)).to.equal('fair');
  });

  for (const [choice, message] of [
    [{ grade: 'easy' }, 'gentle, fair, tough'],
    [{ deal: '02/03/2027' }, '"2027-01-14"'],
    [{ deal: '617' }, 'the string "617"'],
  ]) {
    it(`and deal refuse ${JSON.stringify(choice)} from a script`, async () => {
      const error = await (await gameWith('')).game.newGame(choice).catch((error) => error);
      expect(error).to.be.instanceOf(RangeError);
      expect(error.message).to.include(message);
    });
  }
});

describe('the state', () => {
  it('counts hints and undos, and a hint is an event but no change', async () => {
    const seat = await gameWith('deal="2025-01-14"');
    const events = record('spider-hint', 'spider-change');
    await seat.choose('Hint');
    await seat.settled();
    expect(events.length).to.be.ok;
    await seat.choose('Stock', 'Undo');
    expect(events.map(({ type }) => type)).to.eql(['spider-hint', 'spider-change', 'spider-change']);
    expect(events[0].detail.state.hints).to.equal(1);
    expect(seat.game.state).to.include({ date: '2025-01-14', hints: 1, undos: 1, assisted: false });
  });

  it('keeps up with the clock, and an earlier state stays as it was', async () => {
    const seat = await gameWith('deal="617"');
    seat.game.dealStock();
    const before = seat.game.state;
    const { time } = before;
    passTime(1000);
    expect(seat.game.state.time).to.be.at.least(time + 1000);
    expect(before.time).to.equal(time);
  });
});

describe('paused', () => {
  it('rests the clock and refuses the player, but not the script, and gives the focus back', async () => {
    const seat = await gameWith('deal="617" hotkeys="page"');
    await seat.choose('Stock');
    seat.game.paused = true;
    expect(isClockRunning(seat)).to.equal(false);
    await click(seat.find('.stock'));
    await press(' ');
    expect(seat.game.state.moveCount).to.equal(1);
    expect(seat.find('.curtain').textContent).to.equal('Paused');
    expect(seat.game.dealStock()).to.equal(true);
    expect(isClockRunning(seat)).to.equal(false);
    seat.game.paused = false;
    expect(isClockRunning(seat)).to.equal(true);
    expect(seat.focused).to.equal(seat.find('.columns'));
  });
});

describe('spider-before-start', () => {
  async function held(promise) {
    const seat = await gameWith('deal="617"');
    seat.game.addEventListener('spider-before-start', ({ detail }) => detail.waitFor(promise));
    await seat.choose('New', '4 suits');
    return seat;
  }

  it('holds the new game until the promise settles, even by failing', async () => {
    let fail;
    const seat = await held(new Promise((_, reject) => (fail = reject)));
    await click(seat.find('.stock'));
    expect(seat.game.state).to.include({ deal: 617, moveCount: 0 });
    fail(new Error('no advert'));
    await seat.settled();
    expect(seat.game.state.suits).to.equal(4);
    expect(seat.find('.frame').inert).to.equal(false);
  });

  it('keeps the game on the table if the promise gives false', async () => {
    const seat = await held(Promise.resolve(false));
    await seat.settled();
    await seat.choose('Stock');
    expect(seat.game.state).to.include({ deal: 617, moveCount: 1 });
  });

  it('says which game is asked for, and can be refused', async () => {
    const seat = await gameWith('deal="617"');
    const asked = [];
    seat.game.addEventListener('spider-before-start', (event) => {
      asked.push([event.detail.suits, event.detail.date]);
      event.preventDefault();
    });
    await seat.choose('New', '4 suits', 'New', 'Today’s deal', 'Menu', 'Daily deals');
    await click(seat.all('dialog [role=grid] button')[2]);
    await seat.settled();
    expect(asked).to.eql([
      [4, null],
      [2, '2027-01-14'],
      [2, '2027-01-03'],
    ]);
    expect(seat.game.state.deal).to.equal(617);
  });

  it('holds it for a minute at most', async () => {
    const seat = await held(new Promise(() => undefined));
    passTime(59_999);
    expect(seat.game.state.suits).to.equal(2);
    passTime(1);
    expect(seat.game.state.suits).to.equal(4);
  });

  it('gives way to a game that the page starts meanwhile, of which it does not tell', async () => {
    let release;
    const promise = new Promise((resolve) => (release = resolve));
    const seat = await held(promise);
    const events = record('spider-before-start');
    await seat.game.newGame({ deal: 5 });
    release();
    await promise;
    await seat.choose('Stock');
    expect(seat.game.state).to.include({ deal: 5, moveCount: 1 });
    expect(events).to.eql([]);
  });
});

describe('the result slot', () => {
  const MARKUP = `<spider-game storage-key="none" style="height: 560px; --spider-motion: 0s"><input slot="result" /></spider-game>`;

  for (const [ending, line] of [
    ['won', lineAlong(1)],
    ['stuck', GAMES.stuck],
  ]) {
    it(`shows when a game is ${ending}, and its keys are the page’s`, async () => {
      const seat = await mountMarkup(MARKUP);
      const field = seat.game.querySelector('input');
      expect(field.offsetWidth).to.equal(0);
      seat.game.importGame(line);
      const keys = record('keydown');
      await click(field);
      await sendKeys({ type: 'n 1h' });
      expect(field.value).to.equal('n 1h');
      expect(keys).to.have.length(4);
      await seat.game.newGame({ deal: WINS[1].deal });
      expect(field.offsetWidth).to.equal(0);
    });
  }
});

describe('a brand', () => {
  const drawn = (card, selector) => getComputedStyle(card.shadowRoot.querySelector(selector));
  const back = (seat) => seat.card(0, 2);

  it('puts its logo in place of the spider, and ends the choice of back', async () => {
    const seat = await mount({ style: '--spider-logo: linear-gradient(red, blue)' });
    expect(drawn(back(seat), '.spider').fillOpacity).to.equal('0');
    expect(getComputedStyle(back(seat).shadowRoot.firstChild, '::after').backgroundImage).to.include(
      'gradient',
    );
    await seat.choose('Menu', 'Settings', 'More');
    expect(seat.all('.backs')).to.eql([]);
  });

  it('can do without any spider or web', async () => {
    const seat = await mount({ style: '--spider-ornament: none' });
    await seat.choose('New');
    expect(drawn(back(seat), 'svg').display).to.equal('none');
    expect(drawn(seat.find('.fan spider-card'), '.cutout').display).to.equal('none');
    expect(getComputedStyle(seat.find('.web')).display).to.equal('none');
  });

  it('is not needed for a player to choose a back with no spider', async () => {
    const seat = await mount();
    expect(drawn(back(seat), '.spider').fillOpacity).to.equal('1');
    await seat.choose('Menu', 'Settings', 'More', 'Blue lattice');
    expect(drawn(back(seat), 'svg').display).to.equal('none');
    expect(drawn(back(seat), '.back').backgroundImage).to.include('repeating-linear-gradient');
  });
});
