import { gradeOf } from '../../storage/play.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { html, setAttributes, setText } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { bringToRest, celebration } from '../table/celebration.js';
import { type Action, actionButtons, ButtonRow } from './button-row.js';
import { Figures } from './figures.js';

/** Fills the empty table when the game is won. It blocks nothing, so undo still works. */
export class Victory {
  readonly element = html('div', { class: 'victory', hidden: true });
  #title = html('h2');
  #game = html('p', { class: 'note' });
  #figures: Figures;
  #buttons = new ButtonRow('row');
  #panel: HTMLElement;

  /** `result` is borrowed for as long as the win is on show. */
  constructor(
    private readonly words: Sentences,
    private readonly result: HTMLElement,
    private readonly hasMotion: () => boolean,
  ) {
    this.element.addEventListener('pointerdown', () => this.rest());
    this.#figures = new Figures(words);
    const figures = html('div', { class: 'row' }, ...this.#figures.elements);
    this.#panel = html(
      'div',
      { class: 'panel', part: 'dialog' },
      this.#title,
      this.#game,
      figures,
      this.#buttons.element,
    );
  }

  rest(): void {
    if (!this.element.hidden) bringToRest(this.element.firstElementChild!);
  }

  /** Only the winning move sets off the fireworks. */
  draw(
    { game, outlook, play, hidesGame, settings }: Snapshot,
    { isFresh, actions }: { isFresh: boolean; actions: () => Action[] },
  ): void {
    const { words } = this;
    const isShown = outlook === 'won' && !hidesGame;
    if (!isShown) this.element.replaceChildren();
    else if (this.element.hidden) {
      const isMoving = isFresh && this.hasMotion();
      this.element.append(celebration(game.now.table.runs, { isMoving }), this.#panel);
    }
    setAttributes(this.element, { hidden: !isShown });
    if (!isShown) return;

    if (this.result.parentNode !== this.#panel) this.#buttons.element.before(this.result);
    setText(this.#title, words.say('youWon'));
    const facts = [
      words.deal(play),
      words.difficulty(play, gradeOf(play)),
      play.assisted && words.say('assisted'),
    ];
    setText(this.#game, facts.filter(Boolean).join(' · '));
    this.#figures.draw(game.now, settings);
    this.#figures.drawTime(play.time);
    this.#buttons.draw(actionButtons(words, actions()));
  }
}
