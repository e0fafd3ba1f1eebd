import { expect, fixtureSync } from '@open-wc/testing';
import { GAMES, lineAlong } from '../support/games.js';
import { mount } from '../support/shipped.js';

const RED = 'rgb(201, 2, 3)';
const inCard = (seat, selector) => seat.find(`spider-column ${selector}`).shadowRoot.firstChild;

/** WCAG's ratio between an element's text and an opaque colour. */
function contrastOf(element, ground) {
  const luminance = (colour) => {
    const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
    expect(alpha, colour).to.equal(1);
    const linear = (channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4;
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  };
  const ratio = luminance(getComputedStyle(element).color) / luminance(ground);
  return Math.max(ratio, 1 / ratio);
}

const contrastOn = (element, surface = element) =>
  contrastOf(element, getComputedStyle(surface).backgroundColor);

/** Each property, a value for it, and the styles that it must reach. */
const REACH = {
  table: [RED, (seat) => [seat.find('[part=table]')], 'backgroundColor'],
  dialog: [RED, (seat) => [seat.find('dialog')], 'backgroundColor'],
  text: [
    RED,
    (seat) => [seat.find('.status b'), seat.find('.toolbar span'), seat.find('dialog h2')],
    'color',
  ],
  accent: [RED, (seat) => [seat.find('dialog .primary')], 'backgroundColor'],
  font: [
    'monospace',
    (seat) => [
      seat.find('.toolbar span'),
      seat.find('dialog button'),
      inCard(seat, '[rank]').querySelector('text'),
    ],
    'fontFamily',
  ],
  'card-face': [RED, (seat) => [inCard(seat, '[rank]')], 'backgroundColor'],
  'card-back': [
    RED,
    (seat) => [inCard(seat, '[face-down]'), seat.find('.stock spider-card').shadowRoot.firstChild],
    'backgroundColor',
  ],
  'card-radius': [
    '13px',
    (seat) => [inCard(seat, '[rank]'), inCard(seat, '[face-down]')],
    'borderTopLeftRadius',
  ],
  gap: ['13px', (seat) => [seat.find('.columns')], 'columnGap'],
  ...Object.fromEntries(
    ['spades', 'hearts', 'diamonds', 'clubs'].map((suit) => [
      suit,
      [RED, (seat) => [inCard(seat, `[suit=${suit}]`)], 'color'],
    ]),
  ),
};

describe('theming', () => {
  it('lets each custom property, set live on an ancestor, beat the theme', async () => {
    const seat = await mount({ attributes: 'storage-key="none" theme="dark"', line: lineAlong(4, 40) });
    await seat.choose('Menu', 'More', 'Backup');
    const { style } = seat.game.parentNode;
    for (const [name, [value, elementsOf, reached]] of Object.entries(REACH)) {
      style.setProperty(`--spider-${name}`, value);
      await seat.settled();
      for (const element of elementsOf(seat))
        expect(getComputedStyle(element)[reached], name).to.include(value);
      style.removeProperty(`--spider-${name}`);
    }
  });

  const STRIPES = 'linear-gradient(navy, black)';
  for (const style of [
    'table: white',
    'table: #223',
    'table: #777',
    'table: oklch(0.95 0.05 90)',
    'table: transparent',
    `table: ${STRIPES}`,
    'table: transparent; --spider-text: white',
    `table: ${STRIPES}; --spider-text: #222`,
    'table: #003366; --spider-dialog: #fff',
    'table: #003366; --spider-dialog: #fff; --spider-text: #fff',
    'table: #fff; --spider-dialog: #003366',
    'dialog: #fff8',
    'text: #333',
    'accent: #777',
    'accent: navy',
  ]) {
    it(`keeps dialogs, notices and buttons readable in every theme with only --spider-${style}`, async () => {
      const seat = await mount({ style: `--spider-${style}`, line: GAMES.stuck });
      await seat.choose('Menu');
      for (const theme of ['green', 'dark', 'light', 'contrast']) {
        seat.game.theme = theme;
        for (const selector of ['dialog', '.notice', '.notice .primary'])
          expect(contrastOn(seat.find(selector)), `${selector} in ${theme}`).to.be.at.least(4.45);
      }
    });
  }

  for (const [table, ground, page = ''] of [
    ['#fff4e0', 'rgb(255, 244, 224)'],
    ['linear-gradient(#fff, #ddd)', 'rgb(238, 238, 238)'],
    ['transparent', 'rgb(255, 255, 255)'],
    ['transparent', 'rgb(0, 0, 0)', 'color: #eee'],
  ]) {
    it(`suits the text to a table that becomes ${table} on a page with "${page}"`, async () => {
      const seat = await mount({
        attributes: `storage-key="none" theme="${page ? 'light' : 'green'}"`,
        style: page,
      });
      await seat.expectInPlace();
      seat.game.style.setProperty('--spider-table', table);
      await seat.settled();
      expect(contrastOf(seat.find('.status b'), ground)).to.be.at.least(4.5);
    });
  }

  for (const style of [
    'card-face: #fffdf5',
    'card-face: #123',
    'card-face: #999',
    'spades: #000',
    'spades: #fff',
  ]) {
    it(`keeps suits readable in every theme with only --spider-${style}`, async () => {
      const seat = await mount({ style: `--spider-${style}`, line: lineAlong(4, 40) });
      for (const theme of ['green', 'dark', 'light', 'contrast']) {
        seat.game.theme = theme;
        for (const suit of ['spades', 'hearts', 'diamonds', 'clubs'])
          expect(contrastOn(inCard(seat, `[suit=${suit}]`)), `${suit} in ${theme}`).to.be.at.least(4.45);
      }
    });
  }

  it('lets a page style every part', async () => {
    const parts = ['table', 'toolbar', 'status', 'stock', 'runs', 'column', 'card', 'dialog', 'notice'];
    fixtureSync(
      `<style>${parts.map((part) => `spider-game::part(${part}) { outline-color: ${RED} }`).join('')}</style>`,
    );
    const seat = await mount();
    for (const part of parts)
      expect(getComputedStyle(seat.find(`[part~=${part}]`)).outlineColor, part).to.equal(RED);
  });

  it('has four themes that differ', async () => {
    const seat = await mount();
    const looks = ['green', 'dark', 'light', 'contrast'].map((theme) => {
      seat.game.theme = theme;
      return getComputedStyle(seat.find('[part=table]')).backgroundColor;
    });
    expect(new Set(looks).size).to.equal(4);
  });
});
