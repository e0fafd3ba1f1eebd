import { html, setText } from '../dom.js';
import type { Sentences } from '../words/sentences.js';

/** What a screen reader meets before the table: the game's name, and how to work it. */
export class Preface {
  #heading = html('div', { role: 'heading', 'aria-level': 2 });
  #keys = html('div');
  readonly element = html('div', { class: 'unseen' }, this.#heading, this.#keys);

  constructor(private readonly words: Sentences) {}

  draw(): void {
    setText(this.#heading, this.words.say('title'));
    setText(this.#keys, this.words.say('byEar'));
  }
}
