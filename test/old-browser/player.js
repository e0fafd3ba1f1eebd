import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 20_000;

/** WebDriver's codes for the keys that have no character. */
export const KEYS = { control: '\uE009', escape: '\uE00C' };

const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };

/** Someone at the page's game, with a real mouse and keyboard. */
export class Player {
  constructor(firefox) {
    this.firefox = firefox;
  }

  /** Runs a function in the page, with the game as its first argument. */
  run(task, ...args) {
    const script = `return (${task})(document.querySelector('spider-game'), ...arguments)`;
    return this.firefox.post('execute/sync', { script, args });
  }

  /** The first true result of `run`. */
  async waitFor(what, task, ...args) {
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
      const result = await this.run(task, ...args);
      if (result) return result;
      await sleep(25);
    }
    throw new Error(`Waited in vain for ${what}`);
  }

  async open(url) {
    await this.firefox.post('url', { url });
    await this.#waitForTable();
  }

  async reload() {
    await this.firefox.post('refresh');
    await this.#waitForTable();
  }

  state = () => this.run((game) => game.state);

  boxOf = (element) => this.run((_, element) => element.getBoundingClientRect().toJSON(), element);

  part = (name) =>
    this.waitFor(`the ${name}`, (game, name) => game.shadowRoot.querySelector(`[part~=${name}]`), name);

  /** The button or labelled control in reach whose name starts with `name`. */
  control(name) {
    const find = (game, name) =>
      [...game.shadowRoot.querySelectorAll('button, label')].find(
        (control) =>
          (control.getAttribute('aria-label') ?? control.textContent).trim().startsWith(name) &&
          control.getClientRects().length &&
          !control.closest('[inert]'),
      );
    return this.waitFor(`the control "${name}"`, find, name);
  }

  /** The notice in sight whose text matches. */
  notice(pattern) {
    const find = (game, source) =>
      [...game.shadowRoot.querySelectorAll('[part~=notice]')].find(
        (notice) => notice.getClientRects().length && new RegExp(source).test(notice.textContent),
      );
    return this.waitFor(`a notice like ${pattern}`, find, pattern.source);
  }

  async click(name) {
    const control = await this.control(name);
    await this.#waitForRest();
    await this.run((_, control) => control.scrollIntoView({ block: 'nearest' }), control);
    const { x, y, width, height } = await this.boxOf(control);
    await this.#useMouse(moveTo({ x: x + width / 2, y: y + height / 2 }), DOWN, UP);
  }

  /** Holds the keys down together, then lets go. */
  press(...keys) {
    const actions = ['keyDown', 'keyUp'].flatMap((type) => keys.map((value) => ({ type, value })));
    return this.firefox.post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** Drags `[from, to, count]`, or clicks the stock for `'deal'`, and waits for the move to count. */
  async play(move) {
    const { moveCount } = await this.state();
    await (move === 'deal' ? this.click('Stock') : this.#drag(...move));
    await this.waitForMoveCount(moveCount + 1);
  }

  waitForMoveCount = (count) =>
    this.waitFor(`move ${count}`, (game, count) => game.state.moveCount === count, count);

  /** A second game on the same slot shows what has reached storage. */
  waitForSave() {
    return this.run((game) => game.saved);
  }

  async #drag(from, to, count) {
    await this.#waitForRest();
    const measure = (game, from, to, count) => {
      const columns = game.shadowRoot.querySelectorAll('[part~=column]');
      const card = [...columns[from].querySelectorAll('[part~=card]')].at(-count);
      return [card, columns[to]].map((element) => element.getBoundingClientRect().toJSON());
    };
    const [card, column] = await this.run(measure, from, to, count);
    // A covered card shows only a strip at its top.
    const start = { x: card.x + card.width / 2, y: card.y + 4 };
    const end = { x: column.x + column.width / 2, y: start.y + 20 };
    const halfway = { x: (start.x + end.x) / 2, y: end.y };
    await this.#useMouse(moveTo(start), DOWN, moveTo(halfway), moveTo(end), UP);
  }

  #useMouse(...actions) {
    return this.firefox.post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async #waitForTable() {
    await this.waitFor('the table', (game) => game.state && !!game.shadowRoot.querySelector('[part~=card]'));
  }

  #waitForRest() {
    return this.waitFor('the cards to land', (game) =>
      game.shadowRoot
        .getAnimations()
        .every(
          ({ playState, effect }) =>
            playState !== 'running' || effect.getComputedTiming().endTime === Infinity,
        ),
    );
  }
}
