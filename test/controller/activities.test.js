import { expect } from '@open-wc/testing';
import { ReviewActivity } from '../../src/activities/review.ts';
import { Playback } from '../../src/activities/playback.ts';
import { Controller } from '../../src/controller/controller.ts';
import { Preview } from '../../src/controller/preview.ts';
import { parseGame } from '../../src/engine/game-text.ts';
import { emptyDatabase } from '../support/database.js';
import { GAMES, WINS } from '../support/games.js';
import { stub } from '../support/stubs.js';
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
    'a move': (tab) => tab.run('move', WINS[1].moves[12]),
    'an undo': (tab) => tab.run('undo'),
    'a new game': (tab) => tab.newGame({ suits: 2 }),
    'a daily': (tab) => tab.newGame({ suits: 2, deal: 'daily' }),
    'a hint': (tab) => tab.run('hint'),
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

describe('an action that throws', () => {
  it('still ends, and a listener that throws does not stop the others', async () => {
    const tab = await begun();
    const [errors, heard] = [[], []];
    stub(window, 'reportError', () => (error) => errors.push(error.message));
    tab.subscribe(() => errors.length < 2 && expect.fail('listener'));
    tab.subscribe((_, { state }) => heard.push(state.moveCount));
    const failing = () => {
      tab.undo();
      throw new Error('action');
    };
    expect(() => tab.actions.run(failing)).to.throw('action');
    tab.undo();
    expect([heard, errors]).to.eql([
      [11, 10],
      ['listener', 'listener'],
    ]);
  });
});

describe('the controller', () => {
  it('has at most 25 public members', () => {
    const controller = new Controller({ of: () => undefined });
    const members = [...Object.keys(controller), ...Object.getOwnPropertyNames(Controller.prototype)];
    expect(members.filter((name) => name !== 'constructor')).to.have.length.within(10, 25);
  });
});

describe('leaving an activity', () => {
  const ACTIVITIES = {
    async Preview(tab) {
      await tab.press('preview');
    },
    async Playback(tab) {
      await tab.press('canIWin');
      tab.run('watch');
    },
    ReviewActivity: (tab) => tab.run('reviewGame', tab.record),
  };
  for (const [type, enter] of Object.entries(ACTIVITIES)) {
    it(`ends all that it began: ${type}`, async () => {
      const tab = await begun();
      await enter(tab);
      expect(tab.activity).to.be.instanceOf({ Preview, Playback, ReviewActivity }[type]);
      tab.undo();
      await tab.settled();
      const { snapshot } = tab;
      passTime(60_000);
      await tab.settled();
      expect(tab.snapshot).to.equal(snapshot);
      expect(tab.activity).to.equal(tab.playing);
    });
  }
});

describe('a command', () => {
  it('for the game is neither listed nor obeyed while another is reviewed', async () => {
    const tab = await begun();
    const other = tab.record;
    await tab.newGame({ suits: 2, deal: 5 });
    tab.play(DEAL);
    await tab.run('reviewGame', other);
    for (const command of ['canIWin', 'restart', 'share', 'review', 'finish', 'watch', 'move']) {
      expect(applying(tab)).to.not.include(command);
      tab.run(command);
    }
    expect(tab.run('move', DEAL)).to.equal(false);
    await tab.settled();
    expect(tab.activity).to.be.instanceOf(ReviewActivity);
    expect(tab.state).to.include({ deal: 5, moveCount: 1, assisted: false, hints: 0 });
  });

  it('that the page leaves out is not obeyed, though a script is', async () => {
    const tab = await begun();
    tab.profile.leaveOut(['undo']);
    tab.run('undo');
    expect(tab.state.moveCount).to.equal(12);
    expect(tab.undo()).to.equal(true);
  });

  it('for advice does not apply to a won table', async () => {
    const offered = applying(await begun(Infinity));
    for (const command of ['hint', 'preview', 'canIWin']) expect(offered).to.not.include(command);
  });

  it('to review a game that goes on comes and goes with the hints', async () => {
    const tab = await begun();
    tab.profile.leaveOut(['new', 'hint', 'solver']);
    await tab.run('reviewGame', tab.record);
    expect(applying(tab)).to.not.include('review');
    expect(tab.activity).to.equal(tab.playing);
    tab.importGame(parseGame(GAMES.stuck));
    expect(applying(tab)).to.include('review');
  });
});
