import { KING, type Suit } from '../../engine/cards.js';
import { html } from '../dom.js';
import { cardElement } from './card-elements.js';
import { sparks } from './sparks.js';

/** Where each run bursts, in hundredths of the stage from its centre. */
const BURSTS = [
  [-28, -18],
  [27, -20],
  [-22, 16],
  [30, 12],
  [-8, -26],
  [20, -6],
  [-30, -2],
  [12, -24],
] as const;

/** Milliseconds. The last card rests after about 13 seconds, whatever the speed of the game's motion. */
const TIMES = { first: 700, between: 1100, rise: 800, open: 1000, hang: 1100, settle: 1400 };
const FLIGHT_MS = TIMES.rise + TIMES.open + TIMES.hang + TIMES.settle;

const FAN_TURN = 0.2;

const pose = (place: string, turn: number, reach: string, scale = 1): string =>
  `translate(${place}) rotate(${turn}turn) translateY(calc(-1 * ${reach})) scale(${scale})`;

/** A run goes up as one card, opens into a wheel, and drifts to its place in the wreath. */
function flight(run: number, depth: number, rest: string): Keyframe[] {
  const [x, y] = BURSTS[run]!;
  const [ground, sky, lower] = [`${x / 3}cqw, 62cqh`, `${x}cqw, ${y}cqh`, `${x}cqw, ${y + 4}cqh`];
  const spoke = (run + 0.5) / BURSTS.length + depth / KING - 0.5;
  const { rise, open, hang } = TIMES;
  return [
    { transform: pose(ground, 0, '0px', 0), easing: 'cubic-bezier(.2,.6,.4,1)' },
    { transform: pose(sky, 0, '0px', 0.6), offset: rise / FLIGHT_MS, easing: 'cubic-bezier(.1,.8,.3,1)' },
    { transform: pose(sky, spoke, '17cqmin'), offset: (rise + open) / FLIGHT_MS },
    {
      transform: pose(lower, spoke + 0.06, '19cqmin'),
      offset: (rise + open + hang) / FLIGHT_MS,
      easing: 'ease-in-out',
    },
    { transform: rest },
  ];
}

/** Each run is a fan that points outwards, with its King on top. */
function restingPose(run: number, depth: number): string {
  const turn = (run + 0.5) / BURSTS.length;
  const [x, y] = [Math.sin(2 * Math.PI * turn), -Math.cos(2 * Math.PI * turn)].map(
    (share) => `calc(${share.toFixed(3)} * var(--spider-_reach))`,
  );
  return pose(`${x}, ${y}`, turn + FAN_TURN * (depth / (KING - 1) - 0.5), 'var(--spider-_card-width)');
}

/** The player's eight runs as a wreath. If there is motion, they come to it as fireworks. */
export function celebration(runs: readonly Suit[], { isMoving }: { isMoving: boolean }): HTMLElement {
  const stage = html('div', { class: 'stage', 'aria-hidden': 'true' });
  runs.forEach((suit, run) => {
    const delay = TIMES.first + run * TIMES.between;
    for (let depth = 0; depth < KING; depth++) {
      const card = stage.appendChild(cardElement({ rank: depth + 1, suit }));
      const rest = restingPose(run, depth);
      card.style.transform = rest;
      if (isMoving) card.animate(flight(run, depth, rest), { duration: FLIGHT_MS, delay, fill: 'backwards' });
    }
    if (!isMoving) return;
    const ring = stage.appendChild(sparks({ duration: TIMES.open + TIMES.hang, delay: delay + TIMES.rise }));
    ring.style.translate = `${BURSTS[run]![0]}cqw ${BURSTS[run]![1]}cqh`;
  });
  return stage;
}

export function bringToRest(stage: Element): void {
  for (const animation of stage.getAnimations({ subtree: true })) animation.finish();
}
