import { isFromSlot, windowOf } from '../dom.js';
import { shownAt } from '../panels/button-row.js';

/** A double tap. A mouse's double click may be slower, as the player's system allows. */
const DOUBLE = { withinMs: 300, withinPx: 8 };
/** A phone may hold a click back this long after the finger has left. */
const CLICK_LAG_MS = 700;

/** A button that comes up under the finger must be on show this long, and be this near the last press to be in doubt. */
const SEEN = { afterMs: 700, withinPx: 16 };

/** A panel that is fading in is still unseen. */
const isFaint = (element: Element | null): boolean =>
  !!element && (getComputedStyle(element).opacity === '0' || isFaint(element.parentElement));

const isOnColumns = ({ target }: Event): boolean => !!(target as Element).closest('.columns');

export const distance = (a: MouseEvent, b: MouseEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/**
 * Whether a press was made up by assistive technology. Chromium's has the shape of a mouse's, but the mouse
 * is somewhere else.
 */
export const isSimulated = ({ pointerType, target }: PointerEvent): boolean =>
  pointerType === 'mouse' && !(target as Element).matches(':hover');

/**
 * A touch ends with a click on whatever is under the finger by then, which may be a button that its move has
 * brought up. If the touched node has left the table, its `touchend` goes to the node alone in some browsers,
 * and to the game's element in Chromium.
 */
export function forgoClick(press: PointerEvent): void {
  if (press.pointerType !== 'touch' || !press.isTrusted) return;
  const touched = press.composedPath()[0] as Node;
  const touch = new AbortController();
  const end = (event: Event): void => {
    if (event.cancelable) event.preventDefault();
    touch.abort();
  };
  for (const target of [touched, windowOf(touched)]) {
    for (const type of ['touchend', 'touchcancel'])
      target.addEventListener(type, end, { capture: true, passive: false, signal: touch.signal });
  }
}

/** Tells what kind of click each one is, and makes a double click one action on a card, the stock or a dialog. */
export class Clicks {
  #isSecond = false;
  #first: PointerEvent | undefined;
  /** The browser's own count. For a mouse it comes before the release, and for a finger after it. */
  #count = 0;
  #wasSimulated = false;
  #wasOnColumns = false;
  #wasUnseen = false;
  #lastPress: PointerEvent | undefined;
  #releasedAt = -Infinity;

  constructor(private readonly frame: HTMLElement) {
    const capture = { capture: true };
    frame.addEventListener('pointerdown', (event) => this.#press(event), capture);
    frame.addEventListener('mousedown', (event) => this.#takeCount(event), capture);
    frame.addEventListener('pointerup', (event) => this.#release(event), capture);
    frame.addEventListener('click', (event) => this.#dropIfSpent(event), capture);
  }

  /** Whether the latest release was the second half of a double click. */
  get isSecond(): boolean {
    return this.#isSecond || this.#count === 2;
  }

  /** False for the click of a key, or of a screen reader in Firefox, which comes with no pointer events. */
  followsRelease({ detail, timeStamp }: MouseEvent): boolean {
    return detail > 0 && timeStamp - this.#releasedAt < CLICK_LAG_MS;
  }

  isByHand(click: MouseEvent): boolean {
    return this.followsRelease(click) && !this.#wasSimulated;
  }

  /** The end of a drag is not a tap. */
  forget(): void {
    this.#first = undefined;
  }

  #press(event: PointerEvent): void {
    this.#count = 0;
    this.#wasSimulated = isSimulated(event);
    this.#wasOnColumns = isOnColumns(event);
    const button = (event.target as Element).closest('button');
    const isNew = !!button && event.timeStamp - (shownAt.get(button) ?? -Infinity) < SEEN.afterMs;
    const isSameSpot = !!this.#lastPress && distance(event, this.#lastPress) <= SEEN.withinPx;
    // A control takes a press only once it has been on show.
    this.#wasUnseen = !this.#wasSimulated && (isFaint(button) || (isNew && isSameSpot));
    this.#lastPress = event;
  }

  /** A phone counts taps on neighbouring buttons as a double one too. */
  #takeCount(press: MouseEvent): void {
    if (this.#first && distance(press, this.#first) <= 2 * DOUBLE.withinPx) this.#count = press.detail;
  }

  #release(event: PointerEvent): void {
    const first = this.#first;
    this.#releasedAt = event.timeStamp;
    this.#isSecond =
      !!first &&
      event.timeStamp - first.timeStamp < DOUBLE.withinMs &&
      distance(event, first) <= DOUBLE.withinPx;
    if (!this.isSecond) this.#first = event;
  }

  /** A pen's click may come with no touch to forgo it. */
  #dropIfSpent(click: MouseEvent): void {
    // Undo and its like are meant to be pressed quickly.
    const isMeant = (click.target as Element).closest('[data-repeats], label, textarea');
    const isRepeat = this.isSecond && !isMeant && !isFromSlot(click, this.frame);
    const isStray = this.#wasOnColumns && !isOnColumns(click);
    if (!this.followsRelease(click) || !(isRepeat || isStray || this.#wasUnseen)) return;
    click.preventDefault();
    click.stopPropagation();
  }
}
