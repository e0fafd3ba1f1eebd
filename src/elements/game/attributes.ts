import { parseDeal } from '../../controller/dealing.js';
import { type Feature, FEATURES } from '../../controller/features.js';
import { type Level, LEVELS } from '../../engine/cards.js';
import { checkDeal } from '../../engine/deals.js';
import { GRADES, isGrade } from '../../engine/grades.js';
import type { DealChoice } from '../../storage/places.js';
import { SETTING_CHOICES } from '../../storage/settings.js';
import { HOTKEY_MODES } from '../page.js';

const oneOf =
  <Choice extends string | number>(choices: readonly Choice[]) =>
  (text: string): Choice | undefined =>
    choices.find((choice) => String(choice) === text);

/* Each takes text that has been trimmed and put in lower case. */
export const parseSuits: (text: string) => Level | undefined = oneOf(LEVELS);
export const parseTheme = oneOf(SETTING_CHOICES.theme);
export const parseHotkeys = oneOf(HOTKEY_MODES);
export const parseGrade = oneOf(GRADES);

export const DEAL_FORMS = 'It takes a number, "daily", or a date with the year first, as in "2027-01-14"';

export function parseDealAttribute(text: string): DealChoice['deal'] {
  const deal = parseDeal(text);
  return typeof deal === 'object' ? undefined : deal;
}

/** A word that names no feature gets a warning, and the others still hold. */
export function readWithout(element: Element): Feature[] {
  const words =
    element
      .getAttribute('without')
      ?.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean) ?? [];
  const unknown = words.filter((word) => !oneOf(FEATURES)(word));
  if (unknown.length)
    console.warn(`<spider-game> ignores "${unknown.join(' ')}" in without. It takes: ${FEATURES.join(' ')}`);
  return FEATURES.filter((feature) => words.includes(feature));
}

/** Checks what a script has given to `newGame`. */
export function checkChoice(choice: {
  suits?: unknown;
  deal?: unknown;
  grade?: unknown;
}): Partial<DealChoice> {
  if (typeof choice !== 'object' || !choice)
    throw new TypeError('newGame takes an object such as { suits: 2, deal: 617 }');
  const suits = choice.suits ?? undefined;
  const deal = choice.deal ?? undefined;
  const grade = choice.grade ?? undefined;
  const named = typeof deal === 'string' ? parseDeal(deal) : undefined;
  if (typeof named === 'object')
    throw new RangeError(`deal cannot be ${JSON.stringify(deal)}. ${DEAL_FORMS}`);
  checkDeal(suits ?? 1, typeof named === 'string' ? 1 : (deal ?? 1));
  if (grade !== undefined && !isGrade(grade))
    throw new RangeError(`grade must be one of: ${GRADES.join(', ')}`);
  return { suits, deal: named ?? deal, grade } as Partial<DealChoice>;
}
