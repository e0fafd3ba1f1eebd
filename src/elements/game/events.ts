import type { Controller } from '../../controller/controller.js';
import type { GameState } from '../../controller/state.js';
import type { AskedGame } from '../page.js';

export type SpiderEvent = CustomEvent<{ state: GameState }>;

export type SpiderBeforeStartEvent = CustomEvent<{
  state: GameState;
  /** The level of the game that is asked for. */
  suits: 1 | 2 | 4;
  /** Its date, as "2027-01-14", if it is a daily. */
  date: string | null;
  /** Holds the new game until the promise settles, or for a minute. `false` refuses it. Call it before the listener returns. */
  waitFor: (promise: PromiseLike<unknown>) => void;
}>;

/** `status` comes from `accounts.js`: that of the server's reply, or 0 if none came. */
export type SpiderStorageErrorEvent = CustomEvent<{ state: GameState; status?: number }>;

export interface SpiderEventMap {
  'spider-before-start': SpiderBeforeStartEvent;
  'spider-start': SpiderEvent;
  'spider-change': SpiderEvent;
  'spider-run': SpiderEvent;
  'spider-win': SpiderEvent;
  'spider-stuck': SpiderEvent;
  'spider-hint': SpiderEvent;
  'spider-save': SpiderEvent;
  'spider-storage-error': SpiderStorageErrorEvent;
}

const dispatch = (
  host: HTMLElement,
  type: keyof SpiderEventMap,
  detail: object,
  cancelable = false,
): boolean =>
  host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, cancelable, detail }));

export function announceStart(
  host: HTMLElement,
  state: GameState,
  asked: AskedGame,
): PromiseLike<unknown>[] | false {
  const holds: PromiseLike<unknown>[] = [];
  const waitFor = (promise: PromiseLike<unknown>): void => void holds.push(promise);
  return dispatch(host, 'spider-before-start', { state, ...asked, waitFor }, true) && [...holds];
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

  controller.game.onSaved = () => controller.state && fire(controller.state, 'spider-save');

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
