/** The game's sounds, made from two things: paper is a burst of filtered noise, and a knock or a chime a fading tone. */

interface Stroke {
  readonly kind: 'paper' | 'tone';
  /** Seconds. */
  readonly at: number;
  readonly length: number;
  /** Hertz. */
  readonly pitch: number;
  readonly level: number;
}

const strokeOf =
  (kind: Stroke['kind']) =>
  (at: number, length: number, pitch: number, level: number): Stroke => ({ kind, at, length, pitch, level });
const paper = strokeOf('paper');
const tone = strokeOf('tone');

const putDown = (at: number, pitch: number): Stroke[] => [
  paper(at, 0.07, pitch, 0.2),
  tone(at, 0.06, pitch / 12, 0.09),
];

/** Cards that leave a pack one after another. No two sound quite alike. */
const riffle = (start: number, count: number, gap: number): Stroke[] =>
  Array.from({ length: count }, (_, card) =>
    paper(start + card * gap, 0.045, 2300 + ((card * 7) % 5) * 260, 0.11 + (card % 3) * 0.025),
  );

const chimes = (start: number, gap: number, pitches: number[]): Stroke[] =>
  pitches.flatMap((pitch, index) => [
    tone(start + index * gap, 1.1, pitch, 0.06),
    tone(start + index * gap, 0.4, pitch * 3, 0.012),
  ]);

const SOUNDS = {
  move: () => putDown(0, 1900),
  undo: () => putDown(0, 1400),
  refusal: () => [tone(0, 0.08, 150, 0.14), tone(0.1, 0.08, 125, 0.12)],
  deal: () => riffle(0, 10, 0.042),
  run: () => [...putDown(0, 1900), ...riffle(0.3, 13, 0.024), ...chimes(0.65, 0.1, [784, 1175])],
  win: () => [
    ...putDown(0, 1900),
    ...riffle(0.3, 26, 0.02),
    ...chimes(0.85, 0.14, [523, 659, 784, 1047, 784, 1047, 1319]),
  ],
};
export type Sound = keyof typeof SOUNDS;
export const SOUND_NAMES = Object.keys(SOUNDS) as Sound[];

const ATTACK_S = 0.003;

/** Noise through a band-pass filter, with much the same level as a tone. */
function noiseAround(pitch: number, rate: number): () => number {
  const step = 2 * Math.sin((Math.PI * Math.min(pitch, rate / 8)) / rate);
  let [low, band, seed] = [0, 0, Math.round(pitch)];
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    low += step * band;
    band += step * (seed / 2 ** 31 - low - band);
    return band / Math.sqrt(step);
  };
}

/** Each stroke rises from silence and returns to it, so none clicks. */
export function waveOf(sound: Sound, rate: number): Float32Array {
  const strokes = SOUNDS[sound]();
  const wave = new Float32Array(
    Math.ceil(Math.max(...strokes.map(({ at, length }) => at + length)) * rate) + 1,
  );
  for (const { kind, at, length, pitch, level } of strokes) {
    const noise = noiseAround(pitch, rate);
    const first = Math.floor(at * rate);
    for (let index = 0; index < length * rate; index++) {
      const time = index / rate;
      const sample = kind === 'paper' ? noise() : Math.sin(2 * Math.PI * pitch * time);
      wave[first + index]! += level * Math.min(time / ATTACK_S, 1) * (1 - time / length) ** 3 * sample;
    }
  }
  return wave;
}
