import fc from 'fast-check';
import { legalMoves } from '../../src/engine/moves.ts';
import { dailiesOf, device, entriesOf, factsOf, rowsOf, winningLine } from '../support/devices.js';
import { passTime, playAll, setDate } from '../support/tabs.js';
import { Ledger } from './ledger.js';

/* Three devices play the same dailies and games at random, and pass backups to each other. */

const START = new Date('2027-01-14T12:00').getTime();
const YEAR = 365 * 86_400_000;
const DATES = ['2025-01-10', '2025-01-11'];

/** One device, the events that have reached it, and how far out its clock is. */
export class Player {
  known = new Set();
  clockError = 0;
  #leaving;

  constructor(tab, ledger) {
    Object.assign(this, { tab, ledger });
  }

  /** Makes some moves, after any that it takes back, and notes what they mean. */
  play(line, backTo = this.tab.state.moveCount) {
    const { tab, ledger, known } = this;
    const before = tab.record;
    const { game, status } = factsOf(before);
    const replaced = tab.snapshot.replaced;
    if (!tab.goTo(backTo) && !line[0]) return;
    playAll(tab, line);
    const given = replaced && factsOf(replaced).game;
    if (given && given === this.#leaving)
      ledger.add(known, { type: 'loss', game: given, at: replaced.playedAt, by: this });
    this.#leaving = undefined;
    const after = before.begun && before.playedAt;
    const begin = after
      ? [...ledger.all].find(({ name }) => name === after).begin
      : ledger.add(known, { type: 'begin', game });
    ledger.add(known, { type: 'move', game, name: Date.now(), after, begin, isLost: status === 'lost' });
    if (status !== 'under-way' || tab.state.status !== 'won') return;
    const { score, moveCount, time, assisted, hints, undos } = tab.snapshot.state;
    const help = assisted ? 2 : Number(hints + undos > 0);
    ledger.add(known, {
      type: 'win',
      game,
      day: before.day,
      by: this,
      score,
      moveCount,
      time: time || 1,
      assisted,
      help,
    });
  }

  ACTIONS = {
    move: (pick) => {
      const legal = legalMoves(this.tab.snapshot.step.table);
      if (legal[0]) this.play([legal[pick % legal.length]]);
    },
    advance: (pick) => this.play(winningLine(this.tab.state.deal).slice(0, 1 + (pick % 30)), 0),
    undo: () => this.play([], Math.max(0, this.tab.state.moveCount - 1)),
    restart: () => this.play([], 0),
    win: () => this.play(winningLine(this.tab.state.deal), 0),
    hint: () => this.tab.state.moveCount < 3 && this.tab.hint(),
    solver: () => this.tab.state.moveCount < 31 && this.tab.solve(),
    new: async () => {
      const { game, status } = factsOf(this.tab.record);
      if (this.tab.record.begun && status === 'under-way' && !this.tab.record.day) this.#leaving = game;
      await this.tab.newGame({ suits: 1, deal: 1 });
    },
    daily: (pick) => this.tab.newGame({ suits: 1, deal: DATES[pick % DATES.length] }, { isGivingUp: false }),
    reopen: async (pick) => {
      const games = await this.tab.listed();
      if (games[0]) await this.tab.reopen(games[pick % games.length]);
    },
    setting: (pick) => this.tab.changeSettings({ theme: ['green', 'dark', 'light'][pick % 3] }),
    clock: (pick) => (this.clockError = [0, YEAR, -YEAR][pick % 3]),
    reset: () => {
      this.tab.profile.resetStatistics();
      this.ledger.add(this.known, { type: 'reset' });
    },
  };

  async export() {
    return { text: await this.tab.export(), known: new Set(this.known), by: this };
  }

  async import({ text, known }) {
    await this.tab.import(text);
    for (const event of known) this.known.add(event);
  }

  /** All that the player can see. */
  async view() {
    const { tab } = this;
    return {
      figures: tab.statistics,
      rows: await rowsOf(tab),
      dailies: dailiesOf(tab),
      theme: tab.profile.settings.theme,
      entries: await entriesOf(tab),
      known: new Set(this.known),
    };
  }
}

const SELDOM = ['move', 'advance', 'undo', 'restart', 'hint', 'solver', 'setting', 'clock', 'reset'];
const OFTEN = [
  'win',
  'win',
  'new',
  'new',
  'new',
  'daily',
  'daily',
  'reopen',
  'send',
  'send',
  'send',
  'resend',
];
const STEP = fc.tuple(fc.nat(2), fc.constantFrom(...SELDOM, ...OFTEN), fc.nat(999));

/** Plays a script, and notes what the device showed before and after each step. The last three backups are of the end. */
async function play(script) {
  const ledger = new Ledger();
  setDate(START);
  const players = [];
  while (players.length < 3) players.push(new Player(await device(), ledger));
  const [backups, steps] = [[], []];
  for (const [step, [index, action, pick]] of script.entries()) {
    const player = players[index];
    passTime(1000);
    setDate(START + 1000 * (step + 1) + player.clockError);
    if (action === 'send') backups.push(await players[(index + 1 + (pick % 2)) % 3].export());
    const backup = !player.ACTIONS[action] && backups.at(action === 'send' ? -1 : pick % backups.length);
    const before = backup && (await player.view());
    await (backup ? player.import(backup) : player.ACTIONS[action]?.(pick));
    steps.push({ before, after: await player.view() });
  }
  for (const player of players) backups.push(await player.export());
  return { ledger, players, backups, steps, hasResets: script.some(([, action]) => action === 'reset') };
}

/** Every other script has no reset. */
export async function simulate({ seed, numRuns }) {
  const runs = [];
  for (const script of fc.sample(fc.array(STEP, { minLength: 50, maxLength: 50 }), {
    seed,
    numRuns,
    unbiased: true,
  }))
    runs.push(await play(script.filter(([, action]) => action !== 'reset' || runs.length % 2)));
  return runs;
}
