import { expect, waitUntil } from '@open-wc/testing';
import { Slicer } from '../../src/controller/slicer.ts';
import { parseGame } from '../../src/engine/game-text.ts';
import { formatTable } from '../../src/engine/table-text.ts';
import { isWon } from '../../src/engine/table.ts';
import { GAMES, WINS } from '../support/games.js';
import { after, DEAL } from '../support/tables.js';
import { openTab, playAll } from '../support/tabs.js';

const until = (condition) => waitUntil(condition, undefined, { interval: 5, timeout: 30_000 });

const sitDown = (choice = { suits: 1, deal: 1 }) => openTab({ storageKey: 'none', ...choice });

async function sitDownTo(text) {
  const controller = await sitDown();
  controller.currentGame.importGame(parseGame(text));
  return controller;
}

const turnLiveOn = (controller, liveVerdict = true) => controller.profile.changeSettings({ liveVerdict });
const lineOf = ({ strides }) => strides.flatMap(({ moves }) => moves);
const isAssisted = (controller) => controller.snapshot.record.assisted;
const analysisOf = (controller) => controller.snapshot.analysis;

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

  it('is help when it gives a move, even the first, and then keeps its yes along the line', async () => {
    const controller = await sitDown();
    await controller.ask();
    controller.showWinningMove();
    expect(isAssisted(controller)).to.equal(true);
    controller.play(controller.snapshot.advice.lit);
    expect(analysisOf(controller)).to.include({ isAsked: true, verdict: 'winnable' });
  });

  it("does not tell an unassisted player that a move was the solver's", async () => {
    const controller = await sitDown();
    const { moves } = await controller.solve();
    await controller.ask();
    controller.play(moves[0]);
    expect(analysisOf(controller).isAsked).to.equal(false);
    expect(isAssisted(controller)).to.equal(false);
  });

  it('is cancelled by a move, with no answer and no help', async () => {
    const controller = await sitDown();
    controller.play(DEAL);
    const asking = controller.ask();
    expect(analysisOf(controller)).to.include({ isAsked: true, verdict: 'thinking' });
    controller.play(DEAL);
    await asking;
    expect(analysisOf(controller).isAsked).to.equal(false);
    expect(isAssisted(controller)).to.equal(false);
  });

  it('puts out a hint that is lit, and one that is still being sought', async () => {
    const controller = await sitDown();
    await controller.hint();
    await controller.ask();
    expect(controller.snapshot.advice).to.equal(undefined);
    controller.play(DEAL);
    await Promise.all([controller.hint(), controller.ask()]);
    expect(controller.snapshot.advice).to.equal(undefined);
  });

  it('waits while a card is dragged', async () => {
    let isDragging = true;
    const sawDrag = [];
    setTimeout(() => (isDragging = false), 30);
    await new Slicer(() => isDragging).run(function* () {
      sawDrag.push(isDragging);
      yield;
    }, new AbortController().signal);
    expect(sawDrag).to.eql([false]);
  });

  it('goes back to the latest winnable position, which redo reverses', async () => {
    const controller = await sitDownTo(GAMES.stuck);
    const lost = controller.snapshot.step;
    await controller.ask();
    expect(analysisOf(controller).verdict).to.equal('unwinnable');
    const takenBack = await controller.goBackToWinnable();
    expect(analysisOf(controller)).to.include({ isAsked: true, verdict: 'winnable' });
    expect(controller.snapshot.state.moveCount).to.equal(lost.moveCount - takenBack);
    controller.showWinningMove();
    expect(isWon(after(controller.snapshot.step.table, lineOf(controller.snapshot.advice)))).to.equal(true);
    while (controller.redo());
    expect(controller.snapshot.step.table).to.eql(lost.table);
  });

  it('keeps a live verdict only while the setting is on', async () => {
    const controller = await sitDown();
    controller.play(WINS[1].moves[0]);
    expect(analysisOf(controller).isLive).to.equal(false);
    turnLiveOn(controller);
    await until(() => analysisOf(controller).verdict !== 'thinking');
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
    await until(() => analysisOf(controller).canFinish);
    controller.play(WINS[1].moves.at(-5));
    expect(analysisOf(controller).canFinish).to.equal(true);
    await controller.finish();
    const moveCount = controller.snapshot.state.moveCount + controller.snapshot.playback.movesLeft;
    await until(() => controller.snapshot.state.status === 'won');
    expect(controller.snapshot.state).to.include({ moveCount, score: 1300 - moveCount });
    expect(isAssisted(controller)).to.equal(false);
  });
});

describe('watching a win', () => {
  it('steps while paused, and ends when the player moves', async () => {
    const controller = await sitDown();
    const { moves } = await controller.solve();
    controller.watchWin();
    controller.stepPlayback();
    controller.stepPlayback();
    expect(controller.snapshot.state.moveCount).to.equal(2);
    expect(controller.snapshot.playback).to.eql({ isPaused: true, movesLeft: moves.length - 2 });
    controller.play(moves[2]);
    expect(controller.snapshot.playback.movesLeft).to.equal(0);
  });
});

describe('hints in play', () => {
  it('keep to their line while the player does', async () => {
    const controller = await sitDown();
    let hint = await controller.hint();
    while (lineOf(hint).length < 2) {
      controller.play(lineOf(hint)[0]);
      hint = await controller.hint();
    }
    controller.play(lineOf(hint)[0]);
    expect(lineOf(await controller.hint())).to.eql(lineOf(hint).slice(1));
  });

  it('come in turn, and then start over', async () => {
    const controller = await sitDown();
    const seen = [await controller.hint()];
    do seen.push(await controller.hint());
    while (seen.at(-1) !== seen[0] && seen.length < 20);
    expect(seen.length).to.be.within(3, 19);
  });

  it('are dropped when the position changes first', async () => {
    const controller = await sitDown();
    const asked = controller.hint();
    controller.play(DEAL);
    expect(await asked).to.equal('cancelled');
    expect(controller.snapshot.advice).to.equal(undefined);
  });

  it('never bring a position round again for a player who always takes the second', async () => {
    const controller = await sitDown({ suits: 2, deal: 13 });
    const met = new Set();
    while ((await controller.hint()) !== 'none') {
      const position = formatTable(controller.snapshot.step.table);
      expect(met.has(position), position).to.equal(false);
      met.add(position);
      const second = await controller.hint();
      controller.play(lineOf(second)[0]);
    }
    await until(() => controller.snapshot.outlook !== 'playing');
  });
});
