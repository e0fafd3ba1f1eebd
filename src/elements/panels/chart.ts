import { svg } from '../dom.js';

/** A line over a shaded area, stretched to its box. Both numbers of a point run from 0 to 1. */
export function lineChart(points: (readonly [across: number, up: number])[]): SVGElement {
  const line = points.map(([across, up]) => `${across * 100} ${100 - up * 100}`).join(' ');
  return svg(
    'svg',
    { class: 'chart', viewBox: '0 0 100 100', preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    svg('path', { class: 'grid', d: 'M0 0H100M0 50H100M0 100H100' }),
    !!line && svg('path', { class: 'area', d: `M${points[0]![0] * 100} 100 ${line}V100` }),
    !!line && svg('path', { d: `M${line}` }),
  );
}
