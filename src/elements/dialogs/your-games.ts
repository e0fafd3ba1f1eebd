import type { Grade } from '../../engine/grades.js';
import type { MessageKey } from '../../messages/english.js';
import type { ListedGame } from '../../storage/games.js';
import { type Play, gradeOf, isFinished, statusOf } from '../../storage/play.js';
import { button, type Child, html } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';
import { note } from './controls.js';
import type { DialogContent } from './dialogs.js';

/** There may be thousands of games, so each list grows by this many at a press. */
const PAGE = 20;

interface YourGamesParts {
  games: ListedGame[] | 'reading';
  /** The id of the game on the table. */
  onTable: string;
  showsScore: boolean;
  /** A daily's grade may take a moment to work out. */
  gradeOf: (game: Play) => Promise<Grade | undefined>;
  open: (game: Play) => void;
  /** The way to review a game, if there is one. */
  review: (game: Play) => (() => void) | false;
}

function resultOf({ loss, win }: Play): MessageKey {
  if (loss) return win ? 'resultWonLate' : 'resultLost';
  return win ? 'resultWon' : 'underWay';
}

function gameButton(
  words: Sentences,
  { onTable, open, showsScore, ...parts }: YourGamesParts,
  game: Play,
): HTMLElement {
  const { say } = words;
  const { score, time } = game.win ?? game;
  const facts = [
    game.id === onTable && isFinished(game) && say('onTable'),
    game.loss && !game.win && say('runsReached', { count: game.loss.runs }),
    showsScore && `${say('score')} ${say('number', { count: score })}`,
    `${say('time')} ${words.time(time)}`,
    (game.win ?? game).assisted && say('assisted'),
    game.imported && say('doesNotCount'),
  ];
  const details = html('small');
  const describe = (grade: Grade | undefined): void => {
    details.textContent = [words.difficulty(game, grade), ...facts].filter(Boolean).join(' · ');
  };
  describe(gradeOf(game));
  void parts.gradeOf(game).then(describe);
  return button(
    { class: 'game', 'aria-current': game.id === onTable && 'true' },
    () => open(game),
    html('b', {}, words.deal(game)),
    ' ',
    html(
      'span',
      { 'data-status': statusOf(game) },
      say(game.id === onTable && !isFinished(game) ? 'onTable' : resultOf(game)),
    ),
    ' ',
    details,
  );
}

function playRow(words: Sentences, parts: YourGamesParts, game: Play): HTMLElement {
  const review = parts.review(game);
  const label = `${words.say('review')}: ${words.game(game)}`;
  return html(
    'div',
    {},
    gameButton(words, parts, game),
    review &&
      button({ class: 'tile', 'aria-label': label, title: words.say('review') }, review, icon('review')),
  );
}

/** A game's other plays stand under it, by the same name. */
const gameRows = (words: Sentences, parts: YourGamesParts, { main, others }: ListedGame): HTMLElement[] =>
  [main, ...others].map((play) => {
    const row = playRow(words, parts, play);
    row.toggleAttribute('data-other-play', play !== main);
    return row;
  });

function section(words: Sentences, parts: YourGamesParts, title: MessageKey, games: ListedGame[]): Child[] {
  if (!games.length) return [];
  const list = html('div', { class: 'games' });
  let shown = 0;
  const addPage = (): HTMLElement | undefined => {
    const added = games.slice(shown, (shown += PAGE)).flatMap((game) => gameRows(words, parts, game));
    list.append(...added);
    if (shown >= games.length) more.remove();
    return added[0]?.firstElementChild as HTMLElement | undefined;
  };
  const more = button({ class: 'plain' }, () => addPage()?.focus(), words.say('showMore'));
  addPage();
  return [html('h3', {}, words.say(title)), list, games.length > PAGE && more];
}

export function yourGamesDialog(words: Sentences, parts: YourGamesParts): DialogContent {
  const { games } = parts;
  if (games === 'reading') return { title: words.say('yourGames'), body: [] };
  return {
    title: words.say('yourGames'),
    body: [
      !games.length && note(words.say('noGames')),
      ...section(
        words,
        parts,
        'underWay',
        games.filter(({ main }) => !isFinished(main)),
      ),
      ...section(
        words,
        parts,
        'finished',
        games.filter(({ main }) => isFinished(main)),
      ),
    ],
  };
}
