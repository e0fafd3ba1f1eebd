import { expect } from '@open-wc/testing';
import { parseGame } from '../../src/engine/game-text.ts';
import { emptyDatabase } from '../support/database.js';
import { GAMES, WINS } from '../support/games.js';
import { DEAL } from '../support/tables.js';
import { openTab, passTime, playAll } from '../support/tabs.js';

const applying = (tab) =>
  [...tab.snapshot.commands].flatMap(([command, applies]) => (applies ? command : []));

async function begun(count = 12) {
  const tab = await openTab();
  playAll(tab, WINS[1].moves.slice(0, count));
  await tab.settled();
  return tab;
}

beforeEach(emptyDatabase);

describe('an action', () => {
  for (const [name, act] of Object.entries({
    'a move': (tab) => tab.carry(WINS[1].moves[12]),
    'an undo': (tab) => tab.perform('undo'),
    'a new game': (tab) => tab.newGame({ suits: 2 }),
    'a daily': (tab) => tab.newGame({ suits: 2, deal: 'daily' }),
    'a hint': (tab) => tab.perform('hint'),
    'a setting': (tab) => tab.changeSettings({ sounds: true }),
  })) {
    it(`publishes one snapshot, storage's answer included: ${name}`, async () => {
      const tab = await begun();
      let published = 0;
      tab.subscribe(() => published++);
      act(tab);
      await tab.settled();
      expect(published).to.equal(1);
    });
  }
});

describe('leaving a mode', () => {
  const MODES = {
    async previewing(tab) {
      await tab.press('preview');
    },
    async 'playing-back'(tab) {
      await tab.press('canIWin');
      tab.perform('watch');
    },
    reviewing: (tab) => tab.review(tab.record),
  };
  for (const [type, enter] of Object.entries(MODES)) {
    it(`ends all that it began: ${type}`, async () => {
      const tab = await begun();
      await enter(tab);
      expect(tab.mode.type).to.equal(type);
      tab.undo();
      await tab.settled();
      const { snapshot } = tab;
      passTime(60_000);
      await tab.settled();
      expect(tab.snapshot).to.equal(snapshot);
      expect(tab.mode.type).to.equal('playing');
    });
  }
});

describe('a command', () => {
  it('for the game is neither listed nor obeyed while another is reviewed', async () => {
    const tab = await begun();
    const other = tab.record;
    await tab.newGame({ suits: 2, deal: 5 });
    tab.play(DEAL);
    await tab.review(other);
    for (const command of ['canIWin', 'restart', 'share', 'review', 'finish', 'watch', 'move']) {
      expect(applying(tab)).to.not.include(command);
      tab.perform(command);
    }
    expect(tab.carry(DEAL)).to.equal(false);
    await tab.settled();
    expect(tab.mode.type).to.equal('reviewing');
    expect(tab.state).to.include({ deal: 5, moveCount: 1, assisted: false, hints: 0 });
  });

  it('that the page leaves out is not obeyed, though a script is', async () => {
    const tab = await begun();
    tab.leaveOut(['undo']);
    tab.perform('undo');
    expect(tab.state.moveCount).to.equal(12);
    expect(tab.undo()).to.equal(true);
  });

  it('for advice does not apply to a won table', async () => {
    const offered = applying(await begun(Infinity));
    for (const command of ['hint', 'preview', 'canIWin']) expect(offered).to.not.include(command);
  });

  it('to review a game that goes on comes and goes with the hints', async () => {
    const tab = await begun();
    tab.leaveOut(['new', 'hint', 'solver']);
    await tab.review(tab.record);
    expect(applying(tab)).to.not.include('review');
    expect(tab.mode.type).to.equal('playing');
    tab.importGame(parseGame(GAMES.stuck));
    expect(applying(tab)).to.include('review');
  });
});
