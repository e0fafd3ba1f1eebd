/** The sizes that a column's spacing depends on, in pixels. */
export interface Room {
  cardWidth: number;
  cardHeight: number;
  height: number;
  /** With no notice showing. Going by this, a notice moves only the cards that are in its way. */
  fullHeight: number;
  largeIndexes: boolean;
}

/** How much of each covered card shows, in pixels. */
export interface Spacing {
  hidden: number;
  faceUp: number;
}

/** Below this, the strip of a covered card is hard to read and to hit. */
export const READABLE_STRIP_PX = 15;

/**
 * As shares of a card's width: the strip that an index needs, and how far cards may spread into spare
 * height. The narrower the card, the further, since a finger has to hit it.
 */
function sharesFor(cardWidth: number): { index: number; faceUp: number; hidden: number } {
  if (cardWidth <= 54) return { index: 0.58, faceUp: 0.92, hidden: 1 };
  return cardWidth <= 90
    ? { index: 0.28, faceUp: 0.42, hidden: 0.36 }
    : { index: 0.28, faceUp: 0.3, hidden: 0.25 };
}

/** Spreads a short column and tightens a long one, hidden cards first, so that its top card stays on the table. */
export function spacingOf(hidden: number, faceUp: number, room: Room): Spacing {
  const { cardWidth, cardHeight, height, fullHeight } = room;
  const shares = sharesFor(cardWidth);
  const index = cardWidth * (room.largeIndexes ? 0.68 : shares.index);
  const loose = {
    faceUp: Math.max(index, Math.min(fullHeight * 0.068, cardWidth * shares.faceUp)),
    hidden: Math.min(fullHeight * 0.06, cardWidth * shares.hidden),
  };
  const covered = Math.max(faceUp - 1, 0);
  const spare = Math.max(height - cardHeight, 0);
  const tightest = Math.min(cardWidth * 0.07, 5, spare / (hidden + covered || 1));

  const forHidden = hidden ? (spare - covered * loose.faceUp) / hidden : Infinity;
  const hiddenStep = Math.min(loose.hidden, Math.max(tightest, forHidden));
  const forFaceUp = covered ? (spare - hidden * hiddenStep) / covered : Infinity;
  return { hidden: hiddenStep, faceUp: Math.min(loose.faceUp, forFaceUp) };
}
