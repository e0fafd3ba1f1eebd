import type { Change } from '../../controller/news.js';
import { KING } from '../../engine/cards.js';
import type { Outcome } from '../../engine/moves.js';
import { COLUMN_COUNT, type Table } from '../../engine/table.js';
import type { Board } from './board.js';
import { type Box, centreOf } from './geometry.js';
import type { Motion } from './motion.js';
import type { SidePiles } from './side-piles.js';

/** Beats between one card and the next. */
const STAGGER = { opening: 0.06, deal: 0.16, run: 0.09 };
/** A finished run rests for a moment, whole, before it leaves. */
const RUN_BEATS = { land: 1, rest: 0.4, leave: 1.5 };

const cueOf = (index: number, count: number, stagger: number) => ({
  own: index * stagger,
  last: (count - 1) * stagger,
});

/** Decides which cards fly where for each change, from the engine's account of it. */
export class Choreography {
  constructor(
    private readonly board: Board,
    private readonly piles: SidePiles,
    private readonly motion: Motion,
  ) {}

  /** Calls `draw`, which puts the new table in place, and has the cards catch up from where they were seen. */
  perform({ cause, outcome }: Change, table: Table, draw: () => void): void {
    const { board, motion } = this;
    const isAnimated = cause !== 'load' && motion.measureBeat() > 0;
    // Cards in other columns are left alone, to finish any flight that they are on.
    const touched = board.cardsChangedBy(table).map(({ id }) => [id, board.cards.get(id)!] as const);
    if (cause !== 'move') motion.ghosts.replaceChildren();
    if (!isAnimated) {
      for (const [, card] of touched) motion.land(card);
      draw();
      // With no motion to follow, the player can still see where the cards went.
      board.mark('landed', board.elementsOf(outcome?.moved ?? []));
      return;
    }

    // Everything is measured before anything is drawn, so the browser lays the table out only once.
    const continues = cause !== 'new';
    const restOf = board.survey();
    const seen = new Map(
      continues ? touched.map(([id, card]) => [id, motion.seenAt(card, restOf(card))]) : [],
    );
    // A card leaves the stock edge on, so that it turns over as it flies.
    const stockTop = board.geometry.boxOf(this.piles.stockTop);
    const stock = { ...stockTop, x: centreOf(stockTop).x, width: 0 };
    const runCount = Math.max(table.runs.length, board.table.runs.length);
    const runs = this.piles.runPlaces.slice(0, runCount).map((place) => board.geometry.boxOf(place));
    const before = board.cards;
    const wasInStock = new Set(continues ? board.table.stock.flat().map(({ id }) => id) : []);
    for (const [, card] of touched) motion.land(card);
    draw();

    const moving = [...board.cards].filter(([id]) => !continues || seen.has(id) || !before.has(id));
    const boxes = new Map(moving.map(([id, card]) => [id, restOf(card)]));
    table.columns.forEach(({ hidden, cards }, column) => {
      [...hidden, ...cards].forEach(({ id }, depth) => {
        const card = board.cards.get(id)!;
        const to = boxes.get(id);
        const from = seen.get(id);
        if (!to) return;
        const isDealt = wasInStock.has(id);
        if (from) motion.fly(card, from, to, { layer: Math.abs(from.x - to.x) > 1 ? depth : undefined });
        else if (cause === 'new')
          motion.fly(card, stock, to, {
            layer: depth,
            cue: cueOf(depth * COLUMN_COUNT + column, board.cards.size, STAGGER.opening),
          });
        else if (isDealt)
          motion.fly(card, stock, to, {
            layer: 40 - column,
            cue: cueOf(column, table.columns.length, STAGGER.deal),
          });
        else motion.fly(card, runs[table.runs.length] ?? stock, to, { layer: depth });
      });
    });
    if (!outcome) return;

    for (const { card, column } of outcome.turned) {
      const isUnderRun = outcome.finished.some((run) => run.column === column);
      const delay = isUnderRun ? RUN_BEATS.land + RUN_BEATS.rest + KING * STAGGER.run : 0.2;
      motion.flip(
        board.cards.get(card.id)!,
        boxes.get(card.id)!,
        cause === 'undo' ? { before: card } : { delay },
      );
    }
    if (cause === 'move') {
      this.#clearRuns(outcome, table, (id) => seen.get(id) ?? stock, runs);
    } else if (outcome.move.type === 'deal') {
      for (const card of outcome.moved) {
        const from = seen.get(card.id);
        if (from)
          motion.sendGhost(
            card,
            [
              { box: from, at: 0 },
              { box: stock, at: 1 },
            ],
            { beats: 1 },
          );
      }
    }
  }

  /** Sends dragged cards back to where they belong. */
  flyHome(cards: HTMLElement[]): void {
    this.motion.measureBeat();
    const restOf = this.board.survey();
    const flights = cards.map(
      (card) => [card, this.motion.seenAt(card, restOf(card)), restOf(card)] as const,
    );
    flights.forEach(([card, from, to], layer) => this.motion.fly(card, from, to, { layer }));
  }

  #clearRuns({ finished, moved }: Outcome, table: Table, seenAt: (id: number) => Box, runs: Box[]): void {
    const { land, rest, leave } = RUN_BEATS;
    const beats = land + rest + KING * STAGGER.run + leave;
    finished.forEach(({ cards }, index) => {
      const place = table.runs.length - finished.length + index;
      const king = seenAt(cards[0]!.id);
      const resting = cards.filter((card) => !moved.includes(card)).length;
      const last = seenAt(cards[resting - 1]!.id);
      const step = resting > 1 ? (last.y - king.y) / (resting - 1) : king.width * 0.3;

      cards.forEach((card, depth) => {
        const inRun = { ...king, y: king.y + depth * step };
        const leavesAt = land + rest + (KING - 1 - depth) * STAGGER.run;
        const path = [
          { box: seenAt(card.id), at: 0 },
          { box: inRun, at: land },
          { box: inRun, at: leavesAt },
          { box: runs[place]!, at: leavesAt + leave },
        ];
        this.motion.sendGhost(card, path, { beats });
      });
      this.motion.flourish(runs[place]!, land + rest + leave + KING * STAGGER.run * 0.5);
      this.motion.appear(this.piles.runPlaces[place]!.firstChild as HTMLElement, land + rest + leave);
    });
  }
}
