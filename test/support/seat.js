import { expect, fixtureCleanup, fixtureSync, nextFrame } from '@open-wc/testing';
import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { nextTask } from './clock.js';

export { passTime, setDate } from './clock.js';

const STILL = 'width: 760px; height: 520px; --spider-motion: 0s';

export const press = async (...keys) => {
  for (const key of keys) await sendKeys({ press: key });
};

/** A point just inside the top of an element, which on a covered card is the strip that shows. */
export function pointOn(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + (element.localName === 'spider-card' ? 5 : height / 2)].map(Math.round);
}

export const moveMouse = (position) => sendMouse({ type: 'move', position });

/** A game learns its size in its first frame, and that ends any press. No person can press before then. */
const seen = nextFrame;

export async function mouseDown(position) {
  await seen();
  await moveMouse(position);
  await sendMouse({ type: 'down' });
}
export const mouseUp = () => sendMouse({ type: 'up' });

/** Two clicks that are further apart than this are never a double click. */
const APART_PX = 18;
let lastClick = [0, 0];

/** One click. It keeps clear of the last, so as not to be taken for the second half of a double click. */
export async function click(element) {
  await seen();
  element.scrollIntoView({ block: 'nearest' });
  const [x, y] = pointOn(element);
  const isNear = Math.hypot(x - lastClick[0], y - lastClick[1]) < APART_PX;
  lastClick = [isNear ? x + (x < lastClick[0] ? -APART_PX : APART_PX) : x, y];
  await sendMouse({ type: 'click', position: lastClick });
}

/** A mounted game, with ways to look at it and play it as a person does. */
export class Seat {
  constructor(game) {
    Object.assign(this, {
      game,
      root: game.shadowRoot,
      controller: game[Symbol.for('spider-game.controller')],
    });
  }

  find = (selector) => this.root.querySelector(selector);
  all = (selector) => [...this.root.querySelectorAll(selector)];
  column = (index) => this.all('spider-column')[index];
  /** The card that has `count - 1` cards on it. */
  card = (column, count = 1) => [...this.column(column).children].at(-count);
  cards = (column) => this.game.state.columns[column].cards.join(' ');
  columnsMarked = (mark) =>
    this.all('spider-column').flatMap((column, index) =>
      column.matches(`[data-${mark}]`) || column.querySelector(`[data-${mark}]`) ? [index] : [],
    );

  get spoken() {
    return this.all('.unseen[aria-live]')
      .map((region) => region.textContent)
      .join(' ')
      .trim();
  }

  get caption() {
    return this.find('.caption:not([hidden])')?.textContent;
  }

  get notices() {
    return this.all('.notice p').map((text) => text.textContent);
  }

  get dialogTitle() {
    return this.find('[part=dialog][open] h2')?.textContent;
  }

  get time() {
    return this.all('.status b')[2].textContent;
  }

  get focused() {
    return this.root.activeElement;
  }

  hasButton(name) {
    return this.all(this.dialogTitle ? 'dialog button' : 'button').find(
      (button) =>
        button.offsetParent &&
        (button.getAttribute('aria-label') ?? button.textContent).trim().startsWith(name),
    );
  }

  button = (name) => this.hasButton(name) ?? expect.fail(`no button named ${name}`);

  async choose(...names) {
    for (const name of names) await click(this.button(name));
  }

  focusTable = () => this.find('.columns [tabindex="0"]').focus();

  /** Picks a card up and carries it over a column, without letting go. */
  async carry(card, to) {
    if (pointOn(card)[1] > innerHeight - 40) card.scrollIntoView({ block: 'center' });
    const [x, y] = pointOn(card);
    await mouseDown([x, y]);
    await moveMouse([x, y + 12]);
    await moveMouse(Array.isArray(to) ? to : [pointOn(this.column(to))[0], y + 30]);
  }

  async drag(card, to) {
    await this.carry(card, to);
    await mouseUp();
  }

  /** A dragged card is held by a paused animation. */
  get #moving() {
    return this.root.getAnimations().filter(({ playState }) => playState !== 'paused');
  }

  /** Resolves when the page has been laid out and observed, and nothing moves. */
  async drawn() {
    do {
      await Promise.allSettled(this.#moving.map(({ finished }) => finished));
      await nextFrame();
      await nextFrame();
      await nextTask();
    } while (this.#moving.length);
  }

  /** Resolves when the game has nothing left to do until the player acts, or the clock moves. */
  async settled() {
    await this.controller.settled();
    await this.drawn();
  }

  /** The cards on screen are the engine's, and each rests in its own column, on the table. */
  async expectInPlace() {
    await this.drawn();
    const table = this.find('.board').getBoundingClientRect();
    this.game.state.columns.forEach(({ hidden, cards }, index) => {
      const elements = [...this.column(index).children];
      const names = elements.map((card) =>
        card.faceDown ? '?' : card.rank.replace('10', 'T') + card.suit[0].toUpperCase(),
      );
      expect(names).to.eql([...Array(hidden).fill('?'), ...cards]);
      const column = this.column(index).getBoundingClientRect();
      let above = -Infinity;
      for (const { left, top, bottom } of elements.map((card) => card.getBoundingClientRect())) {
        expect(left).to.be.closeTo(column.left, 1);
        expect(top).to.be.above(above);
        expect(bottom).to.be.at.most(table.bottom + 1);
        above = top;
      }
    });
  }
}

/** Mounts markup that holds one game. `line` is a game to put on its table, as text. */
export async function sitAt(markup, { line } = {}) {
  const mounted = fixtureSync(markup);
  const game = mounted.querySelector('spider-game') ?? mounted;
  await game.ready;
  if (line) game.importGame(line);
  return new Seat(game);
}

export const gameMarkup = ({ attributes = 'storage-key="none" suits="2" deal="617"', style = '' } = {}) =>
  `<spider-game ${attributes} style="${STILL}; ${style}"></spider-game>`;

/** The list of events of these types that will reach the document. */
export function record(...types) {
  const events = [];
  for (const type of types)
    document.addEventListener(type, (event) => events.push(event), { signal: listening.signal });
  return events;
}

let listening = new AbortController();

afterEach(async () => {
  listening.abort();
  listening = new AbortController();
  fixtureCleanup();
  await resetMouse();
  scrollTo(0, 0);
});
