// Redraws the committed PNGs after a change to icon.svg: node demo/icons/render.js
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { launchChromium } from '../../test/support/chromium.js';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const rounded = await readFile(beside('icon.svg'), 'utf8');
/** Systems cut their own shape from a full square, so the drawing keeps back from its edges. */
const square = (margin) =>
  rounded
    .replace('0 0 96 96', `${-margin} ${-margin} ${96 + 2 * margin} ${96 + 2 * margin}`)
    .replace('width="96" height="96" rx="21"', 'x="-50" y="-50" width="200" height="200"');

const browser = await launchChromium();
const page = await browser.newPage();
for (const [name, size, svg] of [
  ['icon-192.png', 192, rounded],
  ['icon-512.png', 512, rounded],
  ['maskable-512.png', 512, square(12)],
  ['apple-180.png', 180, square(4)],
]) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
  await page.screenshot({ path: beside(name), omitBackground: true });
}
await browser.close();
