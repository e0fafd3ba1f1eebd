import { parseDeal, today } from '../../controller/dealing.js';
import { type Level, LEVELS, SUITS } from '../../engine/cards.js';
import { type Dailies, streakOn } from '../../storage/dailies.js';
import type { DealChoice } from '../../storage/places.js';
import { button, html } from '../dom.js';
import type { Sentences } from '../sentences.js';
import { cardElement } from '../table/card-elements.js';
import { choice, note, reply, row } from './controls.js';
import type { DialogContent } from './dialogs.js';

const LEVEL_NAMES = { 1: 'easy', 2: 'medium', 4: 'hard' } as const;

interface NewGameParts {
  /** The level of the game on the table. */
  level: Level;
  /** Leaving that game will count as a loss. */
  isAtStake: boolean;
  dailies: Record<Level, Dailies>;
  start: (choice: DealChoice) => void;
  playAgain: () => void;
}

function levelButton(words: Sentences, { level, start }: NewGameParts, suits: Level): HTMLElement {
  const aces = SUITS.slice(0, suits).map((suit) => cardElement({ rank: 1, suit }));
  return button(
    { class: 'tile', 'data-first': suits === level },
    () => start({ suits }),
    html('span', { class: 'fan' }, ...aces),
    html('b', {}, words.level(suits)),
    ' ',
    html('small', {}, words.say(LEVEL_NAMES[suits])),
  );
}

function dailyButton(words: Sentences, { dailies, start }: NewGameParts, suits: Level): HTMLElement {
  const { say } = words;
  const count = streakOn(today(), dailies[suits]);
  const news = [dailies[suits][today()] && say('dailyWon'), count && say('days', { count })];
  return button(
    { class: 'tile' },
    () => start({ suits, deal: 'daily' }),
    html('span', { class: 'unseen' }, `${say('daily')}, `),
    words.level(suits),
    ...news.flatMap((text) => (text ? [' ', html('small', {}, text)] : [])),
  );
}

function numberForm(words: Sentences, { level, start }: NewGameParts): HTMLElement {
  const { say } = words;
  let suits = level;
  const field = html('input', {
    inputmode: 'numeric',
    autocomplete: 'off',
    'aria-labelledby': 'number',
    'aria-describedby': 'reply',
  });
  const levels = choice(
    LEVELS,
    suits,
    (count) => words.level(count),
    (chosen) => {
      suits = chosen;
    },
  );
  levels.setAttribute('aria-label', say('level'));
  const answer = Object.assign(reply(), { id: 'reply' });
  const submit = (): void => {
    const deal = parseDeal(field.value);
    if (deal) start({ suits, deal });
    else answer.textContent = say('badDeal');
  };
  // No <form>: a page's policy may forbid submitting one.
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    submit();
  });
  return html('div', {}, row(field, levels, button({ class: 'plain' }, submit, say('start'))), answer);
}

export function newGameDialog(words: Sentences, parts: NewGameParts): DialogContent {
  const { say } = words;
  const date = new Intl.DateTimeFormat(words.locale, { dateStyle: 'long' }).format();
  return {
    title: say('newGame'),
    body: [
      html('div', { class: 'tiles' }, ...LEVELS.map((suits) => levelButton(words, parts, suits))),
      parts.isAtStake && note(say('countsAsLoss')),
      html('h3', {}, say('daily')),
      note(say('dailyAbout', { date })),
      html('div', { class: 'tiles' }, ...LEVELS.map((suits) => dailyButton(words, parts, suits))),
      html('h3', { id: 'number' }, say('byNumber')),
      numberForm(words, parts),
      button({ class: 'plain' }, parts.playAgain, say('sameDeal')),
    ],
  };
}
