import { html } from '../dom.js';
import { cardElement, type Face } from './card-elements.js';
import { type Box, centreOf, type Point } from './geometry.js';
import { sparks } from './sparks.js';

const EASING = 'cubic-bezier(.3,.7,.3,1)';
/** Above every resting card, and above the back of one that is turning. */
const IN_THE_AIR = 10;

/** In beats. */
interface Timing {
  beats: number;
  delay?: number;
  easing?: string;
}

/**
 * When a card sets off among others, and when the last of them does, in beats. Their animations all start and
 * end together, with the waits as keyframes: Chromium restyles at every frame that is near a start or an end.
 */
interface Cue {
  own: number;
  last: number;
}

const ALONE: Cue = { own: 0, last: 0 };

type Frames = Parameters<Element['animate']>[0];

const scaleOf = (box: Box, own: Box): string => `${box.width / own.width} ${box.height / own.height}`;
const offset = (from: Point, to: Point): string => `${to.x - from.x}px ${to.y - from.y}px`;

/**
 * The ways that a card can move. The table is already in its new state, and these only catch up with it.
 * Delays and lengths are counted in beats of `--spider-motion`.
 */
export class Motion {
  /** Holds cards that are on show but no longer on the table. */
  readonly ghosts = html('div', { class: 'ghosts', 'aria-hidden': 'true' });
  #flights = new Map<HTMLElement, Animation>();
  #beatMs = 0;

  get isBusy(): boolean {
    return this.#flights.size > 0;
  }

  /** Reads the present length of a beat, which is 0 when motion is off. */
  measureBeat(): number {
    return (this.#beatMs = parseFloat(getComputedStyle(this.ghosts).animationDuration) * 1000 || 0);
  }

  /** Where a card that rests in `box` is seen now, in flight or in the hand. */
  seenAt(card: HTMLElement, box: Box): Box {
    if (!this.#flights.has(card)) return box;
    const shift = getComputedStyle(card).translate;
    const [x = 0, y = 0] = shift.match(/-?[\d.]+(e-?\d+)?(?=px)/g)?.map(Number) ?? [];
    return { ...box, x: box.x + x, y: box.y + y };
  }

  /** Puts a card in its place at once. */
  land(card: HTMLElement): void {
    this.#flights.get(card)?.cancel();
    this.#flights.delete(card);
    card.style.zIndex = '';
  }

  /**
   * Holds a card away from its place until it lands or flies. This is a paused animation, because Chromium
   * sorts the whole table into layers again whenever a style moves one.
   */
  carry(card: HTMLElement, home: Point, at: Point): void {
    const translate = offset(home, at);
    if (this.#flights.get(card)?.playState !== 'paused') {
      this.land(card);
      this.#flights.set(card, card.animate(null, 1));
      this.#flights.get(card)!.pause();
    }
    (this.#flights.get(card)!.effect as KeyframeEffect).setKeyframes([{ offset: 0, translate }]);
  }

  landAll(): void {
    for (const card of this.#flights.keys()) this.land(card);
    this.ghosts.replaceChildren();
  }

  /** Flies a card from where it was seen to where it now rests. With a `layer` it passes over the others. */
  fly(
    card: HTMLElement,
    from: Box,
    to: Box,
    { layer, cue = ALONE }: { layer?: number; cue?: Cue } = {},
  ): void {
    this.land(card);
    if (!this.#beatMs || (Math.abs(from.x - to.x) < 1 && Math.abs(from.y - to.y) < 1)) return;
    if (layer !== undefined) card.style.zIndex = String(IN_THE_AIR + layer);
    const start = { translate: offset(centreOf(to), centreOf(from)), scale: scaleOf(from, to) };
    const end = { translate: '0 0', scale: '1' };
    const beats = cue.last + 1;
    const frames = [
      start,
      { ...start, offset: cue.own / beats, easing: EASING },
      { ...end, offset: (cue.own + 1) / beats },
      end,
    ];
    const flight = this.#animate(card, frames, { beats, easing: 'linear' });
    flight.onfinish = () => {
      if (this.#flights.get(card) === flight) this.land(card);
    };
    this.#flights.set(card, flight);
  }

  /** Turns a card over: what it showed before narrows to an edge, and it widens from there. */
  flip(card: HTMLElement, box: Box, { before, delay = 0 }: { before?: Face; delay?: number }): void {
    if (!this.#beatMs) return;
    const wide = 'scaleX(1)';
    const edgeOn = 'scaleX(0)';
    this.#playGhost(before, box, { transform: [wide, edgeOn] }, { beats: 0.5, delay, easing: 'ease-in' });
    this.#animate(card, { transform: [edgeOn, wide] }, { beats: 0.6, delay: delay + 0.5 });
  }

  /** Narrows a card to its edge, from which the cards of a deal open out. */
  turnAway(card: HTMLElement): void {
    this.#animate(card, { scale: ['0.85 1', '0 1'] }, { beats: 0.35, easing: 'linear' });
  }

  /** Sends a copy of a card along a path of boxes, taking `beats` in all. `at` says when it is at each, in beats. It goes unseen after the last. */
  sendGhost(face: Face | undefined, path: { box: Box; at: number }[], { beats }: { beats: number }): void {
    if (!this.#beatMs) return;
    const start = path[0]!.box;
    const frames: Keyframe[] = path.map(({ box, at }) => ({
      offset: at / beats,
      opacity: 1,
      easing: EASING,
      translate: offset(centreOf(start), centreOf(box)),
      scale: scaleOf(box, start),
    }));
    const gone = { ...frames.at(-1), opacity: 0 };
    frames.push(gone, { ...gone, offset: 1 });
    this.#playGhost(face, start, frames, { beats, easing: 'linear' }).style.zIndex = String(IN_THE_AIR * 9);
  }

  /** A ring of sparks round a place, as a finished run arrives there. */
  flourish(box: Box, delay: number): void {
    if (!this.#beatMs) return;
    const { x, y } = centreOf(box);
    const reach = box.width * 1.3;
    const ring = sparks({ duration: 3 * this.#beatMs, delay: delay * this.#beatMs });
    Object.assign(ring.style, { left: `${x - reach}px`, top: `${y - reach}px`, width: `${2 * reach}px` });
    this.ghosts.append(ring);
  }

  /** Keeps an element unseen until the cards that become it have arrived. */
  appear(element: HTMLElement, delay: number): void {
    if (this.#beatMs) this.#animate(element, { opacity: [0, 1] }, { beats: 0.1, delay });
  }

  shake(elements: HTMLElement[]): void {
    if (!this.measureBeat()) return;
    const frames = { transform: [0, -5, 5, -3, 2, 0].map((x) => `translateX(${x}px)`) };
    for (const element of elements) this.#animate(element, frames, { beats: 1.4, easing: 'linear' });
  }

  #playGhost(face: Face | undefined, { x, y, width }: Box, frames: Frames, timing: Timing): HTMLElement {
    const ghost = cardElement(face);
    Object.assign(ghost.style, { left: `${x}px`, top: `${y}px`, width: `${width}px` });
    this.ghosts.append(ghost);
    this.#animate(ghost, frames, timing).onfinish = () => ghost.remove();
    return ghost;
  }

  #animate(element: HTMLElement, frames: Frames, { beats, delay = 0, easing = EASING }: Timing): Animation {
    const beat = this.#beatMs;
    return element.animate(frames, {
      duration: beats * beat,
      delay: delay * beat,
      easing,
      fill: 'backwards',
    });
  }
}
