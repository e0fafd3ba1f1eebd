import { type Card, continuesRun, fitsOn, KING, topRunLength } from '../engine/cards.js';
import { type CardMove, cardMove } from '../engine/moves.js';
import type { Sight } from '../engine/table.js';

/** A stack part of the way through a stack move. */
interface Spread {
  /** The column of each of its cards, head first. */
  readonly places: readonly number[];
  readonly way?: { readonly before: Spread; readonly move: CardMove };
}

/** What stays put while a stack is carried. */
interface Ground {
  readonly stack: readonly Card[];
  readonly columns: Sight['columns'];
  readonly goal: number;
}

const movesTo = ({ way }: Spread): CardMove[] => (way ? [...movesTo(way.before), way.move] : []);

function* spreadsAfter({ stack, columns, goal }: Ground, before: Spread): Generator<Spread> {
  const { places } = before;
  const tops = columns.map(({ cards }, column) => stack[places.lastIndexOf(column)] ?? cards.at(-1));
  const spare = tops.findIndex((top, column) => !top && !columns[column]!.hidden && column !== goal);

  for (const from of new Set(places)) {
    const end = places.lastIndexOf(from) + 1;
    for (let head = end - 1; places[head] === from; head--) {
      for (let to = 0; to < tops.length; to++) {
        const top = tops[to];
        if (top ? !fitsOn(stack[head]!, top) : to !== spare && to !== goal) continue;
        const next = [...places].fill(to, head, end);
        // A finished run would change more than the stack.
        const pile = stack[end - 1]!.rank === 1 && [
          ...columns[to]!.cards,
          ...stack.filter((_, index) => next[index] === to),
        ];
        if (pile && topRunLength(pile) === KING) continue;
        yield { places: next, way: { before, move: cardMove(from, to, end - head) } };
      }
      if (!head || !continuesRun(stack[head]!, stack[head - 1]!)) break;
    }
  }
}

/**
 * The fewest legal moves that carry a stack, which is in order but of mixed suits, and leave all else as it
 * was. Its cards rest on free cards and in empty columns on the way.
 */
export function stackMoveFor(sight: Sight, { from, to, count }: CardMove): readonly CardMove[] | undefined {
  const { hidden, cards } = sight.columns[from]!;
  const columns = [...sight.columns];
  columns[from] = { hidden, cards: cards.slice(0, -count) };
  const ground = { stack: cards.slice(-count), columns, goal: to };

  // Empty columns are all alike, and so are the free cards that one card could rest on.
  const kinds = columns.map(({ cards }, column) =>
    column === from ? 1 : column === to ? 2 : cards.length ? 3 : 4,
  );
  const keyOf = ({ places }: Spread): number =>
    places.reduce(
      (key, place, index) => key * 5 + (index && place === places[index - 1] ? 0 : kinds[place]!),
      0,
    );

  const start: Spread = { places: ground.stack.map(() => from) };
  // A map visits what is added to it meanwhile, so it is the queue too.
  const met = new Map([[keyOf(start), start]]);
  for (const spread of met.values()) {
    for (const next of spreadsAfter(ground, spread)) {
      if (next.places.every((place) => place === to)) return movesTo(next);
      const key = keyOf(next);
      if (!met.has(key)) met.set(key, next);
    }
  }
  return undefined;
}
