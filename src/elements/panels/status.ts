import { isRunning, timeOn } from '../../controller/clock.js';
import { within } from '../../controller/mode.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { html, setAttributes, setText } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { Figures } from './figures.js';

/** The score, the moves, the clock and which deal this is. */
export class Status {
  #figures: Figures;
  #level = html('span');
  #deal = html('span');
  #verdict = html('span', { class: 'verdict' });
  #tick: ReturnType<typeof setTimeout> | undefined;
  readonly element: HTMLElement;

  constructor(private readonly words: Sentences) {
    this.#figures = new Figures(words);
    const about = html('div', { class: 'about' }, this.#level, ' ', this.#deal);
    this.element = html(
      'div',
      { class: 'status', part: 'status' },
      ...this.#figures.elements,
      about,
      this.#verdict,
    );
  }

  draw(snapshot: Snapshot): void {
    const { analysis, mode, rating, settings, step } = snapshot;
    const review = within(mode, 'reviewing');
    const { record } = review ?? snapshot;
    const { words } = this;
    const { say } = words;
    this.#figures.draw(step, settings);
    this.#drawTime(snapshot);

    const grade = record.id === snapshot.record.id ? rating.grade : undefined;
    setText(this.#level, words.difficulty(record, grade) + (record.assisted ? ` · ${say('assisted')}` : ''));
    setText(this.#deal, words.deal(record));
    const verdict = !review && analysis.isLive && analysis.verdict;
    setText(this.#verdict, verdict ? say(verdict) : '');
    setAttributes(this.#verdict, { hidden: !verdict, 'data-verdict': verdict });
  }

  stopClock(): void {
    clearTimeout(this.#tick);
  }

  #drawTime(snapshot: Snapshot): void {
    const { clock, mode, settings } = snapshot;
    const time = within(mode, 'reviewing')?.record.time ?? timeOn(clock);
    this.stopClock();
    this.#figures.drawTime(time);
    if (settings.clock && isRunning(clock))
      this.#tick = setTimeout(() => this.#drawTime(snapshot), 1000 - (time % 1000));
  }
}
