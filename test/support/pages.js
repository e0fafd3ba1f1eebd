import { readFileSync } from 'node:fs';
import { dealTable, solve } from '../../dist/engine.js';
import { launchChromium } from './chromium.js';
import { serve } from './server.js';

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

export const GAMES = fixture('games');

/** A whole won game at each level. A move is `[from, to, count]`, or `'deal'`. */
export const WINS = Object.fromEntries(
  fixture('winning-lines').map(({ suits, number, score, moves }) => [
    suits,
    {
      deal: number,
      score,
      moves: moves.split(' ').map((word) => (word === 'deal' ? word : word.split(/[>x]/).map(Number))),
    },
  ]),
);

/** The engine's moves, in that form. */
export const lineOf = (moves) =>
  moves.map(({ type, from, to, count }) => (type === 'deal' ? type : [from, to, count]));

export const winningLineOf = (suits, deal) =>
  lineOf(solve(dealTable(suits, deal), { timeMs: Infinity }).moves);

/** Such a move as a game text has it. */
export const wordOf = (move) => (move === 'deal' ? 'x' : `${move[0]}${move[1]}${(move[2] + 9).toString(36)}`);

/** The moves of a game text, as `Visit.play` takes them. */
export const movesIn = (text) =>
  text
    .split('/')[4]
    .match(/x|.../g)
    .map((word) => (word === 'x' ? 'deal' : [+word[0], +word[1], parseInt(word[2], 36) - 9]));

export const DESKTOP = { viewport: { width: 1100, height: 760 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SCRIPT = '<script type="module" src="spider-solitaire.js"></script>';
export const FULL_WINDOW = '<style>body { margin: 0 } spider-game { height: 100vh }</style>';

export const pageOf = (body, head = SCRIPT + FULL_WINDOW) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title>${head}<body>${body}`;

const APART_PX = 16;

/** A whole page with a game on it, played through Playwright. */
export class Visit {
  errors = [];

  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.stack || String(error)));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  /** Runs a function in the page, with the game as its first argument. */
  run(task, argument) {
    return this.page.evaluate(
      `(${task})(document.querySelector('spider-game'), ${JSON.stringify(argument)})`,
    );
  }

  async goto(url) {
    await (url ? this.page.goto(url) : this.page.reload());
    // Unlike `run`, this gives up in the end if the script is broken.
    await this.page.waitForFunction(() => customElements.get('spider-game'));
    await this.run((game) => game.ready);
    return this;
  }

  reload = () => this.goto();
  /** Without the time, which goes on while a test looks. */
  state = () => this.run((game) => game.state && { ...game.state, time: undefined });
  /** By any part of its name, except that "More" is also part of "Learn to win more". */
  button = (name) => this.page.getByRole('button', { name, exact: name === 'More' }).first();

  play(moves) {
    return this.run(
      (game, moves) => moves.forEach((move) => (move === 'deal' ? game.dealStock() : game.move(...move))),
      moves,
    );
  }

  /** Where to press the card with `count - 1` cards on it, or the foot of the column if `count` is 0, or the stock. */
  pointOf(column, count = 0) {
    return this.run(
      (game, [column, count]) => {
        const root = game.shadowRoot;
        const element =
          column === 'deal'
            ? root.querySelector('[part=stock]')
            : root.querySelectorAll('spider-column')[column];
        const { x, y, width, height } = (
          count ? [...element.children].at(-count) : element
        ).getBoundingClientRect();
        return { x: x + width / 2, y: y + (count ? 4 : height * 0.9) };
      },
      [column, count],
    );
  }

  /** Presses Hint, and then clicks the card or the stock that it lights. Resolves to false if it lights nothing. */
  async followHint() {
    this.hintButton ??= await this.button('Hint').boundingBox();
    await this.page.mouse.click(this.hintButton.x + 20, this.hintButton.y + 20);
    await this.settled();
    const point = await this.litPoint();
    if (point) await this.page.mouse.click(point.x, point.y);
    return !!point;
  }

  litPoint() {
    return this.run((game) => {
      const box = game.shadowRoot
        .querySelector('[data-hint]:not([data-destination])')
        ?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + 3 };
    });
  }

  saved = () => this.run((game) => game.saved);
  /** Resolves when every search, read and save that has begun is over. */
  settled = () => this.run((game) => game[Symbol.for('spider-game.controller')].settled());

  /** Every record in the game's database, once the saves before it are written. */
  records() {
    return this.run(async (game) => {
      await game.saved;
      const answer = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open('spider-solitaire'));
      const store = database.transaction('records', 'readwrite').objectStore('records');
      const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      database.close();
      return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    });
  }

  /** Runs an installed clock on. Storage answers first, or the game would take it to be overdue. */
  async passTime(time) {
    await this.records();
    await this.page.clock.runFor(time);
  }

  /** All the figures of a level. */
  statistics = (suits) =>
    this.run(
      async (game, suits) =>
        (await game[Symbol.for('spider-game.controller')].profile.refresh()).history.totals(suits),
      suits,
    );

  /** Clicks buttons by name. One that lies under the last click is hit at its far side, or the two would be a double click. */
  async choose(...names) {
    for (const name of names) {
      let box;
      // A dialog that is drawn afresh takes its button away for a moment.
      while (!box)
        box = await this.button(name)
          .waitFor()
          .then(() => this.button(name).boundingBox());
      const { x, y, width, height } = box;
      const last = this.lastClick ?? { x: -APART_PX, y: -APART_PX };
      const isNear = Math.hypot(x + width / 2 - last.x, y + height / 2 - last.y) < APART_PX;
      const across = isNear ? (last.x < x + width / 2 ? width - 4 : 4) : width / 2;
      await this.button(name).click(isNear ? { position: { x: across, y: height / 2 } } : {});
      this.lastClick = { x: x + across, y: y + height / 2 };
    }
  }

  /** Plays the solver's line, less its last `leaving` moves. Resolves to those. */
  async win({ leaving = 0 } = {}) {
    const { moves } = await this.run((game) => game.solve());
    const line = lineOf(moves);
    await this.play(line.slice(0, line.length - leaving));
    return line.slice(line.length - leaving);
  }

  /** What is wrong with the table on screen, once it has come to rest. */
  faults() {
    return this.run(async (game) => {
      const root = game.shadowRoot;
      const frame = () => new Promise(requestAnimationFrame);
      const moving = () => root.getAnimations().filter(({ playState }) => playState !== 'paused');
      do
        await Promise.allSettled(moving().map(({ finished }) => finished))
          .then(frame)
          .then(frame);
      while (!game.state || moving().length);
      const faults = [...root.querySelectorAll('.ghosts > *, [data-dragged]')].map(
        (card) => `stray ${card.outerHTML}`,
      );
      root.querySelectorAll('.columns spider-column').forEach((column, index) => {
        if (column.hidden) return faults.push(`column ${index} is hidden`);
        const { hidden, cards } = game.state.columns[index];
        const names = [...column.children].map((card) =>
          card.faceDown ? '?' : card.rank.replace('10', 'T') + card.suit[0].toUpperCase(),
        );
        if (String(names) !== String([...Array(hidden).fill('?'), ...cards]))
          faults.push(`column ${index} shows ${names}`);
        const room = column.getBoundingClientRect();
        const boxes = [...column.children].map((card) => card.getBoundingClientRect());
        const isAstray = ({ left, top, bottom }, depth) =>
          Math.abs(left - room.left) > 1 ||
          bottom > room.bottom + 1 ||
          (depth ? top <= boxes[depth - 1].top : Math.abs(top - room.top) > 1);
        if (boxes.some(isAstray)) faults.push(`column ${index} has a card out of place`);
      });
      return faults;
    });
  }

  /** Raw touch and pen input, which Playwright has no call for. */
  async send(method, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, parameters);
  }

  /** A real tap. It carries its own time, a second after the last, so it is never half of a double tap. */
  async tap(point) {
    this.tappedAt = Math.max((this.tappedAt ?? 0) + 1, Date.now() / 1000);
    const timestamp = this.tappedAt;
    await this.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await this.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.05,
    });
  }

  touch = (type, ...points) =>
    this.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ id, ...point })),
    });
}

const TEST_DATE = '2027-01-14';
/** From the real time to noon on that date, so that a clock which starts there never goes back between pages. */
const DATE_SHIFT = Date.parse(`${TEST_DATE}T12:00Z`) - Date.now();

/** A browser whose pages all think that it is `TEST_DATE`, so that no test plays the cards of the day on which it runs. */
export async function launchOnTestDate() {
  const browser = await launchChromium();
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext({ timezoneId: 'UTC', ...options });
    const shifting = await context.addInitScript((shift) => {
      const { now } = Date;
      window.Date = class extends Date {
        static now = () => now() + shift;
        constructor(...parts) {
          super(...(parts.length ? parts : [now() + shift]));
        }
      };
    }, DATE_SHIFT);
    // A test that sets the clock has chosen a date of its own.
    for (const name of ['install', 'setFixedTime']) {
      const setClock = context.clock[name].bind(context.clock);
      context.clock[name] = (time) => shifting.dispose().then(() => setClock(time));
    }
    return context;
  };
  return browser;
}

/** A browser, and a server for `dist/` and the pages that tests write. */
export async function openVenue() {
  const [server, browser] = await Promise.all([serve(), launchOnTestDate()]);
  server.pages.set('/favicon.ico', { body: '' });
  let pages = 0;
  return {
    server,
    browser,
    publish(body, headers) {
      const path = `/page-${pages++}.html`;
      server.pages.set(path, { body, headers });
      return server.origin + path;
    },
    /** A new visitor, unless `context` is that of an earlier one. */
    async visit(url, device = DESKTOP, context = undefined) {
      context ??= await browser.newContext({ reducedMotion: 'reduce', ...device });
      return new Visit(await context.newPage()).goto(url);
    },
    leave: () => Promise.all(browser.contexts().map((context) => context.close())),
    close: () => Promise.all([browser.close(), server.stop()]),
  };
}
