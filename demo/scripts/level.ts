import type { SpiderGame } from '../../src/index.js';

/**
 * Every page shows the player's one game, so a level's page only steers it. If there is nothing to lose, that game
 * is dealt again at the level. If one of another level is under way, it waits, as it does for any link.
 */
async function goToLevel(game: SpiderGame, suits: 1 | 2 | 4): Promise<void> {
  const { status, suits: current } = game.state!;
  // The moves in a game's text include those that a restart has undone.
  const isBegun = !!game.exportGame().split('/')[4];
  if (current === suits) return;
  if (status === 'won' || !isBegun) return game.newGame({ suits });
  history.replaceState(history.state, '', `?suits=${suits}${location.hash}`);
  dispatchEvent(new PopStateEvent('popstate'));
  return game.ready;
}

/** Keeps the two deals and the first drawing from being one long task. */
const nextTask = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));

/** Resolves when the table shows the page's level. A reload keeps whatever the player has chosen since. */
export async function followLevel(game: SpiderGame, isReady: Promise<void>): Promise<void> {
  const suits = Number(game.dataset.level) as 1 | 2 | 4;
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!suits || visit?.type !== 'navigate' || /[?&](suits|deal)=/i.test(location.search)) return isReady;
  game.classList.add('steering');
  await isReady;
  await nextTask();
  await goToLevel(game, suits);
  await nextTask();
  game.classList.remove('steering');
}
