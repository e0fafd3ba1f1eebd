import fc from 'fast-check';

const SCRAPS = [
  '',
  ' ',
  '\n',
  '0',
  '9',
  '-1',
  '1e9',
  '99999999999',
  '/',
  '|',
  ':',
  'x',
  'm',
  'KS',
  '"',
  '{',
  '}',
  'null',
  '[]',
  '__proto__',
  '\0',
  '𝔸',
];

/** The text with a few stretches cut, replaced or added, as a slip of the hand or a bad disk might leave it. */
export const mutated = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(4), fc.constantFrom(...SCRAPS)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((before, [at, cut, scrap]) => before.slice(0, at) + scrap + before.slice(at + cut), text),
    );
