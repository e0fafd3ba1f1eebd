import { html, setAttributes, setText } from '../dom.js';
import type { Stage } from '../game/stage.js';

const FIGURES = ['score', 'moves', 'time'] as const;

/** The score, the moves, the clock and which deal this is. */
export class Status {
  #figures = FIGURES.map((name) => {
    const [label, value] = [html('span'), html('b')];
    return { name, label, value, element: html('div', { class: 'figure' }, label, ' ', value) };
  });
  #level = html('span');
  #deal = html('span');
  #verdict = html('span', { class: 'verdict' });
  #tick: ReturnType<typeof setTimeout> | undefined;
  readonly element = html(
    'div',
    { class: 'status', part: 'status' },
    ...this.#figures.map(({ element }) => element),
    html('div', { class: 'about' }, this.#level, ' ', this.#deal),
    this.#verdict,
  );

  constructor(private readonly stage: Stage) {}

  draw(): void {
    const { analyst, controller, words } = this.stage;
    const { clock, record, settings, state } = controller;
    clearTimeout(this.#tick);
    if (!record || !state) return;

    const figure = (count: number): string => words.say('number', { count });
    const values = {
      score: figure(state.score),
      moves: figure(state.moveCount),
      time: words.time(clock.time),
    };
    for (const { name, label, value, element } of this.#figures) {
      setText(label, words.say(name));
      setText(value, values[name]);
      setAttributes(element, { hidden: name === 'time' && !settings.clock });
    }
    setText(this.#level, words.level(state.suits) + (record.assisted ? ` · ${words.say('assisted')}` : ''));
    setText(this.#deal, words.say(record.day ? 'dailyNumber' : 'dealNumber', { deal: String(state.deal) }));
    setText(this.#verdict, analyst.live ? words.say(analyst.live) : '');
    setAttributes(this.#verdict, { hidden: !analyst.live, 'data-verdict': analyst.live });

    if (settings.clock && clock.running)
      this.#tick = setTimeout(() => this.draw(), 1000 - (clock.time % 1000));
  }
}
