import type { SpiderGame } from '../../src/index.js';

/** The page's game. Until `whenReady` resolves it may have only its attributes. */
export const game: SpiderGame = document.querySelector('spider-game')!;

export async function whenReady(): Promise<void> {
  await customElements.whenDefined('spider-game');
  await game.ready;
}

/** Waits for a lull, so that the rest of the page takes no time from the game. */
export const whenIdle = (): Promise<unknown> =>
  new Promise((resolve) => {
    // eslint-disable-next-line floor/script -- Safari takes the other branch.
    if (typeof requestIdleCallback === 'function') requestIdleCallback(resolve, { timeout: 1000 });
    else setTimeout(resolve, 100);
  });
