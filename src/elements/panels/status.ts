import { isRunning, timeOn } from '../../controller/clock.js';
import type { Snapshot } from '../../controller/snapshot.js';
import { html, setAttributes, setText } from '../dom.js';
import type { Sentences } from '../sentences.js';

function figure(): { label: HTMLElement; value: HTMLElement; element: HTMLElement } {
  const [label, value] = [html('span'), html('b')];
  return { label, value, element: html('div', { class: 'figure' }, label, ' ', value) };
}

/** The score, the moves, the clock and which deal this is. */
export class Status {
  #figures = { score: figure(), moves: figure(), time: figure() };
  #level = html('span');
  #deal = html('span');
  #verdict = html('span', { class: 'verdict' });
  #tick: ReturnType<typeof setTimeout> | undefined;
  readonly element = html(
    'div',
    { class: 'status', part: 'status' },
    ...Object.values(this.#figures).map(({ element }) => element),
    html('div', { class: 'about' }, this.#level, ' ', this.#deal),
    this.#verdict,
  );

  constructor(private readonly words: Sentences) {}

  draw(snapshot: Snapshot): void {
    const { analysis, review, settings, step } = snapshot;
    const { record } = review ?? snapshot;
    const { words } = this;
    const { say } = words;
    const figures = this.#figures;
    for (const name of ['score', 'moves', 'time'] as const) setText(figures[name].label, say(name));
    setText(figures.score.value, say('number', { count: step.score }));
    setText(figures.moves.value, say('number', { count: step.moveCount }));
    setAttributes(figures.time.element, { hidden: !settings.clock });
    this.#drawTime(snapshot);

    setText(this.#level, words.level(record.suits) + (record.assisted ? ` · ${say('assisted')}` : ''));
    setText(this.#deal, words.deal(record));
    const verdict = !review && analysis.isLive && analysis.verdict;
    setText(this.#verdict, verdict ? say(verdict) : '');
    setAttributes(this.#verdict, { hidden: !verdict, 'data-verdict': verdict });
  }

  stopClock(): void {
    clearTimeout(this.#tick);
  }

  #drawTime(snapshot: Snapshot): void {
    const { clock, review, settings } = snapshot;
    const time = review?.record.time ?? timeOn(clock);
    this.stopClock();
    setText(this.#figures.time.value, this.words.time(time));
    if (settings.clock && isRunning(clock))
      this.#tick = setTimeout(() => this.#drawTime(snapshot), 1000 - (time % 1000));
  }
}
