import type { Controller } from '../../controller/controller.js';
import type { GameState } from '../../controller/state.js';

export type SpiderEvent = CustomEvent<{ state: GameState }>;

export interface SpiderEventMap {
  'spider-start': SpiderEvent;
  'spider-change': SpiderEvent;
  'spider-run': SpiderEvent;
  'spider-win': SpiderEvent;
  'spider-stuck': SpiderEvent;
  'spider-storage-error': SpiderEvent;
}

/** Tells the page what the controller announces. */
export function relayEvents(controller: Controller, host: HTMLElement): void {
  const queue: [keyof SpiderEventMap, GameState][] = [];
  /** A listener may play a move. Its events wait their turn, so that every listener ends on the latest state. */
  const fire = (state: GameState, ...types: (keyof SpiderEventMap | false | undefined)[]): void => {
    const isFiring = queue.length > 0;
    for (const type of types) if (type) queue.push([type, state]);
    if (isFiring) return;
    for (const [type, state] of queue) {
      host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail: { state } }));
    }
    queue.length = 0;
  };
  let last: GameState | undefined;

  controller.subscribe((news, snapshot) => {
    if (!snapshot) return;
    const { state } = snapshot;
    if (news.type === 'storage' && news.news !== 'savingAgain' && news.news !== 'overtaken') {
      fire(state, 'spider-storage-error');
    }
    if (state === last) return;
    // With no change of table, it is the status that has changed: a slow proof that the game is stuck.
    const { cause, outcome, firstWin } = news.type === 'change' ? news : {};
    const isNewlyStuck = state.status === 'stuck' && (last?.status !== 'stuck' || cause === 'load');
    const runs = cause === 'move' ? outcome!.finished.map(() => 'spider-run' as const) : [];
    last = state;
    fire(
      state,
      cause === 'new' && 'spider-start',
      'spider-change',
      ...runs,
      firstWin && 'spider-win',
      isNewlyStuck && 'spider-stuck',
    );
  });
}
