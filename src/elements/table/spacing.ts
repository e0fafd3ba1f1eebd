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
const NARROW_PX = 54;
/** The sizes that the table's ranks take, as shares of their full size. With few, they seldom change. */
const INDEX_SIZES = [1, 0.85, 0.72];

export const isBold = ({ cardWidth, largeIndexes }: Room): boolean => largeIndexes || cardWidth <= NARROW_PX;

/** The strip that an index fills at its full size. */
function fullIndex(room: Room): number {
  const { cardWidth } = room;
  if (!isBold(room)) return Math.max(16, cardWidth * 0.27);
  return Math.min(cardWidth * 0.58, Math.max(NARROW_PX * 0.58, cardWidth * 0.44));
}

/** One size for every index: the largest that fits the tightest column. A column that is tighter still has its own. */
export function indexFor(tightest: number, room: Room): number {
  const sizes = INDEX_SIZES.map((share) => share * fullIndex(room)).filter(
    (size, index) => !index || size >= READABLE_STRIP_PX,
  );
  return sizes.find((size) => size <= tightest) ?? sizes.at(-1)!;
}

/** How far cards may spread into spare height, as shares of their width. A finger has to hit a narrow one. */
function sharesFor(cardWidth: number): Spacing {
  if (cardWidth <= NARROW_PX) return { faceUp: 1.15, hidden: 0.8 };
  return cardWidth <= 90 ? { faceUp: 0.42, hidden: 0.24 } : { faceUp: 0.3, hidden: 0.2 };
}

/** Spreads a short column and tightens a long one, hidden cards first, so that its top card stays on the table. */
export function spacingOf(hidden: number, faceUp: number, room: Room): Spacing {
  const { cardWidth, cardHeight, height, fullHeight } = room;
  const shares = sharesFor(cardWidth);
  const loose = {
    faceUp: Math.max(fullIndex(room), Math.min(fullHeight * 0.068, cardWidth * shares.faceUp)),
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
