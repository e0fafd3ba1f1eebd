import type { Column } from '../../engine/table.js';
import { button, html } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { cardElement } from '../table/card-elements.js';
import { note } from './controls.js';
import type { DialogContent } from './dialogs.js';

/** A column's face-up cards side by side, to be read and picked from however tightly they lie on the table. */
export function spreadDialog(
  words: Sentences,
  {
    column,
    index,
    movable,
    pickUp,
  }: { column: Column; index: number; movable: number; pickUp: (count: number) => void },
): DialogContent {
  const cards = column.cards.map((card, depth) => {
    const count = column.cards.length - depth;
    const label = words.card(card);
    if (count > movable) return html('span', { role: 'img', 'aria-label': label }, cardElement(card));
    return button(
      { 'aria-label': label, 'data-first': count === movable },
      () => pickUp(count),
      cardElement(card),
    );
  });
  return {
    title: words.column(column, index),
    body: [html('div', { class: 'spread' }, ...cards), movable > 0 && note(words.say('spreadAbout'))],
  };
}
