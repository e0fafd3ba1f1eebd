import { Controller } from '../../src/controller/controller.ts';
import { Store } from '../../src/storage/store.ts';
import { saved } from './database.js';
import { stub } from './stubs.js';

export const PLACE = { storageKey: '', suits: 1, deal: 1 };
export const DAILY = { storageKey: '', suits: 1, deal: 'daily' };

/** One game on a page. `news` lists what it has said about storage, and `wins` each first win's score. */
class Tab extends Controller {
  news = [];
  wins = [];

  constructor(store) {
    super(store);
    this.subscribe(({ type, news, firstWin }, snapshot) => {
      if (type === 'storage') this.news.push(news);
      if (firstWin) this.wins.push(snapshot.state.score);
    });
  }

  /** Without the time, which goes on while a test looks. */
  get state() {
    return this.snapshot && { ...this.snapshot.state, time: undefined };
  }

  get record() {
    return this.snapshot.record;
  }

  get statistics() {
    return this.profile.statistics;
  }

  newGame = (choice) => this.currentGame.newGame(choice);
  games = () => this.profile.games(this.record.storageKey);

  async comeBack() {
    this.currentGame.refresh();
    await this.currentGame.store.sync();
  }
}

/** A game with its own memory, as each tab has, unless it is given the store of a game on the same page. */
export async function openTab(place = PLACE, { link, store = new Store({ isStored: true }) } = {}) {
  const tab = new Tab(store);
  await tab.currentGame.open(place, link);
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

/** Sets the device's clock, in its own time zone, until the test ends. */
export function setDate(text) {
  const time = new RealDate(text).getTime();
  class FixedDate extends RealDate {
    constructor(...parts) {
      super(...(parts.length ? parts : [time]));
    }

    static now = () => time;
  }
  stub(window, 'Date', () => FixedDate);
}

const RealDate = Date;
