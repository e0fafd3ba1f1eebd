import { type DealProblem, parseDeal, today } from '../../controller/dealing.js';
import type { Snapshot } from '../../controller/snapshot.js';
import type { Level } from '../../engine/cards.js';
import { unwrap } from '../../engine/typed.js';
import type { DealChoice } from '../../storage/places.js';
import { dayNamed } from '../../storage/open-game.js';
import { parseSuits } from './attributes.js';

const PARAMETERS = ['suits', 'deal'];

/** In "?deal=#617" the browser takes the number for an anchor. */
const hasNumberInAnchor = (): boolean =>
  /[?&]deal=$/i.test(location.search) && /^#(%20)*\d/.test(location.hash);

/** A link that has been through a mail program may have "&amp;" for "&". */
const nameIn = (key: string): string => key.toLowerCase().replace(/^amp;/, '');

export type LinkProblem = 'badSuits' | DealProblem['problem'];

/** The deal that the page's address asks for, if any, or what is wrong with it. */
export function readLink(
  defaultSuits: Level,
  { isDailyOnly = false } = {},
): DealChoice | LinkProblem | undefined {
  const query = [...new URLSearchParams(location.search + (hasNumberInAnchor() ? location.hash : ''))];
  const [suitsText, dealText] = PARAMETERS.map((name) =>
    unwrap(query.find(([key]) => nameIn(key) === name)?.[1] ?? ''),
  );
  if (!suitsText && !dealText) return undefined;
  const suits = suitsText ? parseSuits(suitsText) : defaultSuits;
  if (!suits) return 'badSuits';
  const deal = dealText ? parseDeal(dealText) : undefined;
  if (isDailyOnly && (!deal || typeof deal === 'number'))
    return suits === defaultSuits ? undefined : { suits, deal: 'daily' };
  if (!deal) return { suits };
  return typeof deal === 'object' ? deal.problem : { suits, deal };
}

function addressWithoutLink(): URL {
  const url = new URL(location.href);
  if (hasNumberInAnchor()) url.hash = '';
  for (const name of [...url.searchParams.keys()]) {
    if (PARAMETERS.includes(nameIn(name))) url.searchParams.delete(name);
  }
  return url;
}

/** What mail and advertising tools add to an address, to follow the reader who came by it. */
const TRACKING =
  /^(utm_|mtm_|pk_|mc_|gad_|_hs|_ga$|_gl$|oly_|vero_|mkt_tok$|igsh|srsltid$|li_fat_id$|\w+clid$|[gw]braid$)/;

/** The page's own address, as its canonical link has it if that is to this page. */
function ownAddress(url: URL): URL {
  const canonical = document.querySelector<HTMLAnchorElement>('link[rel=canonical]')?.href;
  const own =
    canonical?.split('?')[0] === url.origin + url.pathname ? new URL(canonical).searchParams : undefined;
  for (const name of [...url.searchParams.keys()]) {
    if (own ? !own.has(name) : TRACKING.test(nameIn(name))) url.searchParams.delete(name);
  }
  url.hash = '';
  return url;
}

export const clearLink = (): void => history.replaceState(history.state, '', addressWithoutLink());

/** A game in a frame with no address of its own has nothing that a friend could open. */
const hasAddress = (): boolean => !/^(about|blob|data):/.test(location.protocol);

/** Whether the page has copied its `deal` from its own address, as `frame.html` does. */
function takesDealFromAddress({ deal }: DealChoice): boolean {
  const link = readLink(1);
  return !!deal && typeof link === 'object' && link.deal === deal;
}

/**
 * An address that opens the cards on the table, if there is one. A page that follows no links is its own
 * address for the game that its markup names. A daily goes by its date, so that it is the same cards tomorrow.
 */
export function linkTo({ place, play, state }: Snapshot, { links }: { links: boolean }): string | undefined {
  if (!hasAddress() || !play.deal) return undefined;
  if (links || takesDealFromAddress(place)) {
    const url = ownAddress(addressWithoutLink());
    url.searchParams.set('suits', String(play.suits));
    url.searchParams.set('deal', String(state.date ?? play.deal));
    return url.href;
  }
  const isNamed = place.deal === play.deal || (!!play.day && dayNamed(place, today()) === play.day);
  return isNamed && place.suits === play.suits ? ownAddress(new URL(location.href)).href : undefined;
}
