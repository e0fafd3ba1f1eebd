import { dealTable } from '../../src/engine/deals.ts';
import { solve } from '../../src/solver/solve.ts';
import { WINS } from './games.js';
import { openTab, PLACE, playAll } from './tabs.js';

/** A browser of its own, which is memory alone. Out of the page, it starts no searches. */
export async function device(place = PLACE) {
  const tab = await openTab({ ...place, storageKey: 'none' });
  tab.setInPage(false);
  return tab;
}

export const send = async (from, to) => to.import(await from.export());

export async function swap(a, b) {
  await send(a, b);
  await send(b, a);
}

const lines = new Map([[1, WINS[1].moves]]);

/** The moves that win a one-suit deal. */
export function winningLine(deal) {
  if (!lines.has(deal)) lines.set(deal, solve(dealTable(1, deal)).moves);
  return lines.get(deal);
}

/** Wins the one-suit game on a table, from however far along its winning line it is. */
export const finish = (tab) => playAll(tab, winningLine(tab.state.deal).slice(tab.state.moveCount));

/** A play as a player could describe it. */
export const factsOf = ({ id, text, win, loss, assisted }) => ({
  game: id.split('/')[0],
  text,
  status: loss ? 'lost' : win ? 'won' : 'under-way',
  ...(win && { score: win.score, time: win.time, assisted }),
});

/** Each row of Your games, with its other plays. */
export const rowsOf = async (tab) =>
  (await tab.games()).map(({ main, others }) => ({ ...factsOf(main), others: others.map(factsOf) }));

export const dailiesOf = (tab) => [...tab.snapshot.past.history.dailies[1]].sort();

/** Everything that travels, in one order. */
export async function entriesOf(tab) {
  const lists = Object.values(JSON.parse(await tab.export())).filter(Array.isArray);
  return lists.map((list) => list.sort((a, b) => (a.id < b.id ? -1 : 1)));
}
