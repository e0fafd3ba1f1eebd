import { today } from '../../controller/dealing.js';
import { type Level, LEVELS, SUITS } from '../../engine/cards.js';
import { dailyStreakOn } from '../../storage/statistics.js';
import { button, html } from '../dom.js';
import { parseDeal } from '../game/attributes.js';
import type { Stage } from '../game/stage.js';
import { cardElement } from '../table/card-elements.js';
import { choice, note, reply, row } from './controls.js';
import type { DialogContent } from './dialogs.js';

const LEVEL_NAMES = { 1: 'easy', 2: 'medium', 4: 'hard' } as const;

function levelButton({ controller, words }: Stage, suits: Level): HTMLElement {
  const aces = SUITS.slice(0, suits).map((suit) => cardElement({ rank: 1, suit }));
  return button(
    { class: 'tile', 'data-first': suits === controller.state!.suits },
    () => controller.newGame({ suits }),
    html('span', { class: 'fan' }, ...aces),
    html('b', {}, words.level(suits)),
    ' ',
    html('small', {}, words.say(LEVEL_NAMES[suits])),
  );
}

function dailyButton({ controller, words }: Stage, suits: Level): HTMLElement {
  const { say } = words;
  const statistics = controller.statistics[suits];
  const count = dailyStreakOn(today(), statistics);
  const news = [statistics.dailyDay === today() && say('dailyWon'), count && say('days', { count })];
  return button(
    { class: 'tile' },
    () => controller.newGame({ suits, deal: 'daily' }),
    html('span', { class: 'unseen' }, `${say('daily')}, `),
    words.level(suits),
    ...news.flatMap((text) => (text ? [' ', html('small', {}, text)] : [])),
  );
}

function numberForm({ controller, words }: Stage): HTMLElement {
  const { say } = words;
  let { suits } = controller.state!;
  const field = html('input', {
    inputmode: 'numeric',
    autocomplete: 'off',
    'aria-labelledby': 'number',
    'aria-describedby': 'reply',
  });
  const level = choice(
    LEVELS,
    suits,
    (count) => words.level(count),
    (chosen) => (suits = chosen),
  );
  level.ariaLabel = say('level');
  const answer = Object.assign(reply(), { id: 'reply' });
  const start = (): void => {
    const deal = parseDeal(field.value.trim().toLowerCase());
    if (deal) controller.newGame({ suits, deal });
    else answer.textContent = say('badDeal');
  };
  // No <form>: a page's policy may forbid submitting one.
  field.addEventListener(
    'keydown',
    (event) => event.key === 'Enter' && !event.isComposing && (event.preventDefault(), start()),
  );
  return html('div', {}, row(field, level, button({ class: 'plain' }, start, say('start'))), answer);
}

export function newGameDialog(stage: Stage): DialogContent {
  const { controller, dialogs, words } = stage;
  const { say } = words;
  const record = controller.record!;
  const date = new Intl.DateTimeFormat(words.wording.locale, { dateStyle: 'long' }).format();
  // A game that is still open is restarted, at no loss. A won one has had its result, so it is dealt anew.
  const playAgain = (): unknown => (
    dialogs.close(),
    record.won ? controller.newGame(record.game) : controller.goTo(0)
  );

  return {
    title: say('newGame'),
    body: [
      html('div', { class: 'tiles' }, ...LEVELS.map((suits) => levelButton(stage, suits))),
      controller.isAtStake && note(say('countsAsLoss')),
      html('h3', {}, say('daily')),
      note(say('dailyAbout', { date })),
      html('div', { class: 'tiles' }, ...LEVELS.map((suits) => dailyButton(stage, suits))),
      html('h3', { id: 'number' }, say('byNumber')),
      numberForm(stage),
      button({ class: 'plain' }, playAgain, say('sameDeal')),
    ],
  };
}
