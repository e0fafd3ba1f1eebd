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
  let wasStuck = false;

  controller.on('change', ({ cause, state, outcome, firstWin }) => {
    const isNewlyStuck = state.status === 'stuck' && (!wasStuck || cause === 'load');
    wasStuck = state.status === 'stuck';
    const runs = cause === 'move' ? outcome!.finished.map(() => 'spider-run' as const) : [];
    fire(
      state,
      cause === 'new' && 'spider-start',
      'spider-change',
      ...runs,
      firstWin && 'spider-win',
      isNewlyStuck && 'spider-stuck',
    );
  });
  controller.on('storage', (news) => {
    if (news !== 'savingAgain' && news !== 'overtaken' && controller.state)
      fire(controller.state, 'spider-storage-error');
  });
}
