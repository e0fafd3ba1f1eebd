import type { Step } from '../../engine/game.js';
import type { Settings } from '../../storage/settings.js';
import { html, setAttributes, setText } from '../dom.js';
import type { Sentences } from '../words/sentences.js';

function figure(): { label: HTMLElement; value: HTMLElement; element: HTMLElement } {
  const label = html('span');
  const value = html('b');
  return { label, value, element: html('div', { class: 'figure' }, label, ' ', value) };
}

/** The score, the moves and the time, as far as the player wants them. */
export class Figures {
  #figures = { score: figure(), moves: figure(), time: figure() };
  readonly elements = Object.values(this.#figures).map(({ element }) => element);

  constructor(private readonly words: Sentences) {}

  draw(step: Step, settings: Settings): void {
    const { say } = this.words;
    const { score, moves, time } = this.#figures;
    for (const name of ['score', 'moves', 'time'] as const) setText(this.#figures[name].label, say(name));
    setText(score.value, say('number', { count: step.score }));
    setText(moves.value, say('number', { count: step.moveCount }));
    setAttributes(score.element, { hidden: !settings.score });
    setAttributes(time.element, { hidden: !settings.clock });
  }

  drawTime(milliseconds: number): void {
    setText(this.#figures.time.value, this.words.time(milliseconds));
  }
}
