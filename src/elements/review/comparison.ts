import { ReviewActivity } from '../../activities/review.js';
import { html, setChildren } from '../dom.js';
import { type Difference, differencesOf } from '../words/coach-words.js';
import type { Sentences } from '../words/sentences.js';

/** What the player's turn and the better one come to, side by side. */
export class Comparison {
  readonly element = html('table', { class: 'comparison', 'aria-hidden': 'true' });
  /** The same for a listener. */
  aloud = '';

  constructor(private readonly words: Sentences) {}

  draw(review: ReviewActivity | undefined): void {
    const { say } = this.words;
    const moment = review && review.moment;
    const differences =
      moment && 'mistake' in moment ? differencesOf(this.words, review.steps, moment.mistake) : [];
    const row = (name: string, field: keyof Difference): HTMLElement =>
      html(
        'tr',
        {},
        html('th', {}, name),
        ...differences.map((one) => html(name ? 'td' : 'th', {}, one[field])),
      );
    this.aloud = differences.map((difference) => say('factAloud', { ...difference })).join(' ');
    setChildren(
      this.element,
      ...(differences[0]
        ? [row('', 'fact'), row(say('yourLine'), 'yours'), row(say('betterLine'), 'better')]
        : []),
    );
  }
}
