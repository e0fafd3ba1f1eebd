import { expect, fixtureSync } from '@open-wc/testing';
import { SpiderGame } from '../../src/index.ts';
import { ENGLISH } from '../../src/messages/english.ts';
import de from '../../src/messages/languages/de.ts';
import es from '../../src/messages/languages/es.ts';
import fr from '../../src/messages/languages/fr.ts';
import ja from '../../src/messages/languages/ja.ts';
import pt from '../../src/messages/languages/pt.ts';
import { GAMES } from '../support/games.js';
import { mount } from '../support/mount.js';

const rewritten = (write) =>
  Object.fromEntries(Object.entries(ENGLISH).map(([key, message]) => [key, write(message.other ?? message)]));

/** Opens each dialog in turn, whatever the language. */
function inEveryDialog(seat, check) {
  const [menu, newGame] = seat.all('.toolbar button');
  newGame.click();
  check();
  menu.click();
  check();
  const { length } = seat.all('.item');
  for (let item = 1; item < length; item++) {
    menu.click();
    seat.all('.item')[item].click();
    check();
    seat.controller.activities.backTo();
  }
}

describe('languages', () => {
  it('follow the nearest lang, and wording that arrives later', async () => {
    const seat = await mount();
    seat.game.parentNode.lang = 'nl-BE';
    const card = fixtureSync('<spider-card lang="nl" rank="K" suit="hearts"></spider-card>');
    await seat.settled();
    expect(seat.button('Undo')).to.be.ok;
    expect(seat.find('[part=table]').lang).to.equal('en');
    SpiderGame.addMessages('nl', { undo: 'Terug', card: '{suit}{rank}', hearts: 'harten', king: 'heer' });
    expect(seat.button('Terug').textContent).to.equal('Terug');
    expect(seat.find('[part=table]').lang).to.equal('nl-be');
    expect(card.shadowRoot.firstChild.getAttribute('aria-label')).to.equal('hartenheer');
    seat.game.lang = 'en';
    await seat.settled();
    expect(seat.find('.toolbar').textContent.includes('Undo')).to.be.ok;
  });

  it('reach the text’s own styling, which chooses Japanese letter shapes', async () => {
    SpiderGame.addMessages('ja', ja);
    const seat = await mount({ attributes: 'storage-key="none" lang="ja"' });
    const localeOf = (element) => getComputedStyle(element).getPropertyValue('-webkit-locale');
    expect(localeOf(seat.find('.toolbar span'))).to.equal(localeOf(seat.game));
  });

  it('supply every word from the catalogue, and keep it text', async () => {
    SpiderGame.addMessages(
      'eo',
      rewritten((text) =>
        text
          .split('\n')
          .map((line) => `<b>${line.match(/\{\w+\}/g) ?? ''}`)
          .join('\n'),
      ),
    );
    const seat = await mount({ attributes: 'storage-key="none" lang="eo"', line: GAMES.stuck });
    inEveryDialog(seat, () => {
      const spoken = seat.all('[aria-label]').map((element) => element.getAttribute('aria-label'));
      const shown = seat
        .all(':not(kbd, textarea)')
        .flatMap((element) =>
          [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
        );
      const isDate = (text) => /\b20\d\d\b/.test(text);
      expect([...spoken, ...shown].filter((text) => /[a-z]{2}/i.test(text) && !isDate(text))).to.eql([]);
      expect(seat.all('dialog h2 b')).to.eql([]);
    });
  });

  for (const [language, messages] of Object.entries({ en: {}, de, es, fr, ja, pt })) {
    it(`have whole labels on the toolbar at every size: ${language}`, async () => {
      SpiderGame.addMessages(language, messages);
      const seat = await mount({ attributes: `storage-key="none" lang="${language}"` });
      for (const size of [
        '1200x400',
        '1440x900',
        '1024x768',
        '1000x459',
        '844x390',
        '650x560',
        '600x480',
        '390x844',
        '320x568',
      ]) {
        const [width, height] = size.split('x');
        Object.assign(seat.game.style, { width: `${width}px`, height: `${height}px` });
        const cut = seat.all('.toolbar span').filter((label) => label.scrollWidth > label.clientWidth);
        expect(
          cut.map((label) => label.textContent),
          size,
        ).to.eql([]);
      }
    });
  }

  const endless = rewritten((text) =>
    text.replace(/(?<![{\w])\w+(?![\w}])/, 'Donaudampfschifffahrtsgesellschaftskapitän'),
  );
  for (const [language, messages] of Object.entries({ de, es, fr, ja, pt, fi: endless })) {
    it(`never break the layout at 320 px: ${language}`, async () => {
      SpiderGame.addMessages(language, messages);
      const seat = await mount({
        attributes: `storage-key="none" lang="${language}"`,
        style: 'width: 320px; height: 568px',
        line: GAMES.stuck,
      });
      const edges = seat.game.getBoundingClientRect();
      const expectInside = () => {
        for (const element of seat
          .all('button, select, input, h2, p, .figure, .board')
          .filter(({ offsetParent }) => offsetParent)) {
          const { left, right } = element.getBoundingClientRect();
          expect(left >= edges.left - 1, element.outerHTML).to.equal(true);
          expect(right <= edges.right + 1, element.outerHTML).to.equal(true);
        }
      };
      expectInside();
      await seat.expectInPlace();
      inEveryDialog(seat, expectInside);
    });
  }
});
