import type { SpiderGame } from '../../src/index.js';

/** Turning the wheel this far without a pause is meant. A brush of a touchpad comes to much less. */
const MEANT = { px: 600, pauseMs: 400 };

/** Keeps a stray turn of the wheel from scrolling a game under way out of sight. */
export function guardWheel(game: SpiderGame): void {
  let turned = 0;
  let lastAt = 0;
  const guard = (event: WheelEvent): void => {
    const isOnTable = !event
      .composedPath()
      .some((node) => (node as Partial<Element>).matches?.('dialog, [part=notice]'));
    const isUnderWay = !!game.state?.moveCount && game.state.status !== 'won';
    if (!isOnTable || !isUnderWay || event.ctrlKey || scrollY > 0) return;
    turned = (event.timeStamp - lastAt < MEANT.pauseMs ? turned : 0) + event.deltaY;
    lastAt = event.timeStamp;
    if (turned < MEANT.px) event.preventDefault();
  };
  game.addEventListener('wheel', guard, { passive: false });
}
