import { expect, fixtureSync } from '@open-wc/testing';
import { isRunning } from '../../src/controller/clock.ts';
import { today } from '../../src/controller/dealing.ts';
import { dailyDeal, dealTable } from '../../src/engine/deals.ts';
import { listedGrade } from '../../src/engine/grades.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { gameIdOf } from '../../src/storage/play.ts';
import backup from '../fixtures/backup-v1.json';
import { GAMES, lineAlong, WINS } from '../support/games.js';
import { click, mount, passTime, press, record, takeStatistics, totalsOf } from '../support/mount.js';
import { stub } from '../support/stubs.js';
import { playAll, setDate } from '../support/tabs.js';

async function pickFile(seat, text) {
  const files = new DataTransfer();
  const file = new File([text], 'backup.json');
  const read = Promise.resolve(text);
  stub(File.prototype, 'text', () => () => read);
  files.items.add(file);
  const picker = Object.assign(seat.find('[type=file]'), { files: files.files });
  picker.dispatchEvent(new Event('change'));
  await read;
  await seat.settled();
}

const replies = (seat) =>
  seat
    .all('.reply')
    .map((reply) => reply.textContent)
    .join('');

describe('a dialog', () => {
  it('makes the game inert and rests the clock, but leaves the page alone', async () => {
    const seat = await mount({ line: lineAlong(2, 50) });
    const outside = fixtureSync('<button>Page</button>');
    await seat.choose('New');
    expect(seat.find('.screen').inert).to.equal(true);
    expect(isRunning(seat.controller.snapshot.clock)).to.equal(false);
    outside.focus();
    expect(document.activeElement).to.equal(outside);
    await seat.choose('Close');
    expect(seat.dialogTitle).to.equal(undefined);
    expect(isRunning(seat.controller.snapshot.clock)).to.equal(true);
    expect(seat.game.state.moveCount).to.equal(50);
  });
});

describe('a dialog by keyboard', () => {
  it('keeps Tab inside it both ways, so that Escape always closes it', async () => {
    const seat = await mount();
    fixtureSync('<button>Page</button>');
    await seat.choose('Menu', 'More', 'Backup');
    const visited = new Set();
    for (let presses = 0; presses < 12; presses++) {
      await press('Tab');
      visited.add(seat.focused);
    }
    expect([...visited]).to.have.members(seat.all('dialog :is(button, textarea, .body)'));
    await press('Escape');
    expect(seat.dialogTitle).to.equal(undefined);
  });

  it("closes on a request from the browser, such as Android's Back", async () => {
    const watchers = [];
    class Watcher extends EventTarget {
      constructor() {
        super();
        watchers.push(this);
      }

      destroy = () => watchers.pop();
    }
    stub(window, 'CloseWatcher', () => Watcher);
    const seat = await mount();
    await seat.choose('Menu', 'Settings', 'More');
    expect(watchers).to.have.length(1);
    watchers[0].dispatchEvent(new Event('close'));
    expect(seat.dialogTitle).to.equal(undefined);
    expect(watchers).to.eql([]);
  });
});

describe('New', () => {
  it('deals gentle games to a newcomer, and then whatever grade is chosen', async () => {
    const seat = await mount();
    await seat.choose('New');
    expect(seat.find('dialog .primary').textContent).to.include('2 suits');
    await seat.choose('4 suits');
    expect(listedGrade(4, seat.game.state.deal)).to.equal('gentle');
    await seat.choose('New');
    Object.assign(seat.find('.grade select'), { value: 'Tough' }).dispatchEvent(new Event('change'));
    expect(seat.find('.grade .note').textContent).to.include('picked to be awkward');
    await seat.choose('1 suit', 'Menu');
    expect(seat.find('dialog .note').textContent).to.equal(`Game ${seat.game.state.deal} · 1 suit · Tough`);
    await seat.game.newGame();
    expect(listedGrade(1, seat.game.state.deal)).to.equal('tough');
  });

  it('leads to today’s deal, for which the game on the table waits', async () => {
    const seat = await mount();
    await seat.choose('Stock', 'New', 'Today’s deal');
    await seat.settled();
    expect(seat.game.state.suits).to.equal(2);
    expect(seat.game.state.deal).to.equal(dailyDeal(2, today()));
    await seat.choose('Stock');
    expect((await totalsOf(seat, 2)).lost).to.equal(0);
  });
});

describe('Game number', () => {
  async function type(text) {
    const seat = await mount();
    await seat.choose('Menu', 'More', 'Game number', '4 suits');
    seat.find('dialog input').value = text;
    await seat.choose('Start');
    return seat;
  }

  it('opens a number', async () => {
    expect((await type(' #1,000 ')).game.state).to.include({ suits: 4, deal: 1000, date: null });
  });

  it('opens a date', async () => {
    expect((await type('14 Jan 2025')).game.state).to.include({ suits: 4, date: '2025-01-14' });
  });

  for (const [text, message] of [
    ['0', 'A game’s number is a whole number from 1 to 2,147,483,647.'],
    ['2025-02-30', 'That date cannot be read. Write the year, month and day, as in 2027-01-14.'],
    [
      '02/03/2025',
      'That date could have the day first or the month first. Write the year, month and day, as in 2027-01-14.',
    ],
  ]) {
    it(`names what is wrong with ${text}, and changes nothing`, async () => {
      const seat = await type(text);
      expect(replies(seat)).to.equal(message);
      expect(seat.game.state.deal).to.equal(617);
    });
  }

  it('deals the same again at no loss, and that can be taken back', async () => {
    const seat = await mount({ line: lineAlong(2, 50) });
    await seat.choose('Menu', 'More', 'Game number', 'Same cards', 'Restart');
    expect(seat.game.state.moveCount).to.equal(0);
    expect(seat.notices).to.eql(['Took back 50 moves.']);
    await click(seat.find('.notice .primary'));
    expect(seat.game.exportGame()).to.eql(lineAlong(2, 50));
    expect(seat.notices).to.eql([]);
  });
});

describe('a stuck game', () => {
  it('says so without covering the table, and offers ways on', async () => {
    const seat = await mount({ line: GAMES.stuck });
    expect(seat.all('.notice .row button').map((button) => button.textContent)).to.eql([
      'Undo',
      'Review',
      'New game',
    ]);
    expect(seat.find('.notice').getBoundingClientRect().top).to.be.at.least(
      seat.find('.board').getBoundingClientRect().bottom,
    );
    await seat.choose('New game');
    expect(seat.game.state).to.include({ status: 'playing', moveCount: 0 });
  });
});

describe('a lost game that the quick check cannot call', () => {
  it('is called stuck a moment later, to the page too, and stays so', async () => {
    const seat = await mount({ line: GAMES.longProof });
    const events = record('spider-change', 'spider-stuck');
    expect(seat.game.state.status).to.equal('playing');
    await seat.settled();
    expect(seat.notices[0]).to.equal('Stuck: no move can turn a card or finish a run.');
    expect(events.map(({ type, detail }) => `${type} ${detail.state.status}`)).to.eql([
      'spider-change stuck',
      'spider-stuck stuck',
    ]);
    seat.controller.game.play(legalMoves(seat.controller.snapshot.step.table)[0]);
    expect(seat.game.state.status).to.equal('stuck');
  });

  it('greys Hint out, and answers it with its one notice, even if that was closed', async () => {
    const seat = await mount({ line: GAMES.stuck });
    expect(seat.button('Hint').getAttribute('aria-disabled')).to.equal('true');
    await seat.choose('Close', 'Hint');
    await seat.settled();
    expect([seat.caption, ...seat.notices]).to.eql([
      undefined,
      'Stuck: no move can turn a card or finish a run.',
    ]);
  });

  it('says that no way on was found, where nothing can be proved, with the same choices', async () => {
    const seat = await mount({ line: GAMES.undecided });
    await seat.settled();
    expect(seat.notices[0]?.startsWith('No way on was found')).to.be.ok;
    expect(seat.game.state.status).to.equal('playing');
    expect(seat.all('.notice .row button').map((button) => button.textContent)).to.eql([
      'Undo',
      'Review',
      'New game',
    ]);
  });
});

describe('Restart', () => {
  it('asks first once ten moves stand, with the focus on Cancel', async () => {
    const seat = await mount({ line: lineAlong(2, 10) });
    await seat.choose('Menu', 'Restart');
    await press('Enter');
    expect(seat.game.state.moveCount).to.equal(10);
    await seat.choose('Undo', 'Menu', 'Restart');
    expect(seat.game.state.moveCount).to.equal(0);
  });
});

describe('Your games', () => {
  const rows = (seat) => seat.all('dialog .game').map((row) => row.textContent.replace(/\d:\d\d/, '0:00'));
  const open = async (seat) => {
    await seat.choose('Menu', 'Your games');
    await seat.settled();
    expect(seat.find('dialog .body').textContent).to.be.ok;
  };

  it('lists those under way and those finished, and opens any', async () => {
    setDate('2027-01-14T12:00');
    const seat = await mount();
    await open(seat);
    expect(seat.find('dialog .body').textContent).to.include('from their first move');
    playAll(seat.controller.game, WINS[2].moves);
    for (const [minute, choice] of [
      { suits: 4, deal: 9 },
      { suits: 1, deal: 'daily' },
      { suits: 2, deal: 5 },
    ].entries()) {
      setDate(`2027-01-14T12:0${minute + 1}`);
      await seat.game.newGame(choice);
      seat.game.dealStock();
    }
    await open(seat);
    await seat.settled();
    expect(rows(seat)).to.eql([
      'Game 5 On the table 2 suits · Score 499 · Time 0:00',
      'Daily, Jan 14, 2027 Under way 1 suit · Tough · Score 499 · Time 0:00',
      'Game 9 Lost 4 suits · 0 of 8 runs · Score 499 · Time 0:00',
      `Game 617 Won 2 suits · Score ${WINS[2].score.toLocaleString('en')} · Time 0:00`,
    ]);
    await seat.choose('Game 617');
    await seat.settled();
    expect(seat.game.state.status).to.equal('won');
    await seat.choose('Undo');
    expect(await totalsOf(seat, 2)).to.include({ won: 1, lost: 0 });
  });

  it('lists dailies of which only the date is known by that date, each with its grade', async () => {
    const seat = await mount();
    const games = [3, 1, 2].map((back) => {
      const deal = dailyDeal(1, today() - back);
      return {
        id: `deal-1-${deal}`,
        storageKey: 'none',
        day: today() - back,
        begun: true,
        text: `spider1/1/${deal}/1/x`,
      };
    });
    await seat.game.importBackup(JSON.stringify({ ...backup, version: 2, games }));
    await open(seat);
    await seat.settled();
    const found = rows(seat).map((row) => /Jan (\d+), .* · (?:Gentle|Fair|Tough) · /.exec(row)?.[1]);
    expect(found).to.eql(['13', '12', '11']);
  });

  it('shows a long list a page at a time', async () => {
    const seat = await mount();
    for (let moves = 1; moves <= 25; moves++) seat.game.importGame(lineAlong(1, moves));
    await open(seat);
    expect(rows(seat)).to.have.length(20);
    await seat.choose('Show more');
    expect(rows(seat)).to.have.length(25);
    expect(seat.focused).to.equal(seat.all('dialog .game')[20]);
  });
});

describe('the solver', () => {
  it('says yes, shows the next move, and plays the rest until the player takes over', async () => {
    const seat = await mount({ line: lineAlong(2, 50) });
    await seat.choose('Menu', 'More', 'Can I still win?');
    await seat.settled();
    expect(seat.notices[0]?.startsWith('Yes')).to.be.ok;
    expect(seat.find('.about').textContent).to.include('Assisted');
    await seat.choose('Show the next move');
    expect(seat.all('[data-hint]')).to.not.be.empty;
    await seat.choose('Watch');
    passTime(1000);
    expect(seat.game.state.moveCount).to.be.above(50);
    await seat.choose('Pause');
    const paused = seat.game.state.moveCount;
    await seat.choose('Step', 'Take over');
    expect(seat.game.state.moveCount).to.equal(paused + 1);
    expect(seat.notices.join()).to.not.include('to the win');
  });

  it('says no, and goes back to a winnable position', async () => {
    const seat = await mount({ line: GAMES.stuck });
    await seat.choose('Menu', 'More', 'Can I still win?');
    await seat.settled();
    expect(seat.notices[0]?.startsWith('No. ')).to.be.ok;
    await seat.choose('Go back');
    await seat.settled();
    expect(seat.notices.some((text) => text.startsWith('Yes'))).to.be.ok;
    expect(seat.notices).to.have.length(1);
    expect(seat.game.state.moveCount).to.be.below(46);
  });

  it("puts out a hint's rings and caption", async () => {
    const seat = await mount();
    await seat.game.hint();
    await seat.choose('Menu', 'More', 'Can I still win?');
    expect(seat.all('[data-hint], [data-goal]')).to.eql([]);
    expect(seat.caption).to.equal(undefined);
  });

  it('has its next move made by a tap on the lit card', async () => {
    const seat = await mount({ line: lineAlong(2, 50) });
    await seat.choose('Menu', 'More', 'Can I still win?');
    await seat.settled();
    expect(seat.notices[0]?.startsWith('Yes')).to.be.ok;
    for (let moves = 0; moves < 6; moves++) {
      await seat.choose('Show the next move');
      await click(seat.find('[data-hint]:not([data-destination])'));
      expect(seat.notices[0]).to.match(/^Yes/);
    }
    expect(seat.game.state.moveCount).to.equal(56);
  });

  it('offers to finish', async () => {
    const seat = await mount({ line: lineAlong(1, -3) });
    await seat.settled();
    expect(seat.notices.length).to.be.ok;
    await seat.choose('Finish');
    await seat.settled();
    passTime(5000);
    expect(seat.game.state.status).to.equal('won');
    expect(seat.notices).to.eql([]);
  });

  it('keeps that offer back while cards are in the hand', async () => {
    const seat = await mount();
    await seat.settled();
    seat.game.importGame(lineAlong(1, -3));
    const { from, count } = WINS[1].moves.at(-3);
    seat.card(from, count).click();
    await seat.settled();
    expect(seat.caption).to.include('Picked up');
    expect(seat.notices).to.eql([]);
    seat.focusTable();
    await press('Escape');
    expect(seat.notices).to.eql(['Every card is face up, and the game can be won.']);
  });
});

describe('statistics', () => {
  it('show figures and pictures for each level, and ask before a reset', async () => {
    const seat = await mount();
    await takeStatistics(seat, backup);
    await seat.choose('Menu', 'Statistics');
    expect(seat.all('.figures dd').map((value) => value.textContent)).to.eql([
      '6',
      '3',
      '75%',
      '1',
      '1',
      '1,179',
      '121',
      '12:34',
      '1',
    ]);
    expect(seat.find('.sheet').textContent).to.include('Recent games: 3 won, 1 lost');
    expect(seat.all('.chart')).to.eql([]);
    await seat.choose('Close');
    const level = { ...backup.statistics[2], won: 4, recent: `${backup.statistics[2].recent}W` };
    await takeStatistics(seat, { statistics: { ...backup.statistics, 2: level } });
    await seat.choose('Menu', 'Statistics');
    expect(seat.all('.results i')).to.have.length(5);
    expect(seat.all('.chart')).to.have.length(1);
    await seat.choose('4 suits');
    expect(seat.all('.chart')).to.eql([]);
    await seat.choose('2 suits', 'Tough');
    expect(seat.find('.figures dd').textContent).to.equal('0');
    await seat.choose('Reset', 'Cancel');
    expect((await totalsOf(seat, 2)).played).to.equal(6);
    await seat.choose('Menu', 'Statistics', 'Reset', 'Reset');
    expect((await totalsOf(seat, 2)).played).to.equal(0);
  });
});

describe('backup', () => {
  it('says what a file will add before it does, and later that it has nothing more', async () => {
    const seat = await mount({ line: lineAlong(1, 9) });
    await seat.choose('Menu', 'More', 'Backup');
    await pickFile(seat, JSON.stringify(backup));
    expect(seat.all('dialog li').map((line) => line.textContent)).to.eql([
      '1 game, new or played further',
      '4 results in your statistics',
      '1 daily win',
      `${Object.keys(backup.settings).length + 1} settings`,
    ]);
    expect(seat.game.theme).to.equal('green');
    await seat.choose('Restore');
    expect(seat.caption).to.equal('The backup is restored.');
    expect(seat.game.exportGame()).to.equal(lineAlong(1, 9));
    expect(seat.game.theme).to.equal('dark');
    await seat.choose('Menu', 'More', 'Backup');
    await pickFile(seat, JSON.stringify(backup));
    expect(replies(seat)).to.include('here already');
  });

  it('names the games in a file that are damaged, and opens the rest', async () => {
    const seat = await mount();
    const games = [
      { id: 'a', storageKey: 'none', text: lineAlong(1, 9), begun: true },
      { id: 'b', deal: 617, text: 'spider1/2/617/1/00a' },
      { id: 'c', text: lineAlong(4, 9), begun: true, day: 208_160_000 },
    ];
    await seat.choose('Menu', 'More', 'Backup');
    await pickFile(seat, JSON.stringify({ ...backup, version: 2, games }));
    expect(seat.find('dialog .note').textContent).to.match(/^2 games .* game 617 \(entry 2\),? entry 3\.$/);
    await seat.choose('Restore');
    expect((await seat.controller.profile.games()).map(({ main }) => gameIdOf(main))).to.eql(['a']);
  });

  it('is given as text where an app on iOS is refused its share sheet', async () => {
    stub(navigator, 'standalone', () => true);
    stub(navigator, 'maxTouchPoints', () => 5);
    stub(navigator, 'share', () => () => Promise.reject(new DOMException('', 'NotAllowedError')));
    const seat = await mount({ line: lineAlong(1, 9) });
    await seat.choose('Menu', 'More', 'Backup', 'Save a backup');
    await seat.settled();
    expect(seat.find('textarea').value).to.equal(await seat.game.exportBackup());
    expect(replies(seat)).to.include('in the box below');
  });

  it('names what is wrong with a file or a pasted game, and changes nothing', async () => {
    const seat = await mount();
    await seat.choose('Menu', 'More', 'Backup', 'More');
    await pickFile(seat, '<img src=x>');
    expect(replies(seat).includes('JSON')).to.be.ok;
    seat.find('textarea').value = 'spider1/2/617/9/83a';
    await seat.choose('Open');
    expect(replies(seat)).to.include('cut short');
    const typed = formatTable(dealTable(1, 7)).replace(/S\b/g, '♣').toLowerCase();
    seat.find('textarea').value = typed.replace('k♣', 'q♣');
    await seat.choose('Open');
    expect(replies(seat)).to.include('Missing: KC. Extra: QC.');
    seat.find('textarea').value = typed;
    await seat.choose('Open');
    expect(seat.game.state).to.include({ suits: 1, deal: 0 });
    await seat.choose('Menu', 'More', 'Backup', 'More');
    seat.find('textarea').value = `${lineAlong(4, 20).toUpperCase()}\n`;
    await seat.choose('Open');
    expect(seat.game.state).to.include({ deal: 1000, moveCount: 20 });
  });
});

describe('settings', () => {
  const toggle = (seat, name) =>
    click(
      seat
        .all('.setting')
        .find((row) => row.textContent.startsWith(name))
        .querySelector('input'),
    );
  const face = (card) => getComputedStyle(card.shadowRoot.firstChild);
  const rankSize = (card) => card.shadowRoot.querySelector('.bold .rank').getBoundingClientRect().height;
  const LOOKS = {
    'Four-colour': (seat) => face(seat.find('spider-column [suit=clubs]')).color,
    Large: (seat) => rankSize(seat.card(0)),
    'Left-handed': (seat) => seat.find('.stock').offsetLeft > seat.find('.board').offsetLeft,
    Dim: (seat) => face(seat.find('[role=option]:not([data-movable])')).boxShadow,
    'Show the clock': (seat) => seat.find('.status').innerText.includes('Time'),
  };
  for (const [name, look] of Object.entries(LOOKS)) {
    it(`change the table at once: ${name}`, async () => {
      const seat = await mount({ line: lineAlong(4, 40) });
      const before = look(seat);
      await seat.choose('Menu', 'Settings', 'More');
      await toggle(seat, name);
      expect(look(seat)).to.not.equal(before);
      expect(seat.column(0).offsetLeft).to.be.below(seat.column(9).offsetLeft);
      await seat.expectInPlace();
    });
  }

  it('with motion on, draw every deal, however fast they come', async () => {
    const seat = await mount({ style: '--spider-motion: 30ms' });
    for (let deal = 0; deal < 5; deal++) seat.game.dealStock();
    seat.game.undo();
    seat.game.redo();
    await seat.settled();
    expect(seat.all('.stock spider-card').length).to.not.be.ok;
    await seat.expectInPlace();
  });

  it('set the speed of motion', async () => {
    const seat = await mount({ style: '--spider-motion: 1s' });
    const { from, to } = WINS[2].moves[0];
    const flightAt = (motion) => {
      seat.controller.profile.changeSettings({ motion });
      seat.game.undo();
      seat.game.move(from, to);
      return seat.card(to).getAnimations()[0]?.effect.getTiming().duration;
    };
    expect(['normal', 'fast', 'slow', 'off'].map(flightAt)).to.eql([1000, 500, 2000, undefined]);
  });

  it('offer the themes unless the page has set one', async () => {
    const seat = await mount();
    await seat.choose('Menu', 'Settings', 'More');
    expect(seat.all('select')).to.have.length(2);
    await seat.choose('Close');
    seat.game.theme = 'light';
    await seat.choose('Menu', 'Settings', 'More');
    expect(seat.all('select')).to.have.length(1);
  });
});
