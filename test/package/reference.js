import { readFileSync } from 'node:fs';

export const REFERENCE = readFileSync(new URL('../../docs/reference.md', import.meta.url), 'utf8').replaceAll(
  '\r\n',
  '\n',
);

/** The text of the reference from a heading to the next heading of any level. */
export function section(heading) {
  const text = REFERENCE.split(/^#+ /m).find((part) => part.startsWith(`${heading}\n`));
  if (!text) throw new Error(`The reference has no section "${heading}"`);
  return text;
}

/** The first example in that language under a heading. */
export const example = (heading, language) =>
  section(heading).split(`\`\`\`${language}\n`)[1].split('```')[0];
