import { type Level, LEVELS } from '../../engine/cards.js';
import { parseDealNumber } from '../../engine/deals.js';
import { SETTING_CHOICES } from '../../storage/settings.js';
import { HOTKEY_MODES } from '../input/keys.js';

const oneOf =
  <Choice extends string | number>(choices: readonly Choice[]) =>
  (text: string): Choice | undefined =>
    choices.find((choice) => String(choice) === text);

/* Each takes text that has been trimmed and put in lower case. */
export const parseSuits: (text: string) => Level | undefined = oneOf(LEVELS);
export const parseDeal = (text: string): number | 'daily' | undefined =>
  text === 'daily' ? text : parseDealNumber(text);
export const parseTheme = oneOf(SETTING_CHOICES.theme);
export const parseHotkeys = oneOf(HOTKEY_MODES);
