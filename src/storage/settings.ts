import { GRADES } from '../engine/grades.js';
import { higher, isFields, PREFIX } from './format.js';
import type { Key, Records } from './records.js';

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
} as const;

export type Settings = {
  readonly [Name in keyof typeof SETTING_CHOICES]: (typeof SETTING_CHOICES)[Name][number];
};
export type Theme = Settings['theme'];

type Name = keyof Settings;

/** Only what the player has chosen is stored, so the rest follows each release's defaults. */
export type Choices = Partial<Settings> & { readonly chosenAt?: Partial<Record<Name, number>> };

const NAMES = Object.keys(SETTING_CHOICES) as Name[];

export function readSettings(value: unknown): Choices | undefined {
  if (!isFields(value)) return undefined;
  const names = NAMES.filter((name) => value[name] != null);
  const times = isFields(value.chosenAt) ? value.chosenAt : {};
  if (names.some((name) => !(SETTING_CHOICES[name] as readonly unknown[]).includes(value[name])))
    return undefined;
  return {
    ...Object.fromEntries(names.map((name) => [name, value[name]])),
    chosenAt: Object.fromEntries(
      names.flatMap((name) => (Number.isSafeInteger(times[name]) ? [[name, times[name]]] : [])),
    ),
  };
}

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTING_CHOICES).map(([name, [first]]) => [name, first]),
) as Settings;

export const SETTINGS: Key<Choices> = { name: `${PREFIX}settings`, read: readSettings };

/** Of two choices of a setting, the later stands. Gives how many settings have changed. */
export function addChoices(records: Records, added: Choices): number {
  const held = records.get(SETTINGS) ?? {};
  let choices = held;
  for (const name of NAMES.filter((name) => name in added)) {
    const [ours, theirs] = [held, added].map((from) => [from.chosenAt?.[name] ?? 0, from[name]] as const);
    if (name in held && higher(ours!, theirs!, ([time]) => [time]) === ours) continue;
    choices = { ...choices, [name]: added[name], chosenAt: { ...choices.chosenAt, [name]: theirs![0] } };
  }
  records.set(SETTINGS, choices === held ? records.get(SETTINGS) : choices);
  return NAMES.filter((name) => choices[name] !== held[name]).length;
}

/** A choice made here comes after any that is held, whatever another device's clock has said. */
export function choose(records: Records, changes: Partial<Settings>, time: number): void {
  const held = records.get(SETTINGS);
  const names = (Object.keys(changes) as Name[]).filter((name) => changes[name] !== held?.[name]);
  for (const name of names) {
    const chosenAt = { [name]: Math.max(time, (held?.chosenAt?.[name] ?? 0) + 1) };
    addChoices(records, { [name]: changes[name], chosenAt });
  }
}
