import { expect, fixtureSync } from '@open-wc/testing';
import { lineAlong } from '../support/games.js';
import { mount } from '../support/mount.js';

const RED = 'rgb(201, 2, 3)';
const inCard = (seat, selector) => seat.find(`spider-column ${selector}`).shadowRoot.firstChild;

/** From 0 to 255, of colours painted one over another. Together they must be opaque. */
function lightnessOf(...colours) {
  const canvas = document.createElement('canvas').getContext('2d');
  for (const colour of colours.filter(Boolean))
    Object.assign(canvas, { fillStyle: colour }).fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = canvas.getImageData(0, 0, 1, 1).data;
  expect(alpha).to.equal(255);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** Each property, a value for it, and the styles that it must reach. */
const REACH = {
  table: [RED, (seat) => [seat.find('[part=table]')], 'backgroundColor'],
  dialog: [RED, (seat) => [seat.find('dialog')], 'backgroundImage'],
  text: [
    RED,
    (seat) => [seat.find('.status b'), seat.find('.toolbar span'), seat.find('dialog h2')],
    'color',
  ],
  accent: [RED, (seat) => [seat.find('dialog .primary')], 'backgroundColor'],
  font: [
    'monospace',
    (seat) => [seat.find('.toolbar span'), seat.find('dialog button'), inCard(seat, '[rank]')],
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
    await seat.choose('Menu', 'Backup');
    const { style } = seat.game.parentNode;
    for (const [name, [value, elementsOf, reached]] of Object.entries(REACH)) {
      style.setProperty(`--spider-${name}`, value);
      for (const element of elementsOf(seat))
        expect(getComputedStyle(element)[reached], name).to.include(value);
      style.removeProperty(`--spider-${name}`);
    }
  });

  const STRIPES = 'linear-gradient(navy, black)';
  for (const style of [
    'table: white',
    'table: #223',
    'table: transparent',
    `table: ${STRIPES}`,
    'table: transparent; --spider-text: white',
    `table: ${STRIPES}; --spider-text: #222`,
  ]) {
    it(`keeps a dialog opaque and readable with only --spider-${style}`, async () => {
      const seat = await mount({ style: `--spider-${style}` });
      await seat.choose('Menu');
      const { backgroundColor, backgroundImage, color } = getComputedStyle(seat.find('dialog'));
      const tint = /\w+\([^()]*\)/.exec(backgroundImage)?.[0];
      expect(Math.abs(lightnessOf(color) - lightnessOf(backgroundColor, tint))).to.be.above(150);
    });
  }

  for (const [theme, face] of [
    ['dark', '#fffdf5'],
    ['green', '#123'],
  ]) {
    it(`keeps suits readable on a page's ${face} cards in the ${theme} theme`, async () => {
      const seat = await mount({
        attributes: `storage-key="none" theme="${theme}"`,
        style: `--spider-card-face: ${face}`,
        line: lineAlong(4, 40),
      });
      for (const suit of ['spades', 'hearts']) {
        expect(
          Math.abs(lightnessOf(getComputedStyle(inCard(seat, `[suit=${suit}]`)).color) - lightnessOf(face)),
        ).to.be.above(110);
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
    const looks = ['green', 'dark', 'light', 'contrast'].map(
      (theme) => ((seat.game.theme = theme), getComputedStyle(seat.find('[part=table]')).backgroundColor),
    );
    expect(new Set(looks).size).to.equal(4);
  });
});
