import { type DealChoice, parseDeal } from '../../controller/dealing.js';
import type { Level } from '../../engine/cards.js';
import { parseSuits } from './attributes.js';

const PARAMETERS = ['suits', 'deal'];

/** The deal that the page's address asks for, if any, or what is wrong with it. */
export function readLink(defaultSuits: Level): DealChoice | 'badSuits' | 'badDeal' | undefined {
  const query = new URLSearchParams(location.search.toLowerCase());
  const [suitsText, dealText] = PARAMETERS.map((name) => query.get(name)?.trim());
  if (!suitsText && !dealText) return undefined;
  const suits = suitsText ? parseSuits(suitsText) : defaultSuits;
  if (!suits) return 'badSuits';
  if (!dealText) return { suits };
  const deal = parseDeal(dealText);
  return deal ? { suits, deal } : 'badDeal';
}

function addressWithoutLink(): URL {
  const url = new URL(location.href);
  for (const name of [...url.searchParams.keys()]) {
    if (PARAMETERS.includes(name.toLowerCase())) url.searchParams.delete(name);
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
