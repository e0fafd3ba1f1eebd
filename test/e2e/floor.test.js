import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { faultsInCss } from '../floor/css.js';

test('the lint refuses CSS from above the floor', () => {
  for (const css of [
    'a { color: color-mix(in srgb, red, blue) }',
    'a { --ink: rgb(from red r g b) }',
    'a { color: oklch(0.5 0 0) }',
    'a { color: light-dark(red, blue) }',
    'a:has(b) { top: 0 }',
    'a:dir(rtl) { top: 0 }',
    'a:popover-open { top: 0 }',
    'a { & b { top: 0 } }',
    'a { top: 2lh }',
    'a { grid-template-columns: subgrid }',
    '@starting-style { a { top: 0 } }',
  ])
    assert.notDeepEqual(faultsInCss(css), [], css);
  assert.equal(faultsInCss('@container (0.8 <= aspect-ratio < 5 / 4) {}').length, 1);
  assert.deepEqual(faultsInCss('@container (width > 1px) { a:is(b) { top: min(1cqw, 1svh) } }'), []);
});

test('the lint refuses web APIs from above the floor, and an import that points backwards', async () => {
  const code = `
    import '../game/screen.js';
    export const either = AbortSignal.any([]);
    document.createElement('div').showPopover();
    document.body.ariaLabel = 'Table';
    requestIdleCallback(() => document.body.append('allowed'));`;
  const [{ messages }] = await new ESLint().lintText(code, { filePath: 'src/elements/table/board.ts' });
  assert.deepEqual(
    messages.map(({ line, ruleId }) => `${line} ${ruleId}`),
    ['2 no-restricted-imports', '3 floor/script', '4 floor/script', '5 floor/script', '6 floor/script'],
  );
});
