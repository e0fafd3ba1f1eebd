import { liftableCount } from '../../advice/reach.js';
import type { Card } from '../../engine/cards.js';
import { button, html } from '../dom.js';
import { cardElement } from '../table/card-elements.js';
import { note } from './controls.js';
import type { DialogContext } from './context.js';

/** A column's face-up cards side by side, to be read and picked from however tightly they lie on the table. */
export function openSpread({ dialogs, pickUp, snapshot, words }: DialogContext, index: number): void {
  const column = snapshot().step.table.columns[index]!;
  const movable = liftableCount(column, snapshot().settings);
  // A puzzle that was being looked for may arrive behind the dialog.
  const isStillThere = (): boolean => snapshot().step.table.columns[index] === column;
  const spreadCard = (card: Card, depth: number): HTMLElement => {
    const count = column.cards.length - depth;
    const label = words.card(card);
    if (count > movable) return html('span', { role: 'img', 'aria-label': label }, cardElement(card));
    const choose = (): void => dialogs.closeThen(() => isStillThere() && pickUp({ column: index, count }));
    return button({ 'aria-label': label, 'data-first': true }, choose, cardElement(card));
  };
  dialogs.open(() => ({
    title: words.column(column, index),
    body: [
      html('div', { class: 'spread' }, ...column.cards.map(spreadCard)),
      movable > 0 && note(words.say('spreadAbout')),
    ],
  }));
}
