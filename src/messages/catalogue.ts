import { ENGLISH, type MessageKey } from './english.js';
import { fillIn, type Values } from './placeholders.js';

/** Text with `{placeholders}`, or one text for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
/** Any key is taken, and one that this release does not show is ignored. */
export type Messages = Partial<Record<MessageKey | (string & {}), Message>>;
export type Translation = Record<MessageKey, Message>;

export interface Wording {
  /** The language that the words are in, which is English where the page's own has no messages. */
  locale: string;
  /** Numbers are written in the language's style. Give a string to keep the digits as they are. */
  say(this: void, key: MessageKey, values?: Values): string;
}

const catalogues = new Map<string, Messages>([['en', ENGLISH]]);

/** Pages write "pt_BR" and "PT-br" as well as "pt-BR". */
const cleanTag = (language: string): string => language.trim().toLowerCase().replaceAll('_', '-');

function isMessage(message: unknown): boolean {
  if (typeof message === 'string') return true;
  if (typeof message !== 'object' || !message || !('other' in message)) return false;
  return Object.values(message).every((form) => typeof form === 'string');
}

/** Adds to a language's messages. Keys that this release does not know do no harm. */
export function addToCatalogue(language: string, messages: Messages): void {
  if (typeof language !== 'string' || typeof messages !== 'object' || !messages) {
    throw new TypeError('addMessages takes a language tag and an object of messages');
  }
  const tag = cleanTag(language);
  // Throws a RangeError that names a malformed tag.
  Intl.getCanonicalLocales(tag);
  for (const [key, message] of Object.entries(messages)) {
    if (!isMessage(message))
      throw new TypeError(`message "${key}" must be text, or plural forms with "other"`);
  }
  catalogues.set(tag, { ...catalogues.get(tag), ...messages });
}

/** A message comes from "pt-br", else from "pt", else from English. */
export function wordingFor(language: string): Wording {
  const [, base = '', region = ''] =
    /^([a-z]{2,3})(?![a-z])(-[a-z]{2}(?![a-z]))?/.exec(cleanTag(language)) ?? [];
  const tags = [cleanTag(language), base + region, base].filter((tag) => catalogues.has(tag));
  const sources = [...tags, 'en'].map((tag) => catalogues.get(tag)!);
  const locale = tags.length && base ? base + region : 'en';
  // Loading Intl's data is a tenth of the game's start-up, and an English opening needs none of it.
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;
  const isPlain = (count: number): boolean => /^en\b/.test(locale) && count < 1000;
  const numeral = (count: number): string =>
    isPlain(count) ? String(count) : (numbers ??= new Intl.NumberFormat(locale)).format(count);
  const formOf = (count: number): Intl.LDMLPluralRule =>
    isPlain(count)
      ? count === 1
        ? 'one'
        : 'other'
      : (plurals ??= new Intl.PluralRules(locale)).select(count);

  return {
    locale,
    say(key, values = {}) {
      let message = sources.find((source) => key in source)![key]!;
      if (typeof message !== 'string') {
        message = message[formOf(Number(values.count))] ?? message.other;
      }
      return fillIn(message, values, numeral);
    },
  };
}
