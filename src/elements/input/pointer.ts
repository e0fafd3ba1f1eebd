import { cardMove, type Move } from '../../engine/moves.js';
import type { Board, Spot } from '../table/board.js';
import type { Choreography } from '../table/choreography.js';
import { type Box, contains, overlap, type Point } from '../table/geometry.js';
import type { Motion } from '../table/motion.js';
import { type Clicks, distance, forgoClick, isSimulated } from './clicks.js';
import type { Hand } from './hand.js';
import type { CardInspector } from './card-inspector.js';

/** How far a press may wander before its cards follow. A finger wanders more than a mouse. */
const SLOP_PX = { mouse: 4, other: 8 };
/** A press this short and this still is a tap, even if its cards have begun to follow. */
const SLIP = { withinMs: 500, withinPx: 24 };

interface Press {
  start: PointerEvent;
  spot: Spot;
  onBoard: Point;
  /** A screen reader's press picks cards up, so that the player chooses where they go. */
  isSimulated: boolean;
  hasStrayed: boolean;
  /** Set once the press has become a drag. `grip` is where the first card is held, from its corner. */
  drag?: { cards: HTMLElement[]; grip: Point; restOf: (card: HTMLElement) => Box };
}

interface PointerParts {
  frame: HTMLElement;
  board: Board;
  motion: Pick<Motion, 'isBusy' | 'carry'>;
  choreography: Pick<Choreography, 'flyHome'>;
  clicks: Clicks;
  hand: Hand;
  inspector: Pick<CardInspector, 'isShowing' | 'clear'>;
  /** False if the press is spent on something else, such as ending a preview. */
  admitPress: () => boolean;
  play: (move: Move) => boolean;
  onDrag: (isDragging: boolean) => void;
}

/** Turns mouse, touch and pen into taps and drags. */
export class Pointer {
  #press: Press | undefined;

  constructor(private readonly parts: PointerParts) {
    const { board, clicks, frame, hand } = parts;
    const { surface } = board;
    const whilePressed = (
      type: 'pointermove' | 'pointerup' | 'pointercancel' | 'lostpointercapture',
      handle: (press: Press, event: PointerEvent) => void,
    ): void =>
      surface.addEventListener(type, (event) => {
        if (event.pointerId === this.#press?.start.pointerId) handle(this.#press, event);
      });

    frame.addEventListener('pointerdown', (event) => this.#interrupt(event), { capture: true });
    surface.addEventListener('pointerdown', (event) => this.#down(event));
    whilePressed('pointermove', (press, event) => this.#move(press, event));
    whilePressed('pointerup', (press, event) => this.#up(press, event));
    whilePressed('pointercancel', () => this.cancel());
    // A touch is first captured by its card, and losing that capture to the surface is no cancellation.
    whilePressed('lostpointercapture', (_, { target }) => {
      if (target === surface) this.cancel();
    });
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    const keepTouch = (event: TouchEvent): void => {
      if (this.isDragging && event.cancelable) event.preventDefault();
    };
    surface.addEventListener('touchmove', keepTouch, { passive: false });
    // The table takes the focus itself, with no scrolling and no ring on a card.
    surface.addEventListener('mousedown', (event) => event.preventDefault());
    // A press on a card is the game's, and must not also drag a slide or a panel that the game is in.
    for (const type of ['pointerdown', 'touchstart', 'mousedown'])
      surface.addEventListener(type, (event) => this.#press?.spot.count && event.stopPropagation(), {
        passive: true,
      });
    surface.addEventListener('click', (event) => {
      const spot = board.spotOf(event.target);
      if (spot && !clicks.followsRelease(event)) hand.choose(spot);
    });
  }

  get isDragging(): boolean {
    return !!this.#press?.drag;
  }

  /** Ends any press, and sends dragged cards home at no cost. */
  cancel(): void {
    const cards = this.end();
    if (cards.length) this.parts.choreography.flyHome(cards);
  }

  /** Ends any press, and returns the dragged cards, which stay where they are. */
  end(): HTMLElement[] {
    const { board, hand, onDrag } = this.parts;
    const drag = this.#press?.drag;
    this.#press = undefined;
    if (!drag) return [];
    onDrag(false);
    board.mark('dragged');
    board.mark('uncovered');
    hand.release();
    return drag.cards;
  }

  /** A second finger anywhere on the game ends the press. A touch beside a pen is the palm, and does nothing. */
  #interrupt(event: PointerEvent): void {
    if (this.#press?.start.pointerType !== 'pen' || event.pointerType !== 'touch') return this.cancel();
    event.stopPropagation();
    forgoClick(event);
  }

  #down(event: PointerEvent): void {
    const { admitPress, board, motion } = this.parts;
    forgoClick(event);
    if (!event.isPrimary || event.button || !admitPress()) return;
    const simulated = event.isTrusted && isSimulated(event);
    const onBoard = board.geometry.pointOf(event);
    const pressed = motion.isBusy && !simulated ? undefined : board.spotOf(event.target);
    const spot = pressed?.count ? pressed : board.spotAt(onBoard);
    this.#press = { start: event, spot, onBoard, isSimulated: simulated, hasStrayed: false };
    if (simulated) return;
    board.surface.focus({ preventScroll: true });
    // Captured here, because a card loses its capture when it changes column.
    if (event.isTrusted) board.surface.setPointerCapture(event.pointerId);
  }

  #move(press: Press, event: PointerEvent): void {
    const wandered = distance(event, press.start);
    press.hasStrayed ||= wandered > SLIP.withinPx;
    if (!press.drag) {
      // A press on a column's cloth carries nothing, but may still be a tap that puts cards down.
      if (!press.spot.count || wandered <= SLOP_PX[event.pointerType === 'mouse' ? 'mouse' : 'other']) return;
      if (!this.#lift(press)) return this.cancel();
    }
    const { home, carried } = this.#places(press, event);
    for (const card of press.drag!.cards) this.parts.motion.carry(card, home, carried);
  }

  #lift(press: Press): boolean {
    const { board, hand, onDrag, inspector } = this.parts;
    const { spot, onBoard } = press;
    inspector.clear();
    if (!hand.lift(spot)) return false;
    const cards = board.cardsAt(spot);
    const restOf = board.survey();
    const home = restOf(cards[0]!);
    press.drag = { cards, restOf, grip: { x: onBoard.x - home.x, y: onBoard.y - home.y } };
    board.mark('dragged', cards);
    board.mark('uncovered', board.cardsAt({ ...spot, count: spot.count + 1 }).slice(0, -spot.count));
    onDrag(true);
    return true;
  }

  #up(press: Press, event: PointerEvent): void {
    const { board, choreography, clicks, hand, play, inspector } = this.parts;
    const { spot, drag } = press;
    const { targets } = hand;
    this.end();
    if (!drag) {
      // A long press has asked about the card, and does not move it.
      if (!press.hasStrayed && !inspector.isShowing) this.#tap(press);
      return;
    }
    const { home, carried } = this.#places(press, event);
    const to = this.#dropColumn(carried, spot.column, targets);
    const isSlip =
      to === spot.column &&
      !press.hasStrayed &&
      event.timeStamp - press.start.timeStamp < SLIP.withinMs &&
      contains(home, board.geometry.pointOf(event));
    const before = board.table;
    if (isSlip) this.#tap(press);
    else {
      clicks.forget();
      if (to !== undefined) play(cardMove(spot.column, to, spot.count));
    }
    if (board.table === before) choreography.flyHome(drag.cards);
  }

  #tap({ spot, isSimulated }: Press): void {
    const { clicks, hand } = this.parts;
    if (isSimulated) hand.choose(spot);
    else if (!clicks.isSecond) hand.tap(spot);
  }

  /** Where the first dragged card belongs, and where it is held. Its column may be respaced in mid-drag. */
  #places({ drag }: Press, event: PointerEvent): { home: Box; carried: Box } {
    const home = drag!.restOf(drag!.cards[0]!);
    const { x, y } = this.parts.board.geometry.pointOf(event);
    return { home, carried: { ...home, x: x - drag!.grip.x, y: y - drag!.grip.y } };
  }

  /**
   * The card's own column if it lies mostly over that. Else the legal one that it overlaps most, or failing
   * that any that it overlaps most, to be told why not.
   */
  #dropColumn(card: Box, column: number, targets: readonly number[]): number | undefined {
    const { board } = this.parts;
    const overlaps = board.columns.map((element) => overlap(card, board.geometry.boxOf(element)));
    const onColumns = overlaps.reduce((sum, area) => sum + area);
    if (overlaps[column]! > onColumns / 2) return column;
    const most = (columns: readonly number[]): number | undefined =>
      columns.filter((index) => overlaps[index]).sort((a, b) => overlaps[b]! - overlaps[a]!)[0];
    return most(targets) ?? most([...overlaps.keys()]);
  }
}
