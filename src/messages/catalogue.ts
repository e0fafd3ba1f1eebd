import { ENGLISH, type MessageKey } from './english.js';

/** Text with `{placeholders}`, or one text for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Messages = Partial<Record<MessageKey, Message>>;

export interface Wording {
  /** The language that the words are in, which is English where the page's own has no messages. */
  locale: string;
  /** Numbers are written in the language's style. Give a string to keep the digits as they are. */
  say(this: void, key: MessageKey, values?: Record<string, string | number | undefined>): string;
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
  // Loading a locale's data is slow, so it waits until a message needs it.
  let numbers: Intl.NumberFormat | undefined;
  let plurals: Intl.PluralRules | undefined;

  return {
    locale,
    say(key, values = {}) {
      let message = sources.find((source) => key in source)![key]!;
      if (typeof message !== 'string') {
        message =
          message[(plurals ??= new Intl.PluralRules(locale)).select(Number(values.count))] ?? message.other;
      }
      return message.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
        const value = Object.hasOwn(values, name) ? values[name] : undefined;
        return typeof value === 'number'
          ? (numbers ??= new Intl.NumberFormat(locale)).format(value)
          : (value ?? placeholder);
      });
    },
  };
}
