import { GRADES } from '../engine/grades.js';
import { isFields, PREFIX } from './format.js';
import type { Key } from './records.js';

/** Each setting's choices, its default first. */
export const SETTING_CHOICES = {
  theme: ['green', 'dark', 'light', 'contrast'],
  back: ['web', 'midnight', 'lattice', 'pearls'],
  motion: ['normal', 'fast', 'slow', 'off'],
  chooseColumn: [false, true],
  shuffles: [false, true],
  relatives: [true, false],
  fourColours: [false, true],
  largeIndexes: [false, true],
  leftHanded: [false, true],
  dimming: [true, false],
  clock: [true, false],
  score: [true, false],
  sounds: [false, true],
  shortcuts: [true, false],
  liveVerdict: [false, true],
  unaided: [false, true],
  /** Chosen under New. */
  grade: ['any', ...GRADES],
  /** The newcomer has been shown a move. */
  introduced: [false, true],
} as const;

export type Settings = {
  readonly [Name in keyof typeof SETTING_CHOICES]: (typeof SETTING_CHOICES)[Name][number];
};
export type Theme = Settings['theme'];

/** Only what the player has chosen is stored, so the rest follows each release's defaults. */
export function readSettings(value: unknown): Partial<Settings> | undefined {
  if (!isFields(value)) return undefined;
  const chosen = Object.entries<readonly unknown[]>(SETTING_CHOICES).filter(([name]) => value[name] != null);
  if (chosen.some(([name, choices]) => !choices.includes(value[name]))) return undefined;
  return Object.fromEntries(chosen.map(([name]) => [name, value[name]]));
}

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTING_CHOICES).map(([name, [first]]) => [name, first]),
) as Settings;

export const SETTINGS: Key<Partial<Settings>> = { name: `${PREFIX}settings`, read: readSettings };
