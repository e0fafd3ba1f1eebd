import { ReviewActivity } from '../../activities/review.js';
import { activityOf } from '../../controller/activity.js';
import type { Command } from '../../controller/commands.js';
import { today } from '../../controller/dealing.js';
import type { MessageKey } from '../../messages/english.js';
import { gradeOf } from '../../storage/play.js';
import { button, html } from '../dom.js';
import { icon, type IconName } from '../icons.js';
import type { DialogContext } from './context.js';
import { more, note } from './controls.js';

type Item = Command & MessageKey;

/** What most players want, and what waits behind More. */
const FIRST: Item[] = [
  'backToMine',
  'help',
  'daily',
  'calendar',
  'practice',
  'restart',
  'statistics',
  'settings',
  'yourGames',
];
const MORE: Item[] = ['review', 'byNumber', 'share', 'backup', 'keys', 'canIWin'];
const MOST_AT_FIRST = 7;

/** An item with a word of explanation takes a row to itself. */
const ABOUT: Partial<Record<Item, MessageKey>> = { backToMine: 'onLink', canIWin: 'peeks' };
const BORROWED_ICONS: Partial<Record<Item, IconName>> = { backToMine: 'undo', daily: 'calendar' };

function isListed({ hasKeys, page, snapshot }: DialogContext, item: Item): unknown {
  const { commands, isDailyOnly, offers, outlook, play } = snapshot();
  if (!commands.get(item)) return false;
  // With no calendar, this is the way from an earlier day's deal to today's.
  if (item === 'daily') return isDailyOnly && !offers.daily && play.day !== today();
  if (item === 'share') return outlook !== 'playing' || (page.choices().links && page.linkTo(snapshot()));
  return item !== 'keys' || hasKeys();
}

function itemButton({ run, words: { say } }: DialogContext, item: Item): HTMLElement {
  const about = ABOUT[item];
  return button(
    { class: about ? 'item wide' : 'item', 'data-first': true },
    () => run(item as 'help'),
    icon(BORROWED_ICONS[item] ?? (item as IconName)),
    html('span', {}, say(item), ' ', about && html('small', {}, say(about))),
  );
}

export function openMenu(context: DialogContext): void {
  const { dialogs, snapshot, words } = context;
  const buttonsFor = (items: Item[]): HTMLElement[] =>
    items.filter((item) => isListed(context, item)).map((item) => itemButton(context, item));
  const view = { showsMore: false };
  dialogs.open(() => {
    const { play } = activityOf(snapshot().activities, ReviewActivity) ?? snapshot();
    const first = buttonsFor(FIRST);
    const rest = [...first.splice(MOST_AT_FIRST), ...buttonsFor(MORE)];
    return {
      title: words.say('menu'),
      body: [
        html('div', { class: 'menu' }, ...first, ...more(words, view, rest)),
        note(`${words.deal(play)} · ${words.difficulty(play, gradeOf(play))}`),
        words.say('translationNote') && note(words.say('translationNote')),
      ],
    };
  });
}
