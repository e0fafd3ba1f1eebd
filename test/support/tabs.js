import { Coach } from '../../src/activities/coach.ts';
import { Controller } from '../../src/controller/controller.ts';
import { Store } from '../../src/storage/store.ts';
import { TabMemory } from '../../src/storage/tab-memory.ts';
import { formatBackup } from '../../src/storage/backup.ts';
import { forEachLevel } from '../../src/storage/totals.ts';
import { saved } from './database.js';

export { passTime, setDate } from './clock.js';

export const PLACE = { storageKey: '', suits: 1, deal: 1 };
export const DAILY = { storageKey: '', suits: 1, deal: 'daily' };

/** One game on a page. `news` lists what it has said about storage, and `wins` each first win's score. */
class Tab extends Controller {
  news = [];
  wins = [];
  coach = new Coach(this);

  // A script's calls
  open = (place, link) => this.game.open(place, link);
  leaveLink = () => this.game.leaveLink();
  newGame = (...choice) => this.game.newGame(...choice);
  importGame = (game) => this.game.importGame(game);
  reopen = (play) => this.game.reopen(play);
  play = (move) => this.game.play(move);
  undo = () => this.game.undo();
  redo = () => this.game.redo();
  goTo = (moveCount) => this.game.goTo(moveCount);
  solve = () => this.coach.solver.solve();
  refresh = () => this.profile.refresh();
  games = () => this.profile.games();
  changeSettings = (changes) => this.profile.changeSettings(changes);

  get saved() {
    return this.game.store.saved();
  }

  constructor(store) {
    super({ of: (player) => (player === store.player ? store : storeOfTab(new Map(), player)) });
    this.store = store;
    this.subscribe(({ change, storage = [] }, snapshot) => {
      this.news.push(...storage);
      if (change?.firstWin) this.wins.push(snapshot.state.score);
    });
  }

  /** Without the time, which goes on while a test looks. */
  get state() {
    return this.snapshot && { ...this.snapshot.state, time: undefined };
  }

  get record() {
    return this.snapshot.play;
  }

  get statistics() {
    return forEachLevel((suits) => this.snapshot.past.history.totals(suits));
  }

  /** The play that stands for each row of Your games. */
  listed = async () => (await this.games()).map(({ main }) => main);

  export = async () => formatBackup((await this.profile.backup()).backup);

  async import(text) {
    await this.profile.merge(await this.profile.readBackup(text));
  }

  /** The one on show. */
  get activity() {
    return this.activities.top;
  }

  /** A player's command, and all that it sets going. */
  async press(command, ...parts) {
    this.run(command, ...parts);
    await this.settled();
  }
}

const opened = [];
afterEach(() => opened.splice(0).forEach((tab) => tab.setInPage(false)));

/** `notes` stands for a tab's sessionStorage, which a reload of that tab would keep. */
export const storeOfTab = (notes = new Map(), player = '') =>
  new Store(
    new TabMemory(() => ({ getItem: (key) => notes.get(key), setItem: (key, text) => notes.set(key, text) })),
    player,
  );

/** A game with its own memory, as each tab has, unless it is given the store of a game on the same page. */
export async function openTab(place = PLACE, { link, store = storeOfTab(new Map(), place.player) } = {}) {
  const tab = new Tab(store);
  opened.push(tab);
  await tab.open(place, link);
  await tab.refresh();
  return tab;
}

/** A new visit, once the saves of the last are written. */
export async function reopen(place, options) {
  await saved();
  return openTab(place, options);
}

export function playAll(tab, moves) {
  for (const move of moves) if (!tab.play(move)) throw new Error(`refused: ${JSON.stringify(move)}`);
}

export async function win(tab) {
  playAll(tab, (await tab.solve()).moves);
}
