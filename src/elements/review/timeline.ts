import { ReviewActivity } from '../../activities/review.js';
import type { JudgedTurn } from '../../coach/review.js';
import { html, setAttributes, setChildren } from '../dom.js';
import { lineChart } from '../panels/chart.js';
import type { Sentences } from '../words/sentences.js';
import { dealsIn, labelOf, positionInWords } from './commentary.js';

/** About the width of a mark, as a share of a phone's chart. */
const MARK_SHARE = 0.03;

/** A turn's cost falls where the player left the best line. What its new cards do comes after that, on its last step. */
function pointsOf({ from, moves, chance, worth, mistake }: JudgedTurn): [step: number, chance: number][] {
  const parting = mistake?.from ?? from;
  const start: [number, number] = [from, chance];
  return moves[0]
    ? [start, [parting, chance], [parting + 0.4, worth], [from + moves.length - 0.6, worth]]
    : [start];
}

/** The chance to win through a game, with its deals and moments marked. A drag along it, or a key, chooses a position. */
export class Timeline {
  /** Takes the keys and a screen reader's gestures. It is left out of the pointer's way, since iOS drags only its thumb. */
  readonly slider = html('input', { type: 'range' });
  #picture = html('div', { 'aria-hidden': 'true' });
  #cursor = html('i', { class: 'cursor' });
  readonly element = html('div', { class: 'timeline', dir: 'ltr' }, this.slider, this.#picture, this.#cursor);
  #drawn: Pick<ReviewActivity, 'findings' | 'lastChance'> | undefined;

  constructor(
    private readonly words: Sentences,
    onLook: (at: number) => void,
  ) {
    const { element, slider } = this;
    const follow = ({ offsetX }: PointerEvent): void => {
      const at = Math.round(Math.max(0, Math.min(offsetX / element.offsetWidth, 1)) * Number(slider.max));
      if (at !== slider.valueAsNumber) onLook(at);
    };
    slider.addEventListener('input', () => onLook(slider.valueAsNumber));
    element.addEventListener('pointerdown', (event) => {
      element.setPointerCapture(event.pointerId);
      follow(event);
    });
    element.addEventListener(
      'pointermove',
      (event) => element.hasPointerCapture(event.pointerId) && follow(event),
    );
    element.addEventListener('mousedown', (event) => {
      event.preventDefault();
      slider.focus({ preventScroll: true });
    });
  }

  draw(review: ReviewActivity): void {
    const { at, chances, findings, lastChance, steps } = review;
    const last = steps.length - 1;
    setAttributes(this.slider, {
      max: last,
      'aria-label': this.words.say('chanceChart'),
      'aria-valuetext': positionInWords(this.words, review),
    });
    this.slider.valueAsNumber = at;
    this.#cursor.style.left = `${(100 * at) / last}%`;
    if (findings === this.#drawn?.findings && lastChance === this.#drawn.lastChance) return;
    this.#drawn = { findings, lastChance };

    const placed = (mark: HTMLElement, step: number): HTMLElement => {
      mark.style.left = `${(100 * step) / last}%`;
      return mark;
    };
    let free = 0;
    const dots = review.moments.map((moment) => {
      // Marks are pushed apart, so that one never hides another.
      const step = Math.max(moment.at, free);
      free = step + last * MARK_SHARE;
      const dot = placed(html('i', { 'data-moment': labelOf(moment) }), step);
      dot.style.bottom = `${100 * chances[moment.at]!}%`;
      return dot;
    });
    setChildren(
      this.#picture,
      lineChart(findings.turns.flatMap(pointsOf).map(([step, chance]) => [step / last, chance])),
      ...dealsIn(review).map((step) => placed(html('i', { class: 'deal' }), step)),
      ...dots,
      html(
        'div',
        { class: 'scale' },
        ...[1, 0.5, 0].map((share) => html('span', {}, this.words.percent(share))),
      ),
    );
  }
}
