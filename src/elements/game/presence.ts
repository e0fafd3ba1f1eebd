import { followLanguage, stopFollowingLanguage } from '../language.js';
import type { Screen } from './screen.js';

/** Ties a game to the page that it is in. Returns the call that frees all of it again. */
export function joinPage(host: HTMLElement, screen: Screen): () => void {
  const { analyst, board, controller, dialogs, expander, frame, hinter, playback, sounds, voice } =
    screen.stage;
  const listeners = new AbortController();
  const { signal } = listeners;

  const rest = (): void => {
    controller.resting = signal.aborted || document.hidden || dialogs.isOpen;
  };
  const lookAgain = (): void => {
    rest();
    if (!document.hidden) controller.refresh();
  };
  dialogs.onToggle = rest;
  document.addEventListener('visibilitychange', lookAgain, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && lookAgain(), { signal });
  addEventListener('focus', lookAgain, { signal });
  addEventListener('blur', () => screen.settle(), { signal });
  document.addEventListener('keydown', (event) => screen.keys.pressOnPage(event), { signal });

  // A notice changes the board's height and no card's column, so only the frame's size ends a drag.
  let size = '';
  const sizes = new ResizeObserver(() => {
    const before = size;
    size = `${frame.offsetWidth} ${frame.offsetHeight}`;
    if (before && before !== size) screen.settle();
    screen.measure();
    // An observer must not resize what it observes, and the button takes room from the columns.
    if (before !== size) requestAnimationFrame(() => expander.hideIfNeedless());
  });
  sizes.observe(frame);
  sizes.observe(board.columns[0]!);
  followLanguage(host, (wording) => screen.reword(wording));
  lookAgain();
  analyst.resume();

  return () => {
    listeners.abort();
    sizes.disconnect();
    stopFollowingLanguage(host);
    rest();
    screen.settle();
    playback.paused = true;
    analyst.cancel();
    hinter.cancel();
    voice.hush();
    sounds.close();
    expander.toggle(false);
  };
}
