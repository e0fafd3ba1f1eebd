import { isRunning, timeOn } from '../../controller/clock.js';
import { asideOf, within } from '../../controller/mode.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { html, setAttributes, setText } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { Figures } from './figures.js';

/** The score, the moves, the clock and which kind of game this is. */
export class Status {
  #figures: Figures;
  #level = html('span');
  #name = html('span');
  #verdict = html('span', { class: 'verdict' });
  #tick: ReturnType<typeof setTimeout> | undefined;
  readonly element: HTMLElement;

  constructor(private readonly words: Sentences) {
    this.#figures = new Figures(words);
    const about = html('div', { class: 'about' }, this.#name, ' ', this.#level);
    this.element = html(
      'div',
      { class: 'status', part: 'status' },
      ...this.#figures.elements,
      about,
      this.#verdict,
    );
  }

  draw(snapshot: Snapshot): void {
    const { analysis, mode, settings, step } = snapshot;
    const review = within(mode, 'reviewing');
    const { record } = review ?? snapshot;
    const { words } = this;
    const { say } = words;
    const tried = !review && within(mode, 'exercise')?.moves;
    // A lesson or a puzzle has only its moves to count.
    if (tried)
      this.#figures.draw({ ...step, moveCount: tried.length }, { ...settings, score: false, clock: false });
    else this.#figures.draw(step, settings);
    this.#drawTime(snapshot);

    const aside = asideOf(mode);
    const facts = [
      words.level(record.suits),
      record.day && say('dailyOf', { date: words.date(record.day, 'brief') }),
      record.assisted && say('assisted'),
    ];
    setText(this.#name, say('title'));
    setText(
      this.#level,
      aside && !review
        ? say(aside.type === 'learning' ? 'learn' : 'practice')
        : facts.filter(Boolean).join(' · '),
    );
    const verdict = !aside && analysis.isLive && analysis.verdict;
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
