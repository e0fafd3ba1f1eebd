import { showDiagrams } from './diagrams.js';
import { game, whenIdle, whenReady } from './game.js';
import { followBrowserLanguage } from './language.js';
import { keepOffline } from './offline.js';
import { PALETTES } from './palettes.js';

/** The browser's own bars take the colour of the player's cloth. */
function tintBrowser(): void {
  document.querySelector('meta[name=theme-color]')!.setAttribute('content', PALETTES[game.theme].table);
}

followBrowserLanguage(game);

void whenReady().then(async () => {
  tintBrowser();
  for (const type of ['click', 'keyup']) game.addEventListener(type, () => setTimeout(tintBrowser));
  await whenIdle();
  await Promise.all([keepOffline(), showDiagrams()]);
});
