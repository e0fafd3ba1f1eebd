import { around, dots } from '../card/paths.js';
import { svg } from '../dom.js';

const BURST = [
  { scale: 0.1, opacity: 0, easing: 'cubic-bezier(.1,.7,.3,1)' },
  { opacity: 1, offset: 0.1 },
  { scale: 0.9, opacity: 0.9, offset: 0.55 },
  { scale: 1, opacity: 0 },
];

/** A ring of sparks that bursts once from the point where it is placed, and then leaves. */
export function sparks({ duration, delay }: { duration: number; delay: number }): SVGElement {
  const ring = svg(
    'svg',
    { class: 'sparks', viewBox: '-100 -100 200 200' },
    svg('path', { d: around('M0 -72L0 -92M9 -52L11 -64', 18) }),
    svg('path', { class: 'embers', d: around(dots('16 -95 0 -40 14 -78'), 18) }),
  );
  const burst = ring.animate(BURST, { duration, delay, fill: 'backwards' });
  burst.onfinish = () => ring.remove();
  return ring;
}
