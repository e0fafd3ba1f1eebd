import { offersSecondLesson } from '../../activities/lesson.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { contrast, isDark, VISIBLE } from '../colours/colour.js';
import { parseColour } from '../colours/swatches.js';
import { button, html, setChildren, setText } from '../dom.js';
import { honoursOf, nextDailyInWords } from '../words/result-words.js';
import type { Sentences } from '../words/sentences.js';

/** What there is to say of a game that has ended, and the page's own content. A win and a dead end both show it. */
export class ResultPanel {
  #honours = html('div', { class: 'honours' });
  #nextDaily = html('div');
  #slot = html('slot', { name: 'result' });
  #lesson = button({ class: 'plain' }, () => this.learn());
  readonly element = html(
    'div',
    { class: 'result' },
    this.#honours,
    this.#nextDaily,
    this.#lesson,
    this.#slot,
  );

  constructor(
    private readonly words: Sentences,
    private readonly learn: () => void,
  ) {
    this.#slot.addEventListener('slotchange', () => this.fitGround());
  }

  /** The page's colours are meant for the page. If they do not read on the panel, its content gets a ground on which they do. */
  fitGround(): void {
    const panel = this.element.closest('.panel, .notice');
    const content = this.#slot
      .assignedElements()
      .flatMap((element) => [element, ...element.querySelectorAll('*')]);
    if (!panel?.isConnected || !content.length) return;
    this.#slot.removeAttribute('data-ground');
    const { backgroundColor: panelColour } = getComputedStyle(panel);
    if (!panelColour) return;
    const ground = parseColour(panelColour);
    const isLost = content.some((element) => {
      const { backgroundColor, backgroundImage, color } = getComputedStyle(element);
      const hasGround = !color || backgroundImage !== 'none' || parseColour(backgroundColor)[3] > 0;
      return !hasGround && contrast(parseColour(color), ground) < VISIBLE;
    });
    if (isLost) this.#slot.setAttribute('data-ground', isDark(ground) ? 'pale' : 'deep');
  }

  draw(snapshot: Snapshot): void {
    if (snapshot.outlook === 'playing') return;
    const { words } = this;
    const honours = honoursOf(words, snapshot).flatMap((text) => [html('span', {}, text), ' ']);
    setChildren(this.#honours, ...honours);
    setText(this.#nextDaily, nextDailyInWords(words, snapshot));
    setText(this.#lesson, words.say('secondLesson'));
    this.#lesson.hidden = !snapshot.commands.get('learn') || !offersSecondLesson(snapshot);
  }
}
