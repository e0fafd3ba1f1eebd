import { today } from '../../controller/dealing.js';
import { type Level, LEVELS, SUITS } from '../../engine/cards.js';
import { streakOn } from '../../storage/dailies.js';
import { isAtStake } from '../../storage/play.js';
import { SETTING_CHOICES, type Settings } from '../../storage/settings.js';
import { button, html } from '../dom.js';
import { icon } from '../icons.js';
import { cardElement } from '../table/card-elements.js';
import { choice, note } from './controls.js';
import type { DialogContext } from './context.js';

const LEVEL_NAMES = { 1: 'easy', 2: 'medium', 4: 'hard' } as const;

function levelButton({ newGames, page, snapshot, words }: DialogContext, suits: Level): HTMLElement {
  const isCurrent = suits === snapshot().game.suits;
  const aces = SUITS.slice(0, suits).map((suit) => cardElement({ rank: 1, suit }));
  return button(
    { class: isCurrent ? 'tile primary' : 'tile', 'data-first': isCurrent },
    () => newGames.start({ suits, grade: page.choices().grade }),
    html('span', { class: 'fan' }, ...aces),
    html('b', {}, words.level(suits)),
    ' ',
    html('small', {}, words.say(LEVEL_NAMES[suits])),
  );
}

function gradeChoice({ controller, snapshot, words: { say } }: DialogContext): HTMLElement {
  const { offers, settings } = snapshot();
  const aboutOf = (grade: Settings['grade']): string =>
    say(grade === 'gentle' && !offers.hint ? 'gentleAboutUnaided' : `${grade}About`);
  const about = html('p', { class: 'note', role: 'status' }, aboutOf(settings.grade));
  const grades = choice(SETTING_CHOICES.grade, settings.grade, say, (grade) => {
    about.textContent = aboutOf(grade);
    controller.profile.changeSettings({ grade });
  });
  return html('div', { class: 'grade' }, html('label', {}, say('grade'), ' ', grades), about);
}

function dailyButton({ newGames, snapshot, words }: DialogContext): HTMLElement {
  const { say } = words;
  const { suits } = snapshot().game;
  const dailies = snapshot().past?.history.dailies[suits] ?? new Set();
  const count = streakOn(today(), dailies);
  const news = [words.level(suits), dailies.has(today()) && say('dailyWon'), count && say('days', { count })];
  const label = html('span', {}, say('daily'), ' ', html('small', {}, news.filter(Boolean).join(' · ')));
  const start = (): void => newGames.start({ suits, deal: 'daily' });
  return button({ class: 'item wide' }, start, icon('calendar'), label);
}

function stakes({ snapshot, words: { say } }: DialogContext): HTMLElement {
  const { game, offers, past } = snapshot();
  const count = offers.statistics && past ? past.history.totals(game.suits).streak : 0;
  return note(say('countsAsLoss') + (count > 1 ? ` (${say('streakAtStake', { count })})` : ''));
}

export function openNewGame(context: DialogContext): void {
  const { controller, dialogs, page, snapshot, words } = context;
  dialogs.open(() => ({
    title: words.say('newGame'),
    body: [
      html('div', { class: 'tiles' }, ...LEVELS.map((suits) => levelButton(context, suits))),
      isAtStake(snapshot().play) && stakes(context),
      snapshot().offers.daily && dailyButton(context),
      !page.choices().grade && gradeChoice(context),
    ],
  }));
  dialogs.redrawAfter(controller.profile.refresh());
}
