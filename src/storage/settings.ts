import { GRADES } from '../engine/grades.js';
import { browserId } from './browser.js';
import { entriesIn, listKey, ENTRY_DEFAULTS, readEntry, writeEntry } from './entries.js';
import { cached, highest } from './lists.js';
import type { Readable, Records } from './records.js';

const TABLES_DONE = [0, 1, 2, 3, 4, 5, 6];

/** Each setting's choices, its default first. */
export const SETTING_CHOICES = {
  theme: ['green', 'dark', 'light', 'contrast'],
  back: ['web', 'midnight', 'lattice', 'pearls'],
  motion: ['normal', 'fast', 'slow', 'off'],
  chooseColumn: [false, true],
  shuffles: [false, true],
  relatives: [false, true],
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
  grade: [...GRADES, 'any'],
  /** The newcomer has taken the lesson, or turned it down. */
  introduced: [false, true],
  /** How many tables of each lesson are done. */
  firstLesson: TABLES_DONE,
  secondLesson: TABLES_DONE,
} as const;

export type Settings = {
  readonly [Name in keyof typeof SETTING_CHOICES]: (typeof SETTING_CHOICES)[Name][number];
};
export type Theme = Settings['theme'];

type Name = keyof Settings;

export const SETTING_NAMES = Object.keys(SETTING_CHOICES) as Name[];

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTING_CHOICES).map(([name, [first]]) => [name, first]),
) as Settings;

export const isChoice = (name: Name, value: unknown): boolean =>
  (SETTING_CHOICES[name] as readonly unknown[]).includes(value);

type Choice = readonly [value: unknown, chosenAt: number];

export const CHOICES_DEFAULTS = { ...ENTRY_DEFAULTS, choices: {} as Readonly<Record<string, Choice>> };
/** The settings that were chosen in one browser. The rest follow each release's defaults. */
export type Choices = Readonly<typeof CHOICES_DEFAULTS>;

export const SETTINGS = listKey('settings', (value): Choices | undefined => {
  const entry = readEntry(CHOICES_DEFAULTS, value);
  const isDated = (choice: unknown): boolean => Array.isArray(choice) && Number.isInteger(choice[1]);
  return entry && Object.values(entry.choices).every(isDated) ? entry : undefined;
});

/** Of every browser's choice of a setting, the latest stands. A later release may offer choices that this one lacks. */
function latestChoice(entries: readonly Choices[], name: Name): Choice | undefined {
  const choices = entries.map(({ choices }) => choices[name]).filter((choice) => isChoice(name, choice?.[0]));
  return highest(choices, (choice) => [choice![1], String(choice![0])]);
}

const joinChoices = cached((entries: readonly Choices[]): Partial<Settings> =>
  Object.fromEntries(
    SETTING_NAMES.map((name) => [name, latestChoice(entries, name)?.[0]] as const).filter(
      ([, value]) => value !== undefined,
    ),
  ),
);

export const chosenIn = (records: Readable): Partial<Settings> => joinChoices(entriesIn(records, SETTINGS));

/** A choice made here comes after any that is held, whatever another browser's clock has said. */
export function choose(records: Records, changes: Partial<Settings>, time: number): void {
  for (const name of SETTING_NAMES.filter((name) => isChoice(name, changes[name]))) {
    const [value, chosenAt = 0] = latestChoice(entriesIn(records, SETTINGS), name) ?? [];
    if (value === changes[name]) continue;
    writeEntry(records, SETTINGS, { id: browserId(records), time }, (held) => ({
      choices: { ...held?.choices, [name]: [changes[name], Math.max(time, chosenAt + 1)] as const },
    }));
  }
}
