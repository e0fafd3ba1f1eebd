import { mayLoad, type Options, queryFor } from './options.js';

/** From the build: the site's address, if it was given, and the style that holds the game's room. */
declare const SITE_URL: string;
declare const ROOM: string;

export interface Snippet {
  code: string;
  /** The properties that this form cannot carry. */
  leftOut: string[];
}

const asEntity = (sign: string): string => `&#${sign.charCodeAt(0)};`;
const escaped = (text: string): string => text.replace(/[&"<]/g, asEntity);

const pairs = (fields: Record<string, string>, write: (value: string) => string): string =>
  Object.entries(fields)
    .map(([name, value]) => ` ${name}="${write(value)}"`)
    .join('');

function withoutPictures(values: Options['values']): { kept: Options['values']; leftOut: string[] } {
  const leftOut = Object.keys(values).filter((name) => mayLoad(values[name]!));
  return {
    kept: Object.fromEntries(Object.entries(values).filter(([name]) => !leftOut.includes(name))),
    leftOut,
  };
}

function tag({ attributes, values }: Options): Snippet {
  const declarations = Object.entries(values).map(
    // An escaped "<" cannot end the style element early.
    ([name, value]) => `    --spider-${name}: ${value.replaceAll('<', '\\3c ')};`,
  );
  const lines = [
    `<script defer src="${SITE_URL && `${SITE_URL}downloads/`}spider-solitaire.classic.js"></script>`,
    `<spider-game${pairs({ ...attributes, style: ROOM }, escaped)}></spider-game>`,
    ...(declarations.length ? ['<style>', '  spider-game {', ...declarations, '  }', '</style>'] : []),
  ];
  return { code: lines.join('\n'), leftOut: [] };
}

function frame({ attributes, values }: Options): Snippet {
  const { kept, leftOut } = withoutPictures(values);
  const address = new URL('frame.html', SITE_URL || location.href);
  address.search = queryFor({ attributes, values: kept });
  const fields = {
    src: address.href,
    title: 'Spider Solitaire',
    width: '100%',
    height: '620',
    allow: 'fullscreen; web-share; clipboard-write',
    style: 'border: 0',
  };
  return { code: `<iframe${pairs(fields, (value) => value.replaceAll('&', '&amp;'))}></iframe>`, leftOut };
}

function shortcode({ attributes, values: { logo, ...values } }: Options): Snippet {
  const { kept, leftOut } = withoutPictures(values);
  const address = /^url\(["']?((?:https?:)?\/[^"'[\]]*?)["']?\)$/.exec(logo ?? '')?.[1];
  const fields = { ...attributes, ...kept, ...(address && { logo: address }) };
  return {
    code: `[spider_game${pairs(fields, (value) => value.replaceAll('"', "'").replace(/[[\]<>]/g, asEntity))}]`,
    leftOut: logo && !address ? [...leftOut, 'logo'] : leftOut,
  };
}

/** The three forms in which a site owner can take their game away. */
export const SNIPPETS = { tag, frame, shortcode };
