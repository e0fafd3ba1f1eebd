/**
 * The drawings are SVG path data in absolute x y pairs (M, L, Q, C and Z only). That makes them easy
 * to move, so the copies of a shape can share one `<path>` and a card stays a handful of nodes.
 */

/** A class in card.css, and the path data that it paints. */
export type Part = [paint: string, path: string];

const mapPoints = (path: string, move: (x: number, y: number) => number[]): string =>
  path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) =>
    move(+x, +y)
      .map((value) => Math.round(value * 10) / 10)
      .join(' '),
  );

/** A negative scale turns the shape upside down. */
export const placed = (path: string, left: number, top: number, scale = 1): string =>
  mapPoints(path, (x, y) => [left + x * scale, top + y * scale]);

/** A right half, and its reflection in x = 0. */
export const mirrored = (half: string): string => half + mapPoints(half, (x, y) => [-x, y]);

/** Copies of a shape, evenly spaced around the origin. */
export const around = (path: string, count: number): string =>
  Array.from({ length: count }, (_, copy) => {
    const angle = (2 * Math.PI * copy) / count;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    return mapPoints(path, (x, y) => [x * cos - y * sin, x * sin + y * cos]);
  }).join('');

/** Strokes of no length: their round caps are the dots. */
export const dots = (points: string): string => points.replace(/\S+ \S+ ?/g, 'M$&L$&');
