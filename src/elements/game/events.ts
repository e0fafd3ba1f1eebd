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
  const fire = (type: keyof SpiderEventMap, state: GameState): void => {
    host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail: { state } }));
  };
  let wasStuck = false;

  controller.on('change', ({ cause, state, outcome, firstWin }) => {
    const isNewlyStuck = state.status === 'stuck' && (!wasStuck || cause === 'load');
    wasStuck = state.status === 'stuck';
    if (cause === 'new') fire('spider-start', state);
    fire('spider-change', state);
    if (cause === 'move') outcome!.finished.forEach(() => fire('spider-run', state));
    if (firstWin) fire('spider-win', state);
    if (isNewlyStuck) fire('spider-stuck', state);
  });
  controller.on('storage', (news) => {
    if (news !== 'savingAgain' && news !== 'overtaken') fire('spider-storage-error', controller.state!);
  });
}
