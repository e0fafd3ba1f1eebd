import { browserId } from './browser.js';
import { entriesIn, listKey, ENTRY_DEFAULTS, readEntry, writeEntry } from './entries.js';
import { readEach, readLike } from './format.js';
import { cached, largest } from './lists.js';
import type { Readable, Records } from './records.js';

const SPAN_DEFAULTS = { at: 0, from: 0, to: 0 };
/** At the time `at`, the player brought back the results that were counted between `from` and `to`. */
export type RestoredSpan = Readonly<typeof SPAN_DEFAULTS>;

export const RESET_DEFAULTS = {
  ...ENTRY_DEFAULTS,
  /** Results that were counted up to this time are erased. */
  erasedTo: 0,
  /** What the browser's clock said, by which the same request is known if it comes twice. */
  askedAt: 0,
  restored: [] as readonly RestoredSpan[],
};
/** One browser's latest reset of the statistics. */
export type Reset = Readonly<typeof RESET_DEFAULTS>;

export const RESETS = listKey('resets', (value): Reset | undefined => {
  const reset = readEntry(RESET_DEFAULTS, value);
  const restored = readEach(reset?.restored, (span) => readLike(SPAN_DEFAULTS, span));
  return reset && restored && { ...reset, restored };
});

/** Every browser's resets, joined. */
export interface Resets {
  /** The time of the last reset or restoring. */
  readonly latest: number;
  readonly counts: (result: { readonly countedAt: number }) => boolean;
}

export const joinResets = cached((resets: readonly Reset[]): Resets => {
  const erasedTo = largest(resets, (reset) => reset.erasedTo);
  const spans = resets.flatMap(({ restored }) => restored).filter(({ at }) => at > erasedTo);
  const isRestored = (time: number): boolean => spans.some(({ from, to }) => from <= time && time <= to);
  return {
    latest: largest(spans, ({ at }) => at) || erasedTo,
    counts: ({ countedAt }) => countedAt > erasedTo || (countedAt > 0 && isRestored(countedAt)),
  };
});

export const resetsIn = (records: Readable): Resets => joinResets(entriesIn(records, RESETS));

/** `latest` is the time of the last result that this browser knows of, which a wrong clock may have put ahead. */
export function reset(records: Records, time: number, latest: number): void {
  const id = browserId(records);
  const held = entriesIn(records, RESETS).find((reset) => reset.id === id);
  if (held?.askedAt === time) return;
  const erasedTo = Math.max(time, latest);
  writeEntry(records, RESETS, { id, time }, () => ({ erasedTo, askedAt: time, restored: [] }));
}

export function bringBack(records: Records, span: Omit<RestoredSpan, 'at'>, time: number): void {
  const at = Math.max(time, resetsIn(records).latest + 1);
  writeEntry(records, RESETS, { id: browserId(records), time }, (held = RESET_DEFAULTS) => ({
    ...held,
    restored: [...held.restored, { ...span, at }],
  }));
}
