import type { SpiderEvent } from '../../src/index.js';
import { game } from './game.js';
import { followBrowserLanguage, loadLanguage } from './language.js';
import { optionsInAddress } from './options.js';

const EVENTS = ['before-start', 'start', 'change', 'run', 'win', 'stuck', 'hint', 'save', 'storage-error'];

const { attributes, values, ignored } = optionsInAddress({ withPictures: false });
for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
for (const [name, value] of Object.entries(values)) game.style.setProperty(`--spider-${name}`, value);
if (ignored.length) console.warn(`frame.html cannot use the value of: ${ignored.join(', ')}`);

if (attributes.lang) loadLanguage(attributes.lang);
else followBrowserLanguage(game);

/** Whoever has framed the game may hear of it. Nothing here listens for an answer. */
function tellParent({ type, detail: { state } }: SpiderEvent): void {
  if (parent !== window) parent.postMessage({ type, detail: { state } }, '*');
}

for (const name of EVENTS)
  game.addEventListener(`spider-${name}`, (event) => tellParent(event as SpiderEvent));
