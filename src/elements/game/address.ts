import { parseDeal } from '../../controller/dealing.js';
import type { Level } from '../../engine/cards.js';
import { unwrap } from '../../engine/typed.js';
import type { DealChoice } from '../../storage/places.js';
import { parseSuits } from './attributes.js';

const PARAMETERS = ['suits', 'deal'];

/** In "?deal=#617" the browser takes the number for an anchor. */
const hasNumberInAnchor = (): boolean =>
  /[?&]deal=$/i.test(location.search) && /^#(%20)*\d/.test(location.hash);

/** A link that has been through a mail program may have "&amp;" for "&". */
const nameIn = (key: string): string => key.toLowerCase().replace(/^amp;/, '');

/** The deal that the page's address asks for, if any, or what is wrong with it. */
export function readLink(defaultSuits: Level): DealChoice | 'badSuits' | 'badDeal' | undefined {
  const query = [...new URLSearchParams(location.search + (hasNumberInAnchor() ? location.hash : ''))];
  const [suitsText, dealText] = PARAMETERS.map((name) =>
    unwrap(query.find(([key]) => nameIn(key) === name)?.[1] ?? ''),
  );
  if (!suitsText && !dealText) return undefined;
  const suits = suitsText ? parseSuits(suitsText) : defaultSuits;
  if (!suits) return 'badSuits';
  if (!dealText) return { suits };
  const deal = parseDeal(dealText);
  return deal ? { suits, deal } : 'badDeal';
}

function addressWithoutLink(): URL {
  const url = new URL(location.href);
  if (hasNumberInAnchor()) url.hash = '';
  for (const name of [...url.searchParams.keys()]) {
    if (PARAMETERS.includes(nameIn(name))) url.searchParams.delete(name);
  }
  return url;
}

export const clearLink = (): void => history.replaceState(history.state, '', addressWithoutLink());

/** A game in a frame with no address of its own has nothing that a friend could open. */
export const canBeLinked = (): boolean => !/^(about|blob|data):/.test(location.protocol);

/** Always by number, so that a daily deal is still the same cards tomorrow. */
export function linkTo({ suits, deal }: { suits: Level; deal: number }): string {
  const url = addressWithoutLink();
  url.searchParams.set('suits', String(suits));
  url.searchParams.set('deal', String(deal));
  url.hash = '';
  return url.href;
}
