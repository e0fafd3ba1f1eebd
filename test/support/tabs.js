import { Controller } from '../../src/controller/controller.ts';

export const PLACE = { storageKey: '', suits: 1, deal: 1 };
export const PLACE_KEY = 'game:1:1:';

/** A game with its own memory, as each tab has. `news` lists what it has said about storage. */
export async function openTab(place = PLACE, link = undefined) {
  const controller = new Controller();
  const tab = Object.assign(controller.sitting, {
    controller,
    news: [],
    undo: () => controller.undo(),
    redo: () => controller.redo(),
  });
  Object.defineProperty(tab, 'state', { get: () => controller.snapshot?.state });
  controller.subscribe(({ type, news }) => type === 'storage' && tab.news.push(news));
  await tab.open(place, link);
  return tab;
}

export function playAll(tab, moves) {
  for (const move of moves) if (!tab.play(move)) throw new Error(`refused: ${JSON.stringify(move)}`);
}
