import type { Snapshot } from '../../controller/snapshot.js';
import { html, setChildren, setText } from '../dom.js';
import { honoursOf, nextDailyInWords } from '../words/result-words.js';
import type { Sentences } from '../words/sentences.js';

/** What there is to say of a game that has ended, and the page's own content. A win and a dead end both show it. */
export class Result {
  #honours = html('div', { class: 'honours' });
  #nextDaily = html('div');
  readonly element = html(
    'div',
    { class: 'result' },
    this.#honours,
    this.#nextDaily,
    html('slot', { name: 'result' }),
  );

  constructor(private readonly words: Sentences) {}

  draw(snapshot: Snapshot): void {
    if (snapshot.outlook === 'playing') return;
    const { words } = this;
    const honours = honoursOf(words, snapshot).flatMap((text) => [html('span', {}, text), ' ']);
    setChildren(this.#honours, ...honours);
    setText(this.#nextDaily, nextDailyInWords(words, snapshot));
  }
}
