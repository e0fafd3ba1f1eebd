const SECTORS = 16;
/** How near the hub a thread is drawn at its middle, as a share of its radius. */
const SAG = 0.88;

/** A place on the web, counted in sectors clockwise from the top. */
function pointAt(sector: number, radius: number): string {
  const angle = (2 * Math.PI * sector) / SECTORS;
  return `${Math.round(10 * radius * Math.sin(angle)) / 10} ${Math.round(-10 * radius * Math.cos(angle)) / 10}`;
}

interface Web {
  /** The radii between which the spokes run. */
  spokes: [from: number, to: number];
  rings: number[];
  /** The radius at which each spoke has a drop of dew. */
  dew?: number;
  sectors?: number;
}

/** Path data for a web around the origin, or for its first few sectors. */
export function web({ spokes: [from, to], rings, dew, sectors = SECTORS }: Web): string {
  const each = (draw: (sector: number) => string): string =>
    Array.from({ length: sectors }, (_, sector) => draw(sector)).join('');
  const ring = (radius: number): string =>
    `M${pointAt(-0.5, radius)}` + each((at) => `Q${pointAt(at, radius * SAG)} ${pointAt(at + 0.5, radius)}`);
  const spoke = (at: number): string => `M${pointAt(at + 0.5, from)}L${pointAt(at + 0.5, to)}`;
  const drop = (at: number): string => (dew ? `M${pointAt(at + 0.5, dew)}m-1 0l1 1 1-1-1-1z` : '');
  return each((at) => spoke(at) + drop(at)) + rings.map(ring).join('');
}
