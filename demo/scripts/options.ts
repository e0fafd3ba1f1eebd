import { parseDeal } from '../../src/controller/dealing.js';
import { FEATURES } from '../../src/controller/features.js';
import { parseGrade, parseHotkeys, parseSuits, parseTheme } from '../../src/elements/game/attributes.js';
import { unwrap } from '../../src/engine/typed.js';
import { PROPERTIES, understand } from './properties.js';

/** What a site owner has chosen: the game's attributes, and its `--spider-*` properties by the rest of their names. */
export interface Options {
  attributes: Record<string, string>;
  values: Record<string, string>;
}

/** No value that is real is as long as this. */
const LONGEST_VALUE = 500;

/** Whether a value could make the browser fetch something, escapes included. */
export const mayLoad = (value: string): boolean => /(url|image|image-set|src)\s*\(|\\/i.test(value);

/** Each attribute that an address may set. A reader gives nothing for a value that it cannot use. */
const READERS: Record<string, (text: string) => string | number | undefined> = {
  suits: (text) => parseSuits(unwrap(text)),
  deal(text) {
    const deal = parseDeal(text);
    return typeof deal === 'object' ? undefined : deal;
  },
  grade: (text) => parseGrade(unwrap(text)),
  theme: (text) => parseTheme(unwrap(text)),
  hotkeys: (text) => parseHotkeys(unwrap(text)),
  without: (text) =>
    FEATURES.filter((name) => text.toLowerCase().split(/\W+/).includes(name)).join(' ') || undefined,
  'storage-key': (text) => text.trim(),
  lang: (text) => /^[a-z]{2,3}([-_][a-z\d]{2,8})*$/.exec(unwrap(text))?.[0],
};

/** In "?table=#17405c&…" the browser takes all from the colour on for an anchor. */
const queryOf = ({ search, hash }: Location): URLSearchParams =>
  new URLSearchParams(search.endsWith('=') ? search + hash : search);

/** The options in the page's address, checked, and the names of those that are of no use. */
export function optionsInAddress({
  withPictures,
}: {
  withPictures: boolean;
}): Options & { ignored: string[] } {
  const found = { attributes: {}, values: {}, ignored: [] } as Options & { ignored: string[] };
  for (const [key, text] of queryOf(location)) {
    // An address that has been through an editor may have "&amp;" for "&".
    const name = key.toLowerCase().replace(/^(amp;)?(-*spider-)?/, '');
    const property = PROPERTIES.find((property) => property.name === name);
    if (!text || (!property && !Object.hasOwn(READERS, name))) continue;
    const value =
      text.length <= LONGEST_VALUE && (property ? understand(property, text) : READERS[name]!(text));
    if (!value || (property && !withPictures && mayLoad(String(value)))) found.ignored.push(name);
    else found[property ? 'values' : 'attributes'][name] = String(value);
  }
  return found;
}

export const queryFor = ({ attributes, values }: Options): string =>
  String(new URLSearchParams({ ...attributes, ...values }));
