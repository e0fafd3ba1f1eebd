import type { SpiderGame } from '../../src/index.js';

/** Turning the wheel this far without a pause is meant. A brush of a touchpad comes to much less. */
const MEANT = { px: 600, pauseMs: 400 };

const canScrollDown = (node: EventTarget): boolean =>
  node instanceof Element &&
  /auto|scroll/.test(getComputedStyle(node).overflowY) &&
  node.scrollTop + node.clientHeight < node.scrollHeight - 1;

/** Keeps a stray turn of the wheel from scrolling a game under way out of sight. */
export function guardWheel(game: SpiderGame): void {
  let turned = 0;
  let lastAt = 0;
  const guard = (event: WheelEvent): void => {
    const isUnderWay = !!game.state?.moveCount && game.state.status !== 'won';
    const isDown = event.deltaY > Math.abs(event.deltaX) && !event.ctrlKey && !event.shiftKey;
    if (!isUnderWay || !isDown || scrollY > 0) return;
    const path = event.composedPath();
    // A long dialog takes the wheel as far as its end.
    if (path.slice(0, path.indexOf(game)).some(canScrollDown)) return;
    turned = (event.timeStamp - lastAt < MEANT.pauseMs ? turned : 0) + event.deltaY;
    lastAt = event.timeStamp;
    if (turned < MEANT.px) event.preventDefault();
  };
  // The game keeps a wheel over its dialogs from bubbling.
  game.addEventListener('wheel', guard, { capture: true, passive: false });
}
