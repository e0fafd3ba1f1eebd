import { expect } from '@open-wc/testing';
import backup from '../fixtures/backup-v1.json';
import { GAMES, lineAlong } from '../support/games.js';
import { mount, press, takeStatistics } from '../support/mount.js';

/** Plain colours in place of the cloth's light and shade, which axe cannot judge contrast against. */
function flatten({ root }) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.frame::before, .web { display: none }');
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

describe('axe finds nothing', () => {
  for (const theme of ['green', 'dark', 'light', 'contrast']) {
    it(`on the table or in any dialog: ${theme}`, async () => {
      const seat = await mount({
        attributes: `storage-key="none" theme="${theme}" links`,
        line: GAMES.crowded,
      });
      flatten(seat);
      await takeStatistics(seat, backup);
      const checkDialog = async (title) => {
        expect(seat.dialogTitle).to.include(title);
        await expect(seat.find('dialog[open]')).to.be.accessible();
        await press('Escape');
      };
      seat.focusTable();
      await press('1');
      await expect(seat.game).to.be.accessible();
      for (const [key, title] of Object.entries({ x: 'Column 1', n: 'New game', m: 'Menu' })) {
        await press(key);
        await checkDialog(title);
      }
      for (const item of [
        'Restart',
        'Daily deals',
        'Game number',
        'Your games',
        'Share',
        'Statistics',
        'Settings',
        'Backup',
        'How to play',
        'Keys',
      ]) {
        await press('m');
        seat.button(item).click();
        await checkDialog(item);
      }
      await seat.game.hint();
      await expect(seat.game).to.be.accessible();
      seat.game.importGame(GAMES.careless);
      await seat.choose('Review');
      await seat.settled();
      expect(seat.find('.moments button')).to.be.ok;
      await expect(seat.game).to.be.accessible();
      for (const line of [GAMES.stuck, lineAlong(4)]) {
        seat.game.importGame(line);
        await expect(seat.game).to.be.accessible();
      }
    });
  }
});
