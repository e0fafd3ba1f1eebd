import { expect, fixtureSync, nextFrame } from '@open-wc/testing';
import { overlap } from '../../src/elements/table/geometry.ts';
import { winningLine } from '../support/devices.js';
import { GAMES, lineAlong } from '../support/games.js';
import { click, mount, mountMarkup } from '../support/mount.js';
import { warnings } from '../support/stubs.js';

const sized = (width, height) => `width: ${width}px; height: ${height}px`;
const box = (element) => element.getBoundingClientRect();
const partOf = (card, name) => [...card.shadowRoot.querySelectorAll(name)].find((part) => box(part).width);
const rankOf = (card) => partOf(card, '.rank');

describe('a column of 5 hidden and 30 face-up cards', () => {
  for (const [width, height] of [
    [780, 580],
    [650, 560],
    [390, 844],
    [844, 390],
    [320, 568],
  ]) {
    it(`stays on the table at ${width}×${height}, to be read and picked from`, async () => {
      const seat = await mount({ style: sized(width, height), line: GAMES.crowded });
      expect(seat.game.state.columns[0].hidden).to.equal(5);
      expect(seat.game.state.columns[0].cards.length).to.equal(30);
      await seat.expectInPlace();
      const strip = box(seat.card(0, 1)).top - box(seat.card(0, 2)).top;
      expect(box(rankOf(seat.card(0, 2))).height).to.be.at.least(14);

      if (strip >= 15) await seat.drag(seat.card(0, 4), 7);
      else {
        await seat.choose('Spread out column 1');
        expect(seat.all('.spread spider-card').length).to.equal(30);
        expect(seat.all('.spread button').length).to.equal(9);
        await seat.choose('4 of hearts');
        expect(seat.caption).to.include('Choose a column');
        await click(seat.column(7));
      }
      expect(seat.cards(7)).to.equal('4H 3H 2H AH');
    });
  }
});

describe('the table', () => {
  it('has ranks of at least 14 px on a phone, the suit beside them, and uses the height', async () => {
    const seat = await mount({ style: sized(390, 844), line: lineAlong(4, 40) });
    for (const card of seat.all('[role=option]')) {
      const rank = rankOf(card);
      const suit = partOf(card, '.mark');
      expect(box(rank).height).to.be.at.least(14);
      expect(box(suit).top).to.be.below(box(rank).bottom);
      expect(box(suit).bottom).to.be.at.most(card.nextSibling ? box(card.nextSibling).top : Infinity);
    }
    expect(box(seat.card(3)).bottom - box(seat.game).top).to.be.above(844 / 2);
    expect(box(seat.find('.toolbar')).top - box(seat.game).top).to.be.above(844 * 0.85);
  });

  it('gives every rank one size on a tablet, in long columns and short', async () => {
    const seat = await mount({ style: sized(1024, 768), line: lineAlong(2, 60) });
    seat.controller.profile.changeSettings({ largeIndexes: true });
    const sizes = seat.all('[role=option]').map((card) => Math.round(box(rankOf(card)).height));
    expect(new Set(sizes).size).to.equal(1);
    expect(sizes[0]).to.be.above(27);
  });

  it('tightens its columns in the same moment that a notice takes their room', async () => {
    const seat = await mount({ style: sized(390, 500), line: GAMES.crowded });
    await seat.expectInPlace();
    seat.controller.game.goTo(50);
    expect(seat.notices).to.have.length(1);
    expect(box(seat.card(0)).bottom).to.be.at.most(box(seat.find('.notice')).top);
  });

  for (const [width, height] of [
    [1280, 720],
    [390, 844],
    [844, 390],
    [650, 560],
  ]) {
    it(`covers nothing with a caption or a notice at ${width}×${height}, and moves no short column`, async () => {
      const seat = await mount({ style: sized(width, height) });
      await seat.expectInPlace();
      const before = box(seat.card(0)).top;
      await seat.game.hint();
      expect(box(seat.card(0)).top).to.equal(before);

      seat.game.importGame(GAMES.crowded);
      seat.controller.game.goTo(52);
      await seat.game.hint();
      const notices = seat.all('.bubble, .notice');
      expect(notices.map((notice) => box(notice).height > 0)).to.eql([true, true]);
      for (const notice of notices) {
        const covered = seat.all('.status, .toolbar, .stock, .runs, .columns spider-card');
        expect(
          covered.filter((part) => overlap(box(part), box(notice))).map(({ className }) => className),
        ).to.eql([]);
      }
    });
  }

  it('flies redone deals from the stock', async () => {
    const seat = await mount({ style: '--spider-motion: 20s' });
    seat.game.dealStock();
    seat.game.dealStock();
    seat.game.restart();
    await seat.choose('Redo them all');
    expect(overlap({ ...box(seat.card(9)).toJSON(), width: 1 }, box(seat.find('.stock')))).to.be.above(0);
  });

  it('fills its container and takes a height with no CSS, and keeps it once ready', async () => {
    const game = fixtureSync(
      '<div style="width: 650px"><spider-game storage-key="none"></spider-game></div>',
    ).firstChild;
    const before = box(game).toJSON();
    await game.ready;
    expect(box(game).toJSON()).to.eql(before);
    expect(before.width).to.equal(650);
    expect(before.height >= 320).to.equal(true);
  });

  const PARENTS = {
    'shrinks to fit': ['<div style="width: 500px"><div style="display: inline-block">', { width: 500 }],
    'shares a row': [
      '<div style="width: 500px; display: grid; grid-template-columns: 200px 1fr"><p></p><div>',
      { width: 300 },
    ],
    'is a short flex column': [
      '<div><div style="height: 300px; display: flex; flex-direction: column">',
      { height: 300 },
    ],
  };
  for (const [kind, [opening, size]] of Object.entries(PARENTS)) {
    it(`fits a parent that ${kind}`, async () => {
      const seat = await mountMarkup(`${opening}<spider-game storage-key="none"></spider-game></div></div>`);
      expect(box(seat.find('[part=table]')).toJSON()).to.include(size);
    });
  }

  it('fits a height that it is given', async () => {
    const seat = await mount({ style: sized(700, 300), line: GAMES.crowded });
    expect(box(seat.find('[part=table]')).height).to.equal(300);
    await seat.expectInPlace();
  });

  it('fills the window from inside a transformed box, and goes back', async () => {
    const seat = await mountMarkup(
      '<div style="width: 340px; overflow: hidden; transform: scale(1)"><spider-game storage-key="none" style="--spider-motion: 0s"></spider-game></div>',
    );
    const place = box(seat.game).toJSON();
    await seat.choose('Fill the window');
    await seat.settled();
    expect(box(seat.card(0)).width).to.be.above(50);
    expect(box(seat.find('[part=table]')).width).to.eql(document.documentElement.clientWidth);
    expect(box(seat.game).toJSON()).to.eql(place);
    await seat.choose('Back to the page');
    expect(box(seat.find('[part=table]')).width).to.equal(340);
  });
});

describe('cards and columns on their own', () => {
  const nameOf = (card) => card.shadowRoot.firstChild.getAttribute('aria-label');

  it('draw and name a card, however its rank and suit are written', () => {
    const cards = fixtureSync(
      '<p><spider-card rank="Q" suit="hearts"></spider-card><spider-card rank=" t " suit="Clubs"></spider-card><spider-card face-down rank="A" suit="spades"></spider-card></p>',
    ).children;
    expect([...cards].map(nameOf)).to.eql(['Queen of hearts', '10 of clubs', 'Face-down card']);
    cards[2].faceDown = false;
    expect(nameOf(cards[2])).to.equal('Ace of spades');
    expect(rankOf(cards[2]).textContent).to.equal('A');
  });

  it('show the back, with a warning, for a rank that does not exist', () => {
    const warned = warnings();
    expect(nameOf(fixtureSync('<spider-card rank="14" suit="hearts"></spider-card>'))).to.equal(
      'Face-down card',
    );
    expect(warned).to.eql(['<spider-card> ignores rank="14"']);
  });

  it('overlap in a column that is as tall as its cards', async () => {
    const column = fixtureSync(
      '<spider-column style="width: 100px"><spider-card face-down></spider-card><spider-card rank="9" suit="spades"></spider-card><spider-card rank="8" suit="spades"></spider-card></spider-column>',
    );
    await nextFrame();
    expect([...column.children].map((card) => Math.round(box(card).top - box(column).top))).to.eql([
      0, 14, 42,
    ]);
    expect(Math.round(box(column).height)).to.equal(182);
  });
});

describe('a daily in a phone’s article', () => {
  it('keeps each figure whole, however long the game’s name is', async () => {
    const seat = await mount({ attributes: 'storage-key="none" deal="2027-09-28"', style: sized(340, 560) });
    seat.game.dealStock();
    await seat.drawn();
    const texts = seat.all('.status .figure > *');
    expect(texts.length).to.equal(6);
    expect(texts.filter((text) => text.scrollWidth > text.clientWidth)).to.eql([]);
    expect(box(seat.find('.about')).left).to.be.at.least(box(texts.at(-1)).right);
  });

  for (const [width, height] of [
    [340, 640],
    [374, 520],
  ]) {
    it(`has its date whole, and a win's buttons in sight, at ${width}×${height}`, async () => {
      const seat = await mount({
        attributes: 'storage-key="none" deal="2027-09-28"',
        style: sized(width, height),
      });
      const barHeight = box(seat.find('.status')).height;
      for (const move of winningLine(seat.game.state.deal)) seat.controller.game.play(move);
      await seat.drawn();
      const [about, level, panel] = ['.about', '.about span + span', '.victory .panel'].map((part) =>
        seat.find(part),
      );
      expect(level.scrollHeight).to.be.at.most(level.clientHeight + 1);
      expect(box(level).right).to.be.at.most(box(about).right);
      expect(box(seat.find('.status')).height).to.equal(barHeight);
      expect(box(panel).width).to.be.above(0.9 * width);
      expect(panel.scrollHeight).to.be.at.most(panel.clientHeight + 1);
    });
  }
});

describe('a column that is spread out', () => {
  it('gives no card to pick up once another table has come up behind it', async () => {
    const seat = await mount({ style: sized(844, 390), line: GAMES.crowded });
    await seat.choose('Spread out column 1');
    seat.controller.run('learn');
    await seat.settled();
    await seat.choose('Ace of hearts');
    expect(seat.dialogTitle).to.equal(undefined);
    expect(seat.all('[data-held]')).to.eql([]);
  });
});
