import { expect, waitUntil } from '@open-wc/testing';
import { Analyst } from '../../src/controller/analyst.ts';
import { Hinter } from '../../src/controller/hinter.ts';
import { Playback } from '../../src/controller/playback.ts';
import { Slicer } from '../../src/controller/slicer.ts';
import { parseGame } from '../../src/engine/game-text.ts';
import { isWon } from '../../src/engine/table.ts';
import { GAMES, WINS } from '../support/games.js';
import { after, DEAL, move } from '../support/tables.js';
import { openTab, PLACE, playAll } from '../support/tabs.js';

const until = (condition) => waitUntil(condition, undefined, { interval: 5, timeout: 15_000 });

async function sitDown() {
  const tab = await openTab({ ...PLACE, storageKey: 'none' });
  const slicer = new Slicer();
  return {
    tab,
    slicer,
    hinter: new Hinter(tab, slicer),
    analyst: new Analyst(tab, slicer),
    playback: new Playback(tab, slicer),
  };
}

describe('asking the solver', () => {
  it('is no help before the first move, and is help after it', async () => {
    const { tab, analyst } = await sitDown();
    const { moves } = await analyst.solve();
    expect(isWon(after(tab.record.game.now.table, moves))).to.equal(true);
    expect(tab.record.assisted).to.equal(false);
    tab.play(moves[0]);
    expect((await analyst.solve()).moves).to.eql(moves.slice(1));
    expect(tab.record.assisted).to.equal(true);
  });

  it('is help when it gives a move, even the first', async () => {
    const { tab, analyst } = await sitDown();
    await analyst.ask();
    expect(analyst.takeLine()).to.not.be.empty;
    expect(tab.record.assisted).to.equal(true);
  });

  it('is cancelled by a move, with no answer and no help', async () => {
    const { tab, analyst } = await sitDown();
    tab.play(DEAL);
    const asking = analyst.ask();
    expect(analyst.answer).to.equal('thinking');
    tab.play(DEAL);
    await asking;
    expect([analyst.answer, tab.record.assisted]).to.eql([undefined, false]);
  });

  it('waits while a card is dragged', async () => {
    const { slicer } = await sitDown();
    const sawPause = [];
    slicer.paused = true;
    setTimeout(() => (slicer.paused = false), 30);
    await slicer.run(function* () {
      yield void sawPause.push(slicer.paused);
    }, new AbortController().signal);
    expect(sawPause).to.eql([false]);
  });

  it('goes back to the latest winnable position, which redo reverses', async () => {
    const { tab, analyst } = await sitDown();
    const lost = parseGame(GAMES.stuck);
    tab.importGame(lost);
    await analyst.ask();
    expect(analyst.answer).to.equal('unwinnable');
    const takenBack = await analyst.goBack();
    expect([analyst.answer, tab.state.moveCount]).to.eql(['winnable', lost.now.moveCount - takenBack]);
    expect(isWon(after(tab.record.game.now.table, analyst.takeLine()))).to.equal(true);
    while (tab.redo());
    expect(tab.record.game.now.table).to.eql(lost.now.table);
  });

  it('keeps a live verdict only while the setting is on', async () => {
    const { tab, analyst } = await sitDown();
    tab.play(WINS[1].moves[0]);
    expect(analyst.live).to.equal(undefined);
    tab.changeSettings({ liveVerdict: true });
    await until(() => analyst.live !== 'thinking');
    expect([analyst.live, tab.record.assisted]).to.eql(['winnable', true]);
    tab.play(WINS[1].moves[1]);
    expect(analyst.live).to.equal('thinking');
    tab.changeSettings({ liveVerdict: false });
    expect(analyst.live).to.equal(undefined);
  });
});

describe('finishing', () => {
  it('is offered once nothing is hidden, is scored as usual, and is no help', async () => {
    const { tab, analyst, playback } = await sitDown();
    playAll(tab, WINS[1].moves.slice(0, -5));
    await until(() => analyst.canFinish);
    tab.play(WINS[1].moves.at(-5));
    expect(analyst.canFinish).to.equal(true);
    const line = await analyst.finish;
    const moveCount = tab.state.moveCount + line.length;
    playback.start(line, 0);
    await until(() => tab.state.status === 'won');
    expect(tab.state).to.include({ moveCount, score: 1300 - moveCount });
    expect(tab.statistics[1]).to.include({ streak: 1, bestScore: 1300 - moveCount });
  });
});

describe('watching a win', () => {
  it('steps while paused, and ends when the player moves', async () => {
    const { tab, playback } = await sitDown();
    const { moves } = WINS[1];
    playback.start(moves, 60_000);
    playback.step();
    playback.step();
    expect([tab.state.moveCount, playback.paused, playback.movesLeft]).to.eql([2, true, moves.length - 2]);
    tab.play(move(moves[2].from, moves[2].to, moves[2].count));
    expect(playback.movesLeft).to.equal(0);
  });
});

describe('hints in play', () => {
  it('keep to their line while the player does', async () => {
    const { tab, hinter } = await sitDown();
    let hint = await hinter.next();
    while (hint.moves.length < 2) {
      tab.play(hint.moves[0]);
      hint = await hinter.next();
    }
    tab.play(hint.moves[0]);
    expect(await hinter.next()).to.eql({ reason: hint.reason, moves: hint.moves.slice(1) });
  });

  it('come in turn, and then start over', async () => {
    const { hinter } = await sitDown();
    const seen = [await hinter.next()];
    do seen.push(await hinter.next());
    while (seen.at(-1) !== seen[0] && seen.length < 20);
    expect(seen.length).to.be.within(3, 19);
  });

  it('are dropped when the position changes first', async () => {
    const { tab, hinter } = await sitDown();
    const asked = hinter.next();
    tab.play(DEAL);
    expect(await asked).to.equal(undefined);
  });
});
