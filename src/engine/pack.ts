import { cardCode, LEVELS, type Level, RANK_LETTERS, type Suit, SUITS } from './cards.js';
import { RUNS_TO_WIN, type Table } from './table.js';

/** How some cards differ from the pack of a level. Each card is listed once for each copy. */
export interface PackCheck {
  suits: Level;
  missing: string[];
  extra: string[];
}

/** Checks a table's cards against the level that they come closest to. At one and two suits, any suits will do. */
export function checkPack({ columns, stock, runs }: Omit<Table, 'suits'>): PackCheck {
  const codesOf = (suit: Suit): string[] => [...RANK_LETTERS].map((rank) => rank + suit);
  const cards = [...columns.flatMap(({ hidden, cards }) => [...hidden, ...cards]), ...stock.flat()];
  const counts = new Map<string, number>();
  for (const code of [...cards.map(cardCode), ...runs.flatMap(codesOf)])
    counts.set(code, (counts.get(code) ?? 0) + 1);
  const total = (suit: Suit): number => codesOf(suit).reduce((sum, code) => sum + (counts.get(code) ?? 0), 0);
  const commonestFirst = [...SUITS].sort((a, b) => total(b) - total(a));

  const checks = LEVELS.map((suits) => {
    const check: PackCheck = { suits, missing: [], extra: [] };
    for (const suit of SUITS) {
      const wanted = commonestFirst.indexOf(suit) < suits ? RUNS_TO_WIN / suits : 0;
      for (const code of codesOf(suit)) {
        const surplus = (counts.get(code) ?? 0) - wanted;
        check[surplus > 0 ? 'extra' : 'missing'].push(...Array<string>(Math.abs(surplus)).fill(code));
      }
    }
    return check;
  });
  const faults = ({ missing, extra }: PackCheck): number => missing.length + extra.length;
  return checks.sort((a, b) => faults(a) - faults(b))[0]!;
}
