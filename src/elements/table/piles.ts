import { KING } from '../../engine/cards.js';
import { RUNS_TO_WIN, type Table } from '../../engine/table.js';
import { button, html, setAttributes, setText } from '../dom.js';
import type { Sentences } from '../sentences.js';
import { cardElement, showFace } from './card-elements.js';

const DEALS = 5;

/** Puts a card in each of the first `count` places. */
function fillPlaces(places: HTMLElement[], count: number): void {
  places.forEach((place, index) => {
    if (index >= count) place.replaceChildren();
    else if (!place.firstChild) place.append(cardElement());
    place.toggleAttribute('data-covered', index < count - 1);
  });
}

const placesFor = (count: number): HTMLElement[] =>
  Array.from({ length: count }, () => html('span', { class: 'place' }));

/** The stock, and the Kings that stand for finished runs. */
export class Piles {
  #dealPlaces = placesFor(DEALS);
  /** The stock's top card stays put, and the pile thins from behind it. */
  readonly stockTop = this.#dealPlaces.at(-1)!;
  readonly runPlaces = placesFor(RUNS_TO_WIN);
  readonly stock: HTMLElement;
  readonly runs = html('div', { class: 'runs', part: 'runs', role: 'img' }, ...this.runPlaces);
  #dealsLeft = html('span', { class: 'deals-left', 'aria-hidden': 'true' });

  constructor(onDeal: () => unknown) {
    this.stock = button({ class: 'stock', part: 'stock' }, onDeal, ...this.#dealPlaces, this.#dealsLeft);
  }

  draw({ stock, runs }: Table, { say }: Sentences): void {
    fillPlaces([...this.#dealPlaces].reverse(), stock.length);
    fillPlaces(this.runPlaces, runs.length);
    runs.forEach((suit, index) =>
      showFace(this.runPlaces[index]!.firstChild as HTMLElement, { rank: KING, suit }),
    );
    setText(this.#dealsLeft, String(stock.length));
    setAttributes(this.stock, {
      'aria-label': say('stock', { count: stock.length }),
      'data-empty': !stock.length,
    });
    setAttributes(this.runs, { 'aria-label': say('runsFinished', { count: runs.length }) });
  }
}
