import type { MessageKey } from './english.js';

/** A message with its values, for code that knows what to say but not the language. A list of phrases is said as a list. */
export type Phrase = readonly [
  key: MessageKey,
  values?: Readonly<Record<string, number | string | readonly Phrase[]>>,
];
