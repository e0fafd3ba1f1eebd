import type { MessageKey } from '../../messages/english.js';
import { button, html } from '../dom.js';
import type { Commands } from '../game/commands.js';
import type { Stage } from '../game/stage.js';
import { icon, type IconName } from '../icons.js';
import { note } from './controls.js';
import type { DialogContent } from './dialogs.js';

export function menuDialog({ controller, dialogs, page, words }: Stage, commands: Commands): DialogContent {
  const { say } = words;
  const item = (label: MessageKey, picture: IconName, act: () => unknown, about?: string): HTMLElement =>
    button(
      { class: about ? 'item wide' : 'item' },
      () => (dialogs.close(), act()),
      icon(picture),
      html('span', {}, say(label), ' ', about && html('small', {}, about)),
    );
  const command = (name: IconName & MessageKey & keyof Commands): HTMLElement =>
    item(name, name, commands[name] as () => unknown);
  const { waiting } = controller;

  const items = html(
    'div',
    { class: 'menu' },
    controller.state?.status !== 'won' && item('canIWin', 'canIWin', commands.canIWin, say('solverSees')),
    controller.isOnLink && item('backToMine', 'undo', () => controller.leaveLink(), say('onLink')),
    waiting &&
      item(
        'resume',
        'undo',
        () => controller.resumeWaiting(),
        say('waiting', { game: words.game(waiting.game) }),
      ),
    command('restart'),
    page.links && command('share'),
    ...(['statistics', 'settings', 'backup', 'help', 'keys'] as const).map(command),
  );
  items.firstElementChild!.toggleAttribute('data-first');
  return { title: say('menu'), body: [items, say('translationNote') && note(say('translationNote'))] };
}
