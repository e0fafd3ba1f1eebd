export type Suit = 'S' | 'H' | 'D' | 'C';

/** How many suits a game is played with. */
export type Level = 1 | 2 | 4;

export interface Card {
  /** Tells twins apart. It follows the card's place in the deal, so it says nothing of rank or suit. */
  readonly id: number;
  /** 1 for an Ace, up to 13 for a King. */
  readonly rank: number;
  readonly suit: Suit;
}

export const LEVELS: readonly Level[] = [1, 2, 4];
export const SUITS: readonly Suit[] = ['S', 'H', 'D', 'C'];
export const RANK_LETTERS = 'A23456789TJQK';
export const KING = 13;

export const isLevel = (value: unknown): value is Level => LEVELS.includes(value as Level);

/** A card goes on one a rank higher, whatever the suit. */
export const fitsOn = (card: Card, under: Card): boolean => card.rank + 1 === under.rank;

/** Cards move together only if they descend by one in a single suit. */
export const continuesRun = (card: Card, under: Card): boolean =>
  fitsOn(card, under) && card.suit === under.suit;

/** The length of the same-suit run that ends these cards. */
export function topRunLength(cards: readonly Card[]): number {
  let head = cards.length - 1;
  while (head > 0 && continuesRun(cards[head]!, cards[head - 1]!)) head--;
  return cards.length && cards.length - head;
}

/** A rank as a card shows it. */
export const rankLabel = (rank: number): string => (rank === 10 ? '10' : RANK_LETTERS.charAt(rank - 1));

/** Two letters, such as "TS" for the Ten of spades. */
export const cardCode = (card: Card): string => RANK_LETTERS.charAt(card.rank - 1) + card.suit;
