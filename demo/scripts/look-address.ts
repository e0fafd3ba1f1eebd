import { SETTING_CHOICES } from '../../src/storage/settings.js';
import type { Look } from './looks.js';
import { PROPERTIES } from './properties.js';

/** Safari refuses more than a hundred changes of address in ten seconds, and a slider makes more. */
const LEAST_GAP_MS = 350;
/** Whatever could make a value fetch something, escapes included. */
const MAY_LOAD = /url|image|src|\\/i;

/** The look in the page's address. A picture is taken only from this tab's own history, never from a link. */
export function lookInAddress(): Look {
  const query = new URLSearchParams(location.search);
  const isOwn = history.state === location.search;
  const values = PROPERTIES.map(({ name }) => [name, query.get(name) ?? ''] as const).filter(
    ([, value]) => value && (isOwn || !MAY_LOAD.test(value)),
  );
  return {
    theme: SETTING_CHOICES.theme.find((theme) => theme === query.get('theme')?.toLowerCase()) ?? null,
    values: Object.fromEntries(values),
  };
}

let waiting: Look | undefined;
let isResting = false;

/** Keeps a look in the address, for a reload, the Back button or a colleague. */
export function keepInAddress(look: Look): void {
  waiting = look;
  if (isResting) return;
  const url = new URL(location.href);
  url.search = String(new URLSearchParams({ ...(look.theme && { theme: look.theme }), ...look.values }));
  history.replaceState(url.search, '', url);
  waiting = undefined;
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (waiting) keepInAddress(waiting);
  }, LEAST_GAP_MS);
}
