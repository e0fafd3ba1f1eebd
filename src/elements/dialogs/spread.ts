import { topRunLength } from '../../engine/cards.js';
import { button, html } from '../dom.js';
import type { Stage } from '../game/stage.js';
import type { Spot } from '../table/board.js';
import { cardElement } from '../table/card-elements.js';
import { note } from './controls.js';
import type { DialogContent } from './dialogs.js';

/** A column's face-up cards side by side, to be read and picked from however tightly they lie on the table. */
export function spreadDialog(
  { dialogs, table, words }: Stage,
  index: number,
  pickUp: (spot: Spot) => void,
): DialogContent {
  const column = table.columns[index]!;
  const movable = topRunLength(column.cards);
  const cards = column.cards.map((card, depth) => {
    const count = column.cards.length - depth;
    const label = words.card(card);
    if (count > movable) return html('span', { role: 'img', 'aria-label': label }, cardElement(card));
    const choose = (): void => (dialogs.close(), pickUp({ column: index, count }));
    return button({ 'aria-label': label, 'data-first': count === movable }, choose, cardElement(card));
  });
  return {
    title: words.column(column, index),
    body: [html('div', { class: 'spread' }, ...cards), movable > 0 && note(words.say('spreadAbout'))],
  };
}
