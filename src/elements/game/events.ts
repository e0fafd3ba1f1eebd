import type { Controller } from '../../controller/controller.js';
import type { GameState } from '../../controller/state.js';

export type SpiderEvent = CustomEvent<{ state: GameState }>;

export type SpiderBeforeStartEvent = CustomEvent<{
  state: GameState;
  /** Holds the new game until the promise settles, or for a minute. Call it before the listener returns. */
  waitFor: (promise: PromiseLike<unknown>) => void;
}>;

export interface SpiderEventMap {
  'spider-before-start': SpiderBeforeStartEvent;
  'spider-start': SpiderEvent;
  'spider-change': SpiderEvent;
  'spider-run': SpiderEvent;
  'spider-win': SpiderEvent;
  'spider-stuck': SpiderEvent;
  'spider-hint': SpiderEvent;
  'spider-save': SpiderEvent;
  'spider-storage-error': SpiderEvent;
}

function dispatch(host: HTMLElement, type: keyof SpiderEventMap, detail: object): void {
  host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
}

export function announceStart(host: HTMLElement, state: GameState): PromiseLike<unknown>[] {
  const holds: PromiseLike<unknown>[] = [];
  dispatch(host, 'spider-before-start', {
    state,
    waitFor: (promise: PromiseLike<unknown>) => void holds.push(promise),
  });
  return [...holds];
}

/** Tells the page what the controller announces. */
export function relayEvents(controller: Controller, host: HTMLElement): void {
  const queue: [keyof SpiderEventMap, GameState][] = [];
  /** A listener may play a move. Its events wait their turn, so that every listener ends on the latest state. */
  const fire = (state: GameState, ...types: (keyof SpiderEventMap | false | undefined)[]): void => {
    const isFiring = queue.length > 0;
    for (const type of types) if (type) queue.push([type, state]);
    if (isFiring) return;
    for (const [type, state] of queue) dispatch(host, type, { state });
    queue.length = 0;
  };
  let last: GameState | undefined;

  controller.onSaved = () => controller.state && fire(controller.state, 'spider-save');

  controller.subscribe((news, snapshot) => {
    if (!snapshot) return;
    const { state } = snapshot;
    const { cause, outcome, firstWin } = news.change ?? {};
    // With no change of table, it may be the status that has changed: a slow proof that the game is stuck.
    const isChanged = !!cause || state.status !== last?.status;
    const isNewlyStuck = state.status === 'stuck' && (last?.status !== 'stuck' || cause === 'load');
    last = state;
    fire(
      state,
      cause === 'new' && 'spider-start',
      isChanged && 'spider-change',
      ...(cause === 'move' ? outcome!.finished.map(() => 'spider-run' as const) : []),
      firstWin && 'spider-win',
      isNewlyStuck && 'spider-stuck',
      news.advice === 'hint' && 'spider-hint',
      news.storage?.some((kind) => kind !== 'savingAgain' && kind !== 'overtaken') && 'spider-storage-error',
    );
  });
}
