import { paletteFor } from '../../src/elements/colours/palette.js';
import { showDiagrams } from './diagrams.js';
import { game, whenIdle, whenReady } from './game.js';
import { followBrowserLanguage } from './language.js';
import { followLevel } from './level.js';
import { keepOffline } from './offline.js';
import { hexOf } from './palettes.js';
import { guardWheel } from './wheel-guard.js';

/** The browser's own bars take the colour of the player's cloth. */
function tintBrowser(): void {
  const cloth = hexOf(paletteFor(game.theme).table);
  document.querySelector('meta[name=theme-color]')!.setAttribute('content', cloth);
}

const isShown = followLevel(game, whenReady());
// A translated page has its own language.
if (document.documentElement.lang === 'en') followBrowserLanguage(game);
guardWheel(game);

// Firefox asks the player, so the site waits until there is a win to keep.
game.addEventListener('spider-win', () => void navigator.storage?.persist(), { once: true });

void isShown.then(async () => {
  tintBrowser();
  for (const type of ['click', 'keyup']) game.addEventListener(type, () => setTimeout(tintBrowser));
  await whenIdle();
  showDiagrams();
  await keepOffline();
});
