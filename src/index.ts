import { SpiderCard } from './elements/card/spider-card.js';
import { SpiderColumn } from './elements/column/spider-column.js';
import type { SpiderBeforeStartEvent, SpiderEvent, SpiderEventMap } from './elements/game/events.js';
import { SpiderGame } from './elements/game/spider-game.js';
import { canDrawGame, TooOld } from './elements/game/too-old.js';

export type { GameState } from './controller/state.js';
export type { GameStatistics } from './elements/game/public-statistics.js';
export type { Move } from './engine/moves.js';
export type { Messages } from './messages/catalogue.js';
export type { Verdict } from './solver/solve.js';
export { type SpiderBeforeStartEvent, SpiderCard, SpiderColumn, type SpiderEvent, SpiderGame };

declare global {
  interface HTMLElementTagNameMap {
    'spider-game': SpiderGame;
    'spider-column': SpiderColumn;
    'spider-card': SpiderCard;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SpiderEventMap {}
}

// A server has no registry.
if (globalThis.customElements) {
  // The game comes last, because it makes the other two.
  const elements: Record<string, CustomElementConstructor> = canDrawGame()
    ? { 'spider-card': SpiderCard, 'spider-column': SpiderColumn, 'spider-game': SpiderGame }
    : { 'spider-game': TooOld };
  for (const [tag, element] of Object.entries(elements)) {
    // A second copy of the script finds the tags taken.
    if (!customElements.get(tag)) customElements.define(tag, element);
  }
}
