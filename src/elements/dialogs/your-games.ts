import type { Grade } from '../../engine/grades.js';
import type { MessageKey } from '../../messages/english.js';
import { gameOf, type GameRecord, gradeOf, isFinished, standingOf } from '../../storage/game-record.js';
import { button, type Child, html } from '../dom.js';
import { icon } from '../icons.js';
import type { Sentences } from '../words/sentences.js';
import { note } from './controls.js';
import type { DialogContent } from './dialogs.js';

/** There may be thousands of games, so each list grows by this many at a press. */
const PAGE = 20;

interface YourGamesParts {
  games: GameRecord[] | 'reading';
  /** The id of the game on the table. */
  onTable: string;
  showsScore: boolean;
  /** A daily's grade may take a moment to work out. */
  gradeOf: (game: GameRecord) => Promise<Grade | undefined>;
  open: (game: GameRecord) => void;
  /** The way to review a game, if there is one. */
  review: (game: GameRecord) => (() => void) | false;
}

function resultOf({ lost, win }: GameRecord): MessageKey {
  if (lost) return win ? 'resultWonLate' : 'resultLost';
  return win ? 'resultWon' : 'underWay';
}

function gameButton(
  words: Sentences,
  { onTable, open, showsScore, ...parts }: YourGamesParts,
  game: GameRecord,
): HTMLElement {
  const { say } = words;
  const { score, time } = game.win ?? game;
  const facts = [
    game.id === onTable && isFinished(game) && say('onTable'),
    game.lost && !game.win && say('runsReached', { count: gameOf(game)?.now.table.runs.length ?? 0 }),
    showsScore && `${say('score')} ${say('number', { count: score })}`,
    `${say('time')} ${words.time(time)}`,
    game.assisted && say('assisted'),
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
      { 'data-standing': standingOf(game) },
      say(game.id === onTable && !isFinished(game) ? 'onTable' : resultOf(game)),
    ),
    ' ',
    details,
  );
}

function gameRow(words: Sentences, parts: YourGamesParts, game: GameRecord): HTMLElement {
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

function section(words: Sentences, parts: YourGamesParts, title: MessageKey, games: GameRecord[]): Child[] {
  if (!games.length) return [];
  const list = html('div', { class: 'games' });
  const addPage = (): HTMLElement | undefined => {
    const shown = list.children.length;
    const added = games.slice(shown, shown + PAGE).map((game) => gameRow(words, parts, game));
    list.append(...added);
    if (list.children.length === games.length) more.remove();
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
        games.filter((game) => !isFinished(game)),
      ),
      ...section(words, parts, 'finished', games.filter(isFinished)),
    ],
  };
}
