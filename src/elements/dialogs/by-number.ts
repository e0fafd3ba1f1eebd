import { parseDeal } from '../../controller/dealing.js';
import type { Level } from '../../engine/cards.js';
import type { DealChoice } from '../../storage/places.js';
import { button, html } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { levelTabs, note, reply, row } from './controls.js';
import type { DialogContent } from './dialogs.js';

interface ByNumberParts {
  /** The level of the game on the table. */
  level: Level;
  /** Leaving that game will count as a loss. */
  isAtStake: boolean;
  takesDates: boolean;
  start: (choice: DealChoice) => void;
  /** Missing while the game's own cards are not on show. */
  playAgain: (() => void) | undefined;
}

export function byNumberDialog(words: Sentences, parts: ByNumberParts): DialogContent {
  const { say } = words;
  let suits = parts.level;
  const field = html('input', {
    id: 'number',
    autocomplete: 'off',
    'aria-describedby': 'reply',
    'data-first': true,
  });
  const answer = Object.assign(reply(), { id: 'reply' });
  const submit = (): void => {
    const deal = parseDeal(field.value);
    if (typeof deal !== 'number' && !parts.takesDates) answer.textContent = say('badDeal');
    else if (typeof deal === 'object') answer.textContent = say(deal.problem);
    else parts.start({ suits, deal });
  };
  // No <form>: a page's policy may forbid submitting one.
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    submit();
  });
  const levels = levelTabs(words, suits, (chosen) => {
    suits = chosen;
  });
  return {
    title: say('byNumber'),
    body: [
      levels,
      html('label', { for: 'number', class: 'note' }, say(parts.takesDates ? 'numberOrDate' : 'numberAlone')),
      row(field, button({ class: 'primary' }, submit, say('start'))),
      answer,
      parts.isAtStake && note(say('countsAsLoss')),
      parts.playAgain && button({ class: 'plain' }, parts.playAgain, say('sameDeal')),
    ],
  };
}
