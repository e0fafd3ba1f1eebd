import { Controller } from '../../src/controller/controller.ts';

export const PLACE = { storageKey: '', suits: 1, deal: 1 };
export const PLACE_KEY = 'game:1:1:';

/** A controller with its own memory, as each tab has. `news` lists what it has said about storage. */
export async function openTab(place = PLACE, link = undefined) {
  const tab = Object.assign(new Controller(), { news: [] });
  tab.on('storage', (news) => tab.news.push(news));
  await tab.open(place, link);
  return tab;
}

export function playAll(tab, moves) {
  for (const move of moves) if (!tab.play(move)) throw new Error(`refused: ${JSON.stringify(move)}`);
}
