import { KING, rankLabel } from '../../engine/cards.js';
import { RUNS_TO_WIN, type Sight } from '../../engine/table.js';
import { html } from '../dom.js';
import type { Sentences } from '../words/sentences.js';
import { note } from './controls.js';
import type { DialogContent } from './dialogs.js';

/** Counted as a player could: eight of each rank, less those that are face up or in finished runs. */
export function unseenCardsDialog(words: Sentences, { columns, runs }: Sight): DialogContent {
  const faceUp = columns.flatMap(({ cards }) => cards);
  const entries = Array.from({ length: KING }, (_, index) => {
    const rank = KING - index;
    const count = RUNS_TO_WIN - runs.length - faceUp.filter((card) => card.rank === rank).length;
    const bar = html('dd', {}, words.say('number', { count }));
    bar.style.setProperty('--spider-_count', String(count));
    const name = html(
      'dt',
      {},
      html('span', { 'aria-hidden': 'true' }, rankLabel(rank)),
      html('span', { class: 'unseen' }, words.rank(rank)),
    );
    return html('div', {}, name, bar);
  });
  return {
    title: words.say('unseenCards'),
    body: [note(words.say('unseenAbout')), html('dl', { class: 'tally' }, ...entries)],
  };
}
