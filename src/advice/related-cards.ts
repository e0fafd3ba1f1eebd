import { type Card, continuesRun, fitsOn } from '../engine/cards.js';
import type { Sight } from '../engine/table.js';

export interface RelatedCard {
  readonly card: Card;
  readonly column: number;
  readonly isCovered: boolean;
}

export interface RelatedCards {
  /** The face-up cards that it could go on, now or once they are uncovered. */
  readonly hosts: readonly RelatedCard[];
  /** Those that would carry its run on in suit. */
  readonly heirs: readonly RelatedCard[];
}

/** The cards on the table that matter to the one with `count - 1` cards on it. */
export function relatedCards({ columns }: Sight, column: number, count: number): RelatedCards {
  const [card, ...onIt] = columns[column]!.cards.slice(-count) as [Card, ...Card[]];
  const under = columns[column]!.cards.at(-count - 1);
  let runEnd = card;
  for (const next of onIt) {
    if (!continuesRun(next, runEnd)) break;
    runEnd = next;
  }
  const all = columns.flatMap(({ cards }, index) =>
    cards.map((other) => ({ card: other, column: index, isCovered: other !== cards.at(-1) })),
  );
  return {
    hosts: all.filter((other) => other.card !== under && fitsOn(card, other.card)),
    heirs: all.filter((other) => continuesRun(other.card, runEnd)),
  };
}
