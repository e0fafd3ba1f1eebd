import { Controller } from '../../src/controller/controller.ts';
import { Keeper } from '../../src/storage/keeper.ts';
import { saved } from './database.js';
import { stub } from './stubs.js';

export const PLACE = { storageKey: '', suits: 1, deal: 1 };
export const DAILY = { storageKey: '', suits: 1, deal: 'daily' };

/** One game on a page. `news` lists what it has said about storage, and `wins` each first win's score. */
class Tab extends Controller {
  news = [];
  wins = [];

  constructor(keeper) {
    super(keeper);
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

  newGame = (choice) => this.sitting.newGame(choice);
  games = () => this.profile.games(this.record.storageKey);

  async comeBack() {
    this.sitting.refresh();
    await this.sitting.keeper.sync();
  }
}

/** A game with its own memory, as each tab has, unless it is given the keeper of a game on the same page. */
export async function openTab(place = PLACE, { link, keeper = new Keeper({ isStored: true }) } = {}) {
  const tab = new Tab(keeper);
  await tab.sitting.open(place, link);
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
