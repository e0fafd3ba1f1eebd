import { LEVELS } from '../../engine/cards.js';
import { parseDealNumber } from '../../engine/deals.js';

/** The block's attributes as options.php will read them. What it would ignore is `undefined`. */
export function readOptions({ suits, deal, theme, height }) {
  const [, amount, unit = 'px'] =
    /^(\d{1,4}(?:\.\d+)?) ?(px|r?em|[sdl]?vh|vw)?$/.exec(height.trim().toLowerCase()) ?? [];
  return {
    suits: LEVELS.find((level) => level === Number(suits)) ?? 1,
    deal: deal.trim().toLowerCase() === 'daily' ? 'daily' : parseDealNumber(deal),
    theme: theme || undefined,
    height: amount > 0 ? amount + unit : undefined,
  };
}
