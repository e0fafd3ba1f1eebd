import { type Card, KING, SUITS } from '../engine/cards.js';
import { type Move, type Outcome, play } from '../engine/moves.js';
import type { Search } from '../engine/search.js';
import { COLUMN_COUNT, type Sight, sightOf, type Table } from '../engine/table.js';
import { scramble } from '../solver/hashing.js';
import { RANKS, unseenIn } from './unseen.js';

// A turn runs up to the next sight of new cards. Its worth is the mean chance to win just after they show, over the
// cards that they might be. The best turn's worth less a turn's own is what that turn cost. The chance after the
// real cards less the worth is luck.

/** How to weigh a turn. Turns from one position that are weighed alike meet the same cards. */
export interface Weighing {
  /** The chance to win from a position. */
  readonly judge: (sight: Sight) => Search<number>;
  /** How many of each unseen rank to try as a turned card. 8 tries every unseen card. */
  readonly perRank: number;
  /** How many shuffles to try as a deal. */
  readonly deals: number;
  /** Picks the samples. Seeds in a row pick different suits, so their mean soon nears that of every card. */
  readonly seed: number;
}

/** One way that the new cards might fall. */
export interface Draw {
  /** The ten that are dealt, if any, then any that turn. */
  readonly cards: readonly Card[];
  /** For a turned card, how many unseen cards this one stands for. For a deal, 1. */
  readonly count: number;
  readonly chance: number;
}

export interface Worth {
  /** The mean of the draws' chances, by their counts. */
  readonly chance: number;
  readonly draws: readonly Draw[];
}

type Sample = Omit<Draw, 'chance'>;

/** Steps of this size round a circle of length 1 stay evenly spread. */
const GOLDEN_RATIO = 0.618034;
/** Stands in for a card that nobody looks at. */
const FACE_DOWN: Card = { id: 0, rank: 0, suit: 'S' };

/** The unseen cards by rank, from the Aces, and by suit within each. Copies of a card are one object. */
function unseenByRank(sight: Sight): Card[][] {
  const { copies } = unseenIn(sight);
  return Array.from({ length: KING }, (_, below) =>
    SUITS.flatMap((suit, index) =>
      Array<Card>(Math.max(0, copies[index * RANKS + below + 1]!)).fill({ id: 0, rank: below + 1, suit }),
    ),
  );
}

/** The first `count` cards of a shuffle that depends only on the seed. */
function shuffled(cards: readonly Card[], count: number, seed: number): Card[] {
  const rest = [...cards];
  return Array.from(
    { length: count },
    (_, index) => rest.splice((scramble(scramble(seed) + index) >>> 0) % rest.length, 1)[0]!,
  );
}

/** Cards of every unseen rank, spread evenly over its suits. Each has another behind it, in case two turn at once. */
function turnedSamples(sight: Sight, { perRank, seed }: Weighing): Sample[] {
  const byRank = unseenByRank(sight);
  const unseen = byRank.flat();
  return byRank.flatMap((cards, rank) => {
    const taken = Math.min(perRank, cards.length);
    const offset = (((seed >>> 0) + rank * rank) * GOLDEN_RATIO) % 1;
    const counts = new Map<Card, number>();
    for (let index = 0; index < taken; index++) {
      const card = cards[Math.floor(((index + offset) * cards.length) / taken)]!;
      counts.set(card, (counts.get(card) ?? 0) + cards.length / taken);
    }
    return [...counts].map(([card, count]) => {
      const others = [...unseen];
      others.splice(unseen.indexOf(card), 1);
      return { cards: [card, ...shuffled(others, 1, seed * KING + rank)], count };
    });
  });
}

/** Each has ten cards more, in case the deal finishes runs and turns those under them. */
function dealSamples(sight: Sight, { deals, seed }: Weighing): Sample[] {
  const unseen = unseenByRank(sight).flat();
  return Array.from({ length: deals }, (_, index) => ({
    cards: shuffled(unseen, 2 * COLUMN_COUNT, seed * deals + index),
    count: 1,
  }));
}

/** A table that looks like the sight, for the engine to play on. */
const tableLike = ({ suits, columns, dealsLeft, runs }: Sight): Table => ({
  suits,
  runs,
  columns: columns.map(({ hidden, cards }) => ({ hidden: Array<Card>(hidden).fill(FACE_DOWN), cards })),
  stock: Array<Card[]>(dealsLeft).fill([]),
});

function playLegal(table: Table, move: Move): Outcome & { table: Table } {
  const played = play(table, move);
  if (!played.ok) throw new RangeError(`a move is against the rules: ${played.reason}`);
  return played;
}

/**
 * The worth of some legal moves, up to the first that shows new cards. If none does, it is the chance at their end,
 * with no draws.
 */
export function* searchWorth(sight: Sight, moves: readonly Move[], weighing: Weighing): Search<Worth> {
  let table = tableLike(sight);
  for (const move of moves) {
    const played = playLegal(table, move);
    const dealt = move.type === 'deal' ? COLUMN_COUNT : 0;
    if (!dealt && !played.turned.length) {
      table = played.table;
      continue;
    }
    const draws: Draw[] = [];
    let sum = 0;
    let total = 0;
    for (const { cards, count } of (dealt ? dealSamples : turnedSamples)(sight, weighing)) {
      const stock = table.stock.map(() => cards.slice(0, dealt));
      const { table: next, turned } = dealt ? playLegal({ ...table, stock }, move) : played;
      const columns = [...next.columns];
      turned.forEach(({ column }, index) => {
        columns[column] = { ...columns[column]!, cards: [cards[dealt + index]!] };
      });
      const chance = yield* weighing.judge(sightOf({ ...next, columns }));
      draws.push({ cards: cards.slice(0, dealt + turned.length), count, chance });
      sum += count * chance;
      total += count;
    }
    return { chance: sum / total, draws };
  }
  return { chance: yield* weighing.judge(sightOf(table)), draws: [] };
}
