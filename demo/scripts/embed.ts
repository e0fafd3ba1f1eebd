import { enableCopyButtons } from './copy-buttons.js';
import { game, whenIdle, whenReady } from './game.js';
import { followBrowserLanguage } from './language.js';
import { keepOffline } from './offline.js';

followBrowserLanguage(game);
enableCopyButtons();
void whenReady().then(whenIdle).then(keepOffline);
