import { expect } from '@open-wc/testing';
import { nextTask } from '../support/clock.js';
import { parseGame } from '../../src/engine/game-text.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { isWon } from '../../src/engine/table.ts';
import { GAMES, WINS } from '../support/games.js';
import { after, DEAL } from '../support/tables.js';
import { openTab, passTime, playAll } from '../support/tabs.js';

const sitDown = (choice = { suits: 1, deal: 1 }) => openTab({ storageKey: 'none', ...choice });

async function sitDownTo(text) {
  const controller = await sitDown();
  controller.importGame(parseGame(text));
  return controller;
}

const turnLiveOn = (controller, liveVerdict = true) => controller.changeSettings({ liveVerdict });
const lineOf = ({ steps }) => steps.flatMap(({ moves }) => moves);
const hintOf = async (controller) => (await controller.hint()) && lineOf(controller.snapshot.advice);
const isAssisted = (controller) => controller.snapshot.play.assisted;
const analysisOf = (controller) => controller.coach.solver.analysis;

describe('asking the solver', () => {
  it('is no help before the first move, and is help after it', async () => {
    const controller = await sitDown();
    const { moves } = await controller.solve();
    expect(isWon(after(controller.snapshot.step.table, moves))).to.equal(true);
    expect(isAssisted(controller)).to.equal(false);
    controller.play(moves[0]);
    expect((await controller.solve()).moves).to.eql(moves.slice(1));
    expect(isAssisted(controller)).to.equal(true);
  });

  it('is help when the line that it gave at the opening is played, and not when another is', async () => {
    for (const isGiven of [true, false]) {
      const controller = await sitDown();
      const { moves } = await controller.solve();
      playAll(controller, isGiven ? moves : [moves[0], DEAL]);
      if (!isGiven) for (let count = 0; count < 12; count++) controller.play(await controller.hint());
      expect(isAssisted(controller)).to.equal(isGiven);
    }
  });

  it('is help when it gives a move, even the first, and then keeps its yes along the line', async () => {
    const controller = await sitDown();
    await controller.press('canIWin');
    controller.run('showMove');
    expect(isAssisted(controller)).to.equal(true);
    controller.play(controller.snapshot.advice.lit);
    expect(analysisOf(controller)).to.include({ isAsked: true, verdict: 'winnable' });
  });

  it("does not tell an unassisted player that a move was the solver's", async () => {
    const controller = await sitDown();
    const { moves } = await controller.solve();
    await controller.press('canIWin');
    controller.play(moves[0]);
    expect(analysisOf(controller).isAsked).to.equal(false);
    expect(isAssisted(controller)).to.equal(false);
  });

  it('is cancelled by a move, with no answer and no help', async () => {
    const controller = await sitDown();
    controller.play(DEAL);
    const asking = controller.press('canIWin');
    expect(analysisOf(controller)).to.include({ isAsked: true, verdict: 'thinking' });
    controller.play(DEAL);
    await asking;
    expect(analysisOf(controller).isAsked).to.equal(false);
    expect(isAssisted(controller)).to.equal(false);
  });

  it('puts out a hint that is lit, and one that is still being sought', async () => {
    const controller = await sitDown();
    await controller.hint();
    await controller.press('canIWin');
    expect(controller.snapshot.advice).to.equal(undefined);
    controller.play(DEAL);
    await Promise.all([controller.hint(), controller.press('canIWin')]);
    expect(controller.snapshot.advice).to.equal(undefined);
  });

  it('waits while a card is dragged', async () => {
    const controller = await sitDown();
    controller.setDragging(true);
    controller.run('canIWin');
    for (let task = 0; task < 5; task++) await nextTask();
    expect(analysisOf(controller).verdict).to.equal('thinking');
    controller.setDragging(false);
    await controller.settled();
    expect(analysisOf(controller).verdict).to.equal('winnable');
  });

  it('goes back to the latest winnable position, which redo reverses', async () => {
    const controller = await sitDownTo(GAMES.stuck);
    const lost = controller.snapshot.step;
    await controller.press('canIWin');
    expect(analysisOf(controller).verdict).to.equal('unwinnable');
    await controller.press('goBack');
    expect(analysisOf(controller)).to.include({ isAsked: true, verdict: 'winnable' });
    expect(controller.snapshot.state.moveCount).to.be.within(1, lost.moveCount - 1);
    controller.run('showMove');
    expect(isWon(after(controller.snapshot.step.table, lineOf(controller.snapshot.advice)))).to.equal(true);
    while (controller.redo());
    expect(controller.snapshot.step.table).to.eql(lost.table);
  });

  it('keeps a live verdict only while the setting is on', async () => {
    const controller = await sitDown();
    controller.play(WINS[1].moves[0]);
    expect(analysisOf(controller).isLive).to.equal(false);
    turnLiveOn(controller);
    await controller.settled();
    expect(analysisOf(controller).verdict).to.not.equal('thinking');
    expect(analysisOf(controller)).to.include({ isLive: true, verdict: 'winnable' });
    expect(isAssisted(controller)).to.equal(true);
    turnLiveOn(controller, false);
    expect(analysisOf(controller).isLive).to.equal(false);
  });

  it('counts a live verdict as help even when it was known already', async () => {
    const controller = await sitDown();
    const { moves } = await controller.solve();
    turnLiveOn(controller);
    controller.play(moves[0]);
    expect(isAssisted(controller)).to.equal(true);
  });
});

describe('finishing', () => {
  it('is offered once nothing is hidden, is scored as usual, and is no help', async () => {
    const controller = await sitDown();
    playAll(controller, WINS[1].moves.slice(0, -5));
    await controller.settled();
    expect(controller.snapshot.commands.get('finish')).to.equal(true);
    controller.play(WINS[1].moves.at(-5));
    expect(controller.snapshot.commands.get('finish')).to.equal(true);
    await controller.press('finish');
    const moveCount = controller.snapshot.state.moveCount + controller.activity.length;
    passTime(60_000);
    expect(controller.snapshot.state.status).to.equal('won');
    expect(controller.snapshot.state).to.include({ moveCount, score: 1300 - moveCount });
    expect(isAssisted(controller)).to.equal(false);
  });
});

describe('watching a win', () => {
  it('steps while paused, and ends when the player moves', async () => {
    const controller = await sitDown();
    const { moves } = await controller.solve();
    await controller.press('canIWin');
    controller.run('watch');
    controller.run('forward');
    controller.run('forward');
    expect(controller.snapshot.state.moveCount).to.equal(2);
    expect(controller.activity).to.include({ isPaused: true, at: 2, length: moves.length });
    controller.play(moves[2]);
    expect(controller.activity).to.equal(controller.playing);
  });
});

describe('hints in play', () => {
  it('keep to their line while the player does', async () => {
    const controller = await sitDown();
    let line = await hintOf(controller);
    while (line.length < 2) {
      controller.play(line[0]);
      line = await hintOf(controller);
    }
    controller.play(line[0]);
    expect(await hintOf(controller)).to.eql(line.slice(1));
  });

  it('come in turn, and then start over', async () => {
    const controller = await sitDown();
    const seen = [];
    do seen.push(JSON.stringify(await hintOf(controller)));
    while (seen.length < 2 || (seen.at(-1) !== seen[0] && seen.length < 20));
    expect(seen.length).to.be.within(3, 19);
  });

  it('are dropped when the position changes first', async () => {
    const controller = await sitDown();
    const asked = controller.hint();
    controller.play(DEAL);
    expect(await asked).to.equal(undefined);
    expect(controller.snapshot.advice).to.equal(undefined);
  });

  for (const shuffles of [false, true]) {
    it(`win a gentle deal whatever the reloads and undos, with stack moves ${shuffles ? 'on' : 'off'}`, async () => {
      const place = { storageKey: 'none', suits: 4, deal: 40007 };
      const controller = await openTab(place);
      controller.changeSettings({ shuffles });
      for (let count = 1; await controller.hint(); count++) {
        controller.run('move', controller.snapshot.advice.lit);
        if (controller.state.status === 'won') break;
        if (count % 7 === 0) controller.undo();
        if (count % 7 === 6) await controller.open(place);
      }
      expect(controller.state.status).to.equal('won');
    });
  }

  it('never bring a position round again for a player who always takes the second', async () => {
    const controller = await sitDown({ suits: 2, deal: 13 });
    const met = new Set();
    while (await controller.hint()) {
      const position = formatTable(controller.snapshot.step.table);
      expect(met.has(position), position).to.equal(false);
      met.add(position);
      controller.play(await controller.hint());
    }
    await controller.settled();
    expect(controller.snapshot.outlook).to.not.equal('playing');
  });
});
