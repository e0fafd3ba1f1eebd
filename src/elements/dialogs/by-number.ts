import { parseDeal } from '../../controller/dealing.js';
import { isAtStake } from '../../storage/play.js';
import { button, html } from '../dom.js';
import { levelTabs, note, reply, row } from './controls.js';
import type { DialogContext } from './context.js';
import type { DialogContent } from './dialogs.js';

/** A game that can still count is restarted, at no loss, and so is a daily. Any other is dealt anew. */
function playSameCards({ newGames, run, snapshot }: DialogContext): void {
  const { day, deal, loss, suits, win } = snapshot().play;
  if (day || !deal || !(win ?? loss)) run('restart');
  else newGames.start({ suits, deal });
}

function byNumberDialog(context: DialogContext): DialogContent {
  const { newGames, snapshot, words } = context;
  const { say } = words;
  const { hidesGame, offers, play } = snapshot();
  let { suits } = play;
  const field = html('input', {
    id: 'number',
    autocomplete: 'off',
    'aria-describedby': 'reply',
    'data-first': true,
  });
  const answer = Object.assign(reply(), { id: 'reply' });
  const submit = (): void => {
    const deal = parseDeal(field.value);
    if (typeof deal !== 'number' && !offers.daily) answer.textContent = say('badDeal');
    else if (typeof deal === 'object') answer.textContent = say(deal.problem);
    else newGames.start({ suits, deal });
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
      html('label', { for: 'number', class: 'note' }, say(offers.daily ? 'numberOrDate' : 'numberAlone')),
      row(field, button({ class: 'primary' }, submit, say('start'))),
      answer,
      isAtStake(play) && note(say('countsAsLoss')),
      !hidesGame && button({ class: 'plain' }, () => playSameCards(context), say('sameDeal')),
    ],
  };
}

export const openByNumber = (context: DialogContext): void =>
  context.dialogs.open(() => byNumberDialog(context));
