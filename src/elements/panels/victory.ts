import type { Snapshot } from '../../controller/snapshot.js';
import { isWon } from '../../engine/table.js';
import { button, html } from '../dom.js';
import type { Sentences } from '../sentences.js';
import { celebration } from '../table/celebration.js';

/** Fills the empty table when the game is won. It blocks nothing, so undo still works. */
export class Victory {
  readonly element = html('div', { class: 'victory', hidden: true });
  #panel = html('div', { class: 'panel', part: 'dialog' });
  #drawnFor = '';

  constructor(
    private readonly words: Sentences,
    private readonly commands: Record<'new' | 'review', () => unknown>,
  ) {}

  draw({
    game: {
      now: { table },
    },
    record,
    review,
    state,
    statistics,
  }: Snapshot): void {
    const { words } = this;
    const { say } = words;
    const isShown = isWon(table) && !review;
    if (isShown === this.element.hidden)
      this.element.replaceChildren(...(isShown ? [celebration(table.runs), this.#panel] : []));
    this.element.hidden = !isShown;
    if (!isShown) return;

    const { bestScore, won } = statistics[state.suits];
    const isBest =
      won > 1 && state.score === bestScore && !record.assisted && !record.imported && !record.lost;
    const figures = {
      score: say('number', { count: state.score }),
      moves: say('number', { count: state.moveCount }),
      time: words.time(record.time),
    };
    // Drawing it again would take the focus from its buttons.
    const content = JSON.stringify([figures, isBest, say('youWon')]);
    if (content === this.#drawnFor) return;
    this.#drawnFor = content;
    this.#panel.replaceChildren(
      html('h2', {}, say('youWon')),
      html('p', { hidden: !isBest }, say('newBest')),
      html(
        'div',
        { class: 'row' },
        ...Object.entries(figures).map(([name, value]) =>
          html(
            'div',
            { class: 'figure' },
            html('span', {}, say(name as keyof typeof figures)),
            ' ',
            html('b', {}, value),
          ),
        ),
      ),
      html(
        'div',
        { class: 'row' },
        button({ class: 'primary' }, this.commands.new, say('newGame')),
        button({ class: 'plain' }, this.commands.review, say('review')),
      ),
    );
  }
}
