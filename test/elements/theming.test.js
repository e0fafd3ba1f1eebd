import { expect, fixtureSync } from '@open-wc/testing';
import { lineAlong } from '../support/games.js';
import { mount } from '../support/mount.js';

const RED = 'rgb(201, 2, 3)';
const inCard = (seat, selector) => seat.find(`spider-column ${selector}`).shadowRoot.firstChild;

/** Each property, a value for it, and the styles that it must reach. */
const REACH = {
  table: [RED, (seat) => [seat.find('[part=table]'), seat.find('dialog')], 'backgroundColor'],
  dialog: [RED, (seat) => [seat.find('dialog')], 'backgroundColor'],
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
        expect(getComputedStyle(element)[reached], name).to.equal(value);
      style.removeProperty(`--spider-${name}`);
    }
  });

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
