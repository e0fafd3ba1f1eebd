import { KING } from '../../engine/cards.js';
import { RUNS_TO_WIN, type Table } from '../../engine/table.js';
import { button, html, setAttributes, setText } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { cardElement, showFace } from './card-elements.js';

const DEALS = 5;

/** Puts a card in each of the first `count` places. */
function fillPlaces(places: HTMLElement[], count: number): void {
  places.forEach((place, index) => {
    const card = place.querySelector('spider-card');
    if (index >= count) card?.remove();
    else if (!card) place.prepend(cardElement());
    place.toggleAttribute('data-filled', index < count);
    place.toggleAttribute('data-covered', index < count - 1);
  });
}

const placesFor = (count: number): HTMLElement[] =>
  Array.from({ length: count }, () => html('span', { class: 'place' }));

/** The stock, and the Kings that stand for finished runs. */
export class SidePiles {
  #dealPlaces = placesFor(DEALS);
  /** The stock's top card stays put, and the pile thins from behind it. */
  readonly stockTop = this.#dealPlaces.at(-1)!;
  readonly runPlaces = placesFor(RUNS_TO_WIN);
  readonly stock: HTMLElement;
  readonly runs = html('div', { class: 'runs', part: 'runs', role: 'img' }, ...this.runPlaces);
  #dealsLeft = html('span', { class: 'count', 'aria-hidden': 'true' });
  #runCount = html('span', { class: 'count', 'aria-hidden': 'true' });

  constructor(onDeal: () => unknown) {
    this.stock = button({ class: 'stock', part: 'stock' }, onDeal, ...this.#dealPlaces);
    this.stockTop.append(this.#dealsLeft);
  }

  draw({ stock, runs }: Table, { say }: Sentences): void {
    fillPlaces([...this.#dealPlaces].reverse(), stock.length);
    fillPlaces(this.runPlaces, runs.length);
    runs.forEach((suit, index) =>
      showFace(this.runPlaces[index]!.firstChild as HTMLElement, { rank: KING, suit }),
    );
    const topRun = this.runPlaces[Math.max(runs.length - 1, 0)]!;
    if (this.#runCount.parentNode !== topRun) topRun.append(this.#runCount);
    setText(this.#runCount, say('runsPile', { count: runs.length }));
    setText(this.#dealsLeft, say('stockPile', { count: stock.length }));
    setAttributes(this.stock, {
      'aria-label': say('stock', { count: stock.length }),
      'data-empty': !stock.length,
    });
    setAttributes(this.runs, {
      'aria-label': say('runsFinished', { count: runs.length }),
      'data-empty': !runs.length,
    });
  }
}
