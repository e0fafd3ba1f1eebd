import { expect } from '@open-wc/testing';
import axe from 'axe-core/axe.min.js';
import backup from '../fixtures/backup-v1.json';
import { GAMES, lineAlong } from '../support/games.js';
import { mount, press, takeStatistics } from '../support/mount.js';

/** Plain colours in place of the cloth's light and shade, which axe cannot judge contrast against. */
function flatten({ root }) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.cloth { display: none }');
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** A theme changes only colours, so the other rules are checked in the first alone. */
async function expectAccessible({ game }, element = game) {
  game.theme = 'green';
  await expect(element).to.be.accessible();
  for (const theme of ['dark', 'light', 'contrast']) {
    game.theme = theme;
    const { violations } = await axe.run(element, {
      runOnly: ['color-contrast'],
      resultTypes: ['violations'],
    });
    expect(
      violations.flatMap(({ nodes }) => nodes.map(({ html }) => html)),
      theme,
    ).to.eql([]);
  }
}

async function mountFlat(line) {
  const seat = await mount({ attributes: 'storage-key="none" links', line });
  flatten(seat);
  return seat;
}

describe('axe finds nothing in any theme', () => {
  it('in any dialog', async () => {
    const seat = await mountFlat(GAMES.crowded);
    await takeStatistics(seat, backup);
    const checkDialog = async (title) => {
      await seat.settled();
      expect(seat.dialogTitle).to.include(title);
      await expectAccessible(seat, seat.find('dialog[open]'));
      await press('Escape');
    };
    seat.focusTable();
    for (const [key, title] of Object.entries({ x: 'Column 1', n: 'New game', m: 'Menu' })) {
      await press(key);
      await checkDialog(title);
    }
    const items =
      'Restart, Daily deals, Game number, Your games, Share, Statistics, Settings, Backup, How to play, Keys';
    for (const item of items.split(', ')) {
      await press('m');
      seat.button('More').click();
      seat.button(item).click();
      if (item === 'Settings') seat.button('More').click();
      await checkDialog(item);
    }
  });

  it('on the table, with cards in the hand or a hint', async () => {
    const seat = await mountFlat(lineAlong(2, 20));
    seat.focusTable();
    await press('1');
    await expectAccessible(seat);
    await seat.game.hint();
    await expectAccessible(seat);
  });

  it('in a lesson and a puzzle', async () => {
    const seat = await mountFlat();
    await seat.choose('Learn to play');
    await expect(seat.game).to.be.accessible();
    await seat.choose('Menu', 'Practice');
    await seat.settled();
    await expect(seat.game).to.be.accessible();
  });

  it('at a loss, in its review, or at a win', async () => {
    const seat = await mountFlat(GAMES.careless);
    await expectAccessible(seat);
    await seat.choose('Review');
    await seat.settled();
    expect(seat.all('.comment [data-moment]')).to.not.be.empty;
    await expectAccessible(seat);
    seat.game.importGame(lineAlong(4));
    await expectAccessible(seat);
  });
});
