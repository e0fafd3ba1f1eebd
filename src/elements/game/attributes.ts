import { type Level, LEVELS } from '../../engine/cards.js';
import { SETTING_CHOICES, type Theme } from '../../storage/settings.js';
import { HOTKEY_MODES, type Hotkeys } from '../input/keyboard.js';

/** What the page has chosen through attributes, as far as the screen cares. */
export interface PageChoices {
  readonly theme: Theme | undefined;
  readonly hotkeys: Hotkeys;
  readonly links: boolean;
}

const oneOf =
  <Choice extends string | number>(choices: readonly Choice[]) =>
  (text: string): Choice | undefined =>
    choices.find((choice) => String(choice) === text);

/* Each takes text that has been trimmed and put in lower case. */
export const parseSuits: (text: string) => Level | undefined = oneOf(LEVELS);
export const parseTheme = oneOf(SETTING_CHOICES.theme);
export const parseHotkeys = oneOf(HOTKEY_MODES);
