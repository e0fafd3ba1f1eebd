import { isFields } from './format.js';

/** Each setting's choices, its default first. */
export const SETTING_CHOICES = {
  theme: ['green', 'dark', 'light', 'contrast'],
  motion: ['normal', 'fast', 'slow', 'off'],
  chooseColumn: [false, true],
  fourColours: [false, true],
  largeIndexes: [false, true],
  leftHanded: [false, true],
  dimming: [true, false],
  clock: [true, false],
  sounds: [false, true],
  shortcuts: [true, false],
  liveVerdict: [false, true],
} as const;

export type Settings = {
  readonly [Name in keyof typeof SETTING_CHOICES]: (typeof SETTING_CHOICES)[Name][number];
};
export type Theme = Settings['theme'];

/** A setting that is left out takes its default. */
export function readSettings(value: unknown): Settings | undefined {
  if (!isFields(value)) return undefined;
  const settings: Record<string, unknown> = {};
  for (const [name, choices] of Object.entries<readonly unknown[]>(SETTING_CHOICES)) {
    settings[name] = value[name] ?? choices[0];
    if (!choices.includes(settings[name])) return undefined;
  }
  return settings as Settings;
}

export const DEFAULT_SETTINGS = readSettings({})!;
