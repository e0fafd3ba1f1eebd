import { cardMove, targetsOf } from '../../engine/moves.js';
import type { Stage } from '../game/stage.js';
import type { Spot } from '../table/board.js';
import { type Box, overlap, type Point } from '../table/geometry.js';
import type { Hand } from './hand.js';
import { SecondTap } from './second-tap.js';

/** How far a press may wander and still be a tap. A finger wanders more than a mouse. */
const SLOP_PX = { mouse: 4, other: 8 };

interface Press {
  pointerId: number;
  spot: Spot;
  onScreen: Point;
  onBoard: Point;
  /** Set once the press has become a drag. */
  cards?: HTMLElement[];
}

/** Turns mouse, touch and pen into taps and drags. */
export class Pointer {
  #press: Press | undefined;
  #secondTap: SecondTap;

  constructor(
    private readonly stage: Stage,
    private readonly hand: Hand,
  ) {
    const { surface } = stage.board;
    this.#secondTap = new SecondTap(stage.frame);
    // A second finger anywhere on the game ends the press, and starts none.
    stage.frame.addEventListener('pointerdown', () => this.cancel(), true);
    surface.addEventListener('pointerdown', (event) => this.#down(event));
    const whilePressed = (handle: (press: Press, event: PointerEvent) => void) => (event: PointerEvent) => {
      if (event.pointerId === this.#press?.pointerId) handle(this.#press, event);
    };
    surface.addEventListener(
      'pointermove',
      whilePressed((press, event) => this.#move(press, event)),
    );
    surface.addEventListener(
      'pointerup',
      whilePressed((press, event) => this.#up(press, event)),
    );
    surface.addEventListener(
      'pointercancel',
      whilePressed(() => this.cancel()),
    );
    // A touch is first captured by its card, and losing that capture to the surface is no cancellation.
    surface.addEventListener(
      'lostpointercapture',
      whilePressed((_, { target }) => target === surface && this.cancel()),
    );
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    surface.addEventListener(
      'touchmove',
      (event) => this.isDragging && event.cancelable && event.preventDefault(),
      { passive: false },
    );
    // The table takes the focus itself, with no scrolling and no ring on a card.
    surface.addEventListener('mousedown', (event) => event.preventDefault());
    // Assistive technology may click with no pointer at all.
    surface.addEventListener('click', ({ detail, target }) => {
      const spot = stage.board.spotOf(target);
      if (!detail && spot) hand.choose(spot);
    });
  }

  get isDragging(): boolean {
    return !!this.#press?.cards;
  }

  /** Ends any press, and sends dragged cards home at no cost. */
  cancel(): void {
    const cards = this.end();
    if (cards) this.stage.choreography.flyHome(cards);
  }

  /** Ends any press, and returns the dragged cards, which stay where they are. */
  end(): HTMLElement[] | undefined {
    const cards = this.#press?.cards;
    this.#press = undefined;
    if (!cards) return undefined;
    this.stage.slicer.paused = false;
    this.stage.board.mark('dragged');
    this.stage.board.mark('uncovered');
    this.hand.release();
    return cards;
  }

  #down(event: PointerEvent): void {
    const { board, controller, motion } = this.stage;
    if (!event.isPrimary || event.button || !controller.state) return;
    const onBoard = board.geometry.pointOf(event);
    const pressed = motion.isBusy ? undefined : board.spotOf(event.target);
    const spot = pressed?.count ? pressed : board.spotAt(onBoard);
    this.#press = {
      pointerId: event.pointerId,
      spot,
      onBoard,
      onScreen: { x: event.clientX, y: event.clientY },
    };
    board.surface.focus({ preventScroll: true });
    // Captured here, because a card loses its capture when it changes column.
    if (event.isTrusted) board.surface.setPointerCapture(event.pointerId);
  }

  #move(press: Press, event: PointerEvent): void {
    if (!press.cards) {
      const wandered = Math.hypot(event.clientX - press.onScreen.x, event.clientY - press.onScreen.y);
      if (wandered <= SLOP_PX[event.pointerType === 'mouse' ? 'mouse' : 'other']) return;
      if (!this.#lift(press)) return this.cancel();
    }
    const { x, y } = this.#carried(press, event);
    for (const card of press.cards!) card.style.transform = `translate(${x}px, ${y}px)`;
  }

  #lift(press: Press): boolean {
    const { board, motion, slicer } = this.stage;
    if (!press.spot.count || !this.hand.pickUp(press.spot, false)) return false;
    press.cards = board.cardsAt(press.spot);
    for (const card of press.cards) motion.land(card);
    board.mark('dragged', press.cards);
    board.mark(
      'uncovered',
      board.cardsAt({ ...press.spot, count: press.spot.count + 1 }).slice(0, -press.spot.count),
    );
    slicer.paused = true;
    return true;
  }

  #up(press: Press, event: PointerEvent): void {
    const cards = this.end();
    if (!cards) {
      if (!this.#secondTap.happened) this.hand.tap(press.spot);
      return;
    }
    this.#secondTap.forget();
    const { board, choreography, controller } = this.stage;
    const home = board.geometry.boxOf(cards[0]!);
    const { x, y } = this.#carried(press, event);
    const to = this.#dropColumn({ ...home, x: home.x + x, y: home.y + y }, press.spot);
    const isPlayed = to !== undefined && controller.play(cardMove(press.spot.column, to, press.spot.count));
    if (!isPlayed) choreography.flyHome(cards);
  }

  #carried({ onBoard }: Press, event: PointerEvent): Point {
    const { x, y } = this.stage.board.geometry.pointOf(event);
    return { x: x - onBoard.x, y: y - onBoard.y };
  }

  /** The legal column that the card overlaps most. Failing that, the one it overlaps most, to be told why not. */
  #dropColumn(card: Box, { column, count }: Spot): number | undefined {
    const { board, table } = this.stage;
    const overlaps = board.columns.map((element) => overlap(card, board.geometry.boxOf(element)));
    const most = (columns: number[]): number | undefined =>
      columns.filter((index) => overlaps[index]).sort((a, b) => overlaps[b]! - overlaps[a]!)[0];
    return most(targetsOf(table, column, count)) ?? most([...overlaps.keys()]);
  }
}
